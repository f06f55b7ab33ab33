"""Good decks, and the tools to damage them."""

import csv
import hashlib
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pypdfium2 as pdfium

from deckforge import PrintOptions, SongOptions, build_hitster, build_snippsnapper, read_deck
from deckforge.builds.record import read_record
from deckforge.hitster import cards as song_cards
from deckforge.printing.card import Face
from deckforge.printing.document import render
from deckforge.snippsnapper import cards as monster_cards
from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS, monsters_bytes, read_monsters
from deckforge.themes import load_theme

# A few of each kind, as a whole Snippsnapper deck takes seconds to prove.
SOME_CARDS = ("R1A", "R2A", "R6B", "B13A", "POWER1", "M1", "M2", "M3")
_WORDS = ("Amber", "Birch", "Cedar", "Delta", "Eagle", "Fjord", "Grove", "Heron", "Ivory")


def name(number):
    return " ".join(_WORDS[number // 9**place % 9] for place in range(3))


def link(number):
    return f"https://open.spotify.com/track/{hashlib.sha256(str(number).encode()).hexdigest()[:22]}"


def song_rows(count):
    return [
        {"artist": f"{name(n)} Band", "title": f"{name(n)} Song", "year": 1950 + n * 29 % 70, "url": link(n)}
        for n in range(count)
    ]


def write_rows(path, rows):
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def build_songs(folder, rows, **printing):
    playlist = write_rows(folder.parent / "party.csv", rows)
    build_hitster(playlist, folder, songs=SongOptions(offline=True), printing=PrintOptions(**printing))
    return folder


def build_monsters(folder, players=None, monsters=None, **printing):
    build_snippsnapper(folder, monsters=monsters, players=players, printing=PrintOptions(**printing))
    return folder


def three_monsters(folder):
    path = folder.parent / "three.csv"
    path.write_bytes(monsters_bytes(read_monsters(SHIPPED_MONSTERS)[:3]))
    return path


def theme_file(folder, text):
    path = folder.parent / "own.toml"
    path.write_text(text, encoding="utf-8")
    return str(path)


@contextmanager
def rows_of(path):
    """The table's rows, saved again afterwards."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    yield rows
    write_rows(path, rows)


def edit(path, at=0, /, **cells):
    with rows_of(path) as rows:
        rows[at].update(cells)
    return path


@contextmanager
def cards_of(folder):
    """The PDF's cards, printed again afterwards. The table and the build's record stay as they are."""
    record = read_record(folder)
    theme = load_theme(record.theme)
    if record.game == "hitster":
        deck = read_deck(folder)
        cards = song_cards.make_cards(deck.cards, deck.name, theme)
    else:
        cards = monster_cards.make_cards(read_monsters(folder / "monsters.csv"), theme)
    cards = [card for card in cards if card.code in record.printed]
    yield cards
    for file_name, content in render(cards, record.setup, "Damaged").items():
        (folder / file_name).write_bytes(content)


def song_card(folder, at=0, theme=None, **changes):
    """The card as it would be if its song were different."""
    deck = read_deck(folder)
    return song_cards.make_cards([replace(deck.cards[at], **changes)], deck.name, theme or load_theme())[0]


def paint_over(folder, side, paint, at=0):
    with cards_of(folder) as cards:
        face = getattr(cards[at], side)

        def both(canvas, width, height):
            face.paint(canvas, width, height)
            paint(canvas, width, height)

        cards[at] = replace(cards[at], **{side: Face(both, face.ground)})


def swap_backs(folder, one, other):
    with cards_of(folder) as cards:
        first, second = cards[one], cards[other]
        cards[one], cards[other] = replace(first, back=second.back), replace(second, back=first.back)


@contextmanager
def pdf_of(folder, file_name="cards.pdf"):
    """The PDF itself, saved again afterwards."""
    pdf = pdfium.PdfDocument((folder / file_name).read_bytes())
    yield pdf
    pdf.save(folder / file_name)
    pdf.close()


def shift(page, right, up):
    """Moves everything on the page, by moving the page under it."""
    left, bottom, far, top = page.get_mediabox()
    page.set_mediabox(left - right, bottom - up, far - right, top - up)
