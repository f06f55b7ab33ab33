"""Playlists to build from, and a reader that knows a PDF only as paper: ink, and what is behind it."""

import csv
import hashlib
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import zxingcpp

MM = 72 / 25.4
SCALE = 1.5


def link(seed):
    return f"https://open.spotify.com/track/{hashlib.sha256(str(seed).encode()).hexdigest()[:22]}"


def songs(count):
    """Sorted by year, as many real playlists are."""
    return [(f"Band {n:03}", f"Tune {n:03}", 1950 + n * 70 // count, link(n)) for n in range(count)]


def write_playlist(rows, name="party.csv", header=("artist", "title", "year", "url")):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return name


def deck_rows(folder="deck"):
    with Path(folder, "deck.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save_rows(rows, folder="deck", encoding="utf-8", delimiter=","):
    """As a spreadsheet saves them."""
    with Path(folder, "deck.csv").open("w", encoding=encoding, errors="replace", newline="") as file:
        writer = csv.DictWriter(
            file, list(dict.fromkeys(key for row in rows for key in row)), delimiter=delimiter
        )
        writer.writeheader()
        writer.writerows(rows)


def edit(title, folder="deck", /, **cells):
    rows = deck_rows(folder)
    next(row for row in rows if row["title"] == title).update(cells)
    save_rows(rows, folder)


def row_of(title, folder="deck"):
    return next(row for row in deck_rows(folder) if row["title"] == title)


@dataclass
class PrintedCard:
    qr: str
    answer: str
    beside_qr: str


def printed_cards(pdf="deck/cards.pdf", side=65 * MM):
    """Turning a sheet about its long edge mirrors left and right."""
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    cards = []
    for number in range(0, len(document), 2):
        front, back = document[number], document[number + 1]
        width, height = back.get_size()
        for code in zxingcpp.read_barcodes(back.render(scale=SCALE).to_pil(), zxingcpp.BarcodeFormat.QRCode):
            x = (code.position.top_left.x + code.position.bottom_right.x) / 2 / SCALE
            y = height - (code.position.top_left.y + code.position.bottom_right.y) / 2 / SCALE
            cards.append(PrintedCard(code.text, _text(front, width - x, y, side), _text(back, x, y, side)))
    return cards


def answers(pdf="deck/cards.pdf"):
    return {card.qr: card.answer for card in printed_cards(pdf)}


def _text(page, x, y, side):
    half = side / 2
    return " ".join(page.get_textpage().get_text_bounded(x - half, y - half, x + half, y + half).split())
