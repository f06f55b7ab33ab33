"""These tests trust only the PDF."""

import ctypes
import re
from dataclasses import replace
from pathlib import Path

import numpy
import pypdfium2
import pytest

from deckforge.builds.record import read_record
from deckforge.printing import imposition
from tests.printed_deck import MM, answers, deck_rows, link, printed_cards, songs, write_playlist

TEN_ARTISTS = ", ".join(f"The Very Famous Singer Number {n}" for n in range(10))
LONG_TITLE = (
    "Several Species of Small Furry Words Gathered Together in a Title and Grooving On Far Too Long Again"
)


def wrong_backs(rows):
    behind = answers()
    return [row for row in rows if not all(str(part) in behind.get(row[3], "") for part in row[:3])]


def pages(path="deck/cards.pdf"):
    return pypdfium2.PdfDocument(Path(path).read_bytes())


def ink(page, scale=2):
    return 1 - numpy.asarray(page.render(scale=scale).to_pil().convert("L")) / 255


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_each_answer_lies_behind_its_qr_code(build, paper):
    rows = songs(29)  # the last sheet is part-filled
    build(write_playlist(rows), "--paper", paper)
    assert len(printed_cards()) == 29
    assert wrong_backs(rows) == []


def test_that_proof_fails_without_the_mirroring(build, monkeypatch):
    monkeypatch.setattr(imposition, "_behind", lambda front, setup: replace(front, is_back=True))
    rows = songs(12)
    build(write_playlist(rows))
    assert len(wrong_backs(rows)) == 8  # all but the middle column


def test_a_real_edition_prints_every_song(build, shared):
    build(shared / "songs/edition-de.csv")
    behind, rows = answers(), deck_rows()
    assert len(behind) == len(rows) == 308
    for row in rows:
        for part in ("artist", "title", "year", "code"):
            assert row[part].lstrip("'").replace(" ", "") in behind[row["url"]].replace(" ", "")


def test_the_qr_side_has_only_the_name_and_a_code_that_tells_nothing(build):
    build(write_playlist(songs(120)), "--name", "Summer party")
    rows = {row["url"]: row for row in deck_rows()}
    cards = printed_cards()
    for card in cards:
        assert sorted(card.beside_qr.split()) == sorted(["Summer", "party", rows[card.qr]["code"]])
        assert "Summer party" in card.answer
        assert rows[card.qr]["code"] in card.answer
    years_by_code = [int(row["year"]) for row in sorted(rows.values(), key=lambda row: row["code"])]
    years_by_place = [int(rows[card.qr]["year"]) for card in cards]
    for years in (years_by_code, years_by_place):
        assert abs(numpy.corrcoef(years, range(120))[0, 1]) < 0.3


@pytest.mark.parametrize("theme", ["default", "rich", "mono"])
def test_the_qr_side_looks_the_same_whatever_the_year(build, theme):
    pictures = []
    for year in (1955, 2021):
        build(write_playlist([("Band", "Tune", year, link(1))]), "--theme", theme)
        pictures.append(pages()[1].render().to_pil().tobytes())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(("count", "expected"), [(1, 2), (12, 2), (13, 4), (24, 4)])
def test_two_pages_a_sheet_and_no_more(build, count, expected):
    build(write_playlist(songs(count)))
    assert len(pages()) == expected


def text_styles(page):
    text, styles = page.get_textpage(), set()
    for index in range(text.count_chars()):
        name = ctypes.create_string_buffer(100)
        if (
            pypdfium2.raw.FPDFText_GetFontInfo(text, index, name, 100, None)
            and text.get_text_range(index, 1).strip()
        ):
            styles.add((name.value.split(b"+")[-1], pypdfium2.raw.FPDFText_GetFontSize(text, index)))
    return styles


def test_the_last_sheet_looks_like_the_first(build):
    build(write_playlist(songs(200)))
    document = pages()
    assert text_styles(document[0]) == text_styles(document[32]) != set()
    assert text_styles(document[1]) == text_styles(document[33])


def test_the_default_theme_inks_under_a_quarter_of_a_sheet(build):
    build(write_playlist(songs(12)))
    assert all(0.01 < ink(page).mean() < 0.25 for page in pages())


@pytest.mark.parametrize("size", [(50, 50), (65, 65), (63, 88), (88, 63), (120, 120)])
@pytest.mark.parametrize("theme", ["default", "mono"])
def test_long_text_fits_and_4_mm_of_drift_cuts_nothing(build, size, theme):
    rows = [(TEN_ARTISTS, LONG_TITLE, 2022, link(1)), ("Ẫ" * 300, "语" * 300, 1999, link(2))]
    flags = ("--layout", "single", "--card-size", "{}x{}".format(*size), "--theme", theme)
    build(write_playlist(rows), "--name", "A name far too long for any card " * 4, *flags)
    border = int((3 + 4) * MM * 4)
    for page in pages():
        inked = ink(page, scale=4)
        assert inked.sum() == pytest.approx(inked[border:-border, border:-border].sum())
        assert min(size for _, size in text_styles(page)) >= 7


def test_ten_artists_end_in_an_ellipsis_and_a_long_title_stays_whole(build):
    build(write_playlist([(TEN_ARTISTS, LONG_TITLE, 1985, link(1))]))
    (card,) = printed_cards()
    assert "…" in card.answer
    assert LONG_TITLE in card.answer


@pytest.mark.parametrize(
    "title",
    [
        "Wehikuł Czasu",
        "Кино",
        "Ελλάδα",
        "稻香",
        "夜に駆ける",
        "강남스타일",
        "Diễm Xưa",
        "N/A",
        "NaN",
        "<b>&amp; (x\\",
    ],
)
def test_titles_print_as_written_in_embedded_fonts(build, title):
    outcome = build(write_playlist([("None", title, 1990, link(1))]))
    assert f"None {title}" in printed_cards()[0].answer.replace("1990 ", "")
    assert "font" not in outcome.out + outcome.err
    pdf = Path("deck/cards.pdf").read_bytes()
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0


def test_a_character_that_no_font_has_is_reported(build):
    rows = [("Band", "Smile 😀", 1990, link(1)), ("Band", "தமிழ்", 1991, link(2))]
    outcome = build(write_playlist(rows))
    assert "😀" in outcome.err
    assert re.search("row 3.*no font has", outcome.out)
    assert [card.qr for card in printed_cards()] == [link(1)]


def test_links_are_cut_short_and_own_links_printed_as_given(build):
    rows = [
        ("A", "One", 1990, "https://youtu.be/abcdefghijk?t=1m15s"),
        ("B", "Two", 1991, "http://nas.example/track/17.mp3?key=1"),
        ("C", "Three", 1992, link(3) + "?si=personal"),
    ]
    build(write_playlist(rows))
    assert set(answers()) == {"https://music.youtube.com/watch?v=abcdefghijk&t=75", rows[1][3], link(3)}


def test_the_pdf_asks_for_no_scaling_and_the_right_edge(build):
    for layout, duplex in (
        ("long-edge", "FlipLongEdge"),
        ("short-edge", "FlipShortEdge"),
        ("fold", "Simplex"),
    ):
        build(write_playlist(songs(2)), "--layout", layout)
        pdf = Path("deck/cards.pdf").read_bytes()
        assert b"/PrintScaling /None" in pdf
        assert re.search(rb"/Duplex /\w*" + duplex.encode(), pdf)


def test_the_print_shop_layout_has_bleed_and_trim_boxes(build):
    build(write_playlist(songs(2)), "--layout", "single", "--theme", "rich")
    assert len(pages()) == 4
    for page in pages():
        assert [round(edge / MM) for edge in page.get_trimbox()] == [3, 3, 68, 68]
        assert [round(edge / MM) for edge in page.get_bleedbox()] == [0, 0, 71, 71]
        assert ink(page)[1, 1] > 0.1


def test_a_fold_or_cut_that_is_off_shows_no_decade_colour_on_the_qr_side(build):
    def qr_side_with_overhang(year):
        build(write_playlist([("Band", "Tune", year, link(1))]), "--theme", "rich", "--layout", "fold")
        record = read_record(Path("deck"))
        back = imposition.impose(1, record.setup).pages[0].places[1]
        picture = numpy.asarray(pages()[0].render(scale=2).to_pil())
        return picture[:, int((back.x - 2.5 * MM) * 2) :]

    assert numpy.array_equal(qr_side_with_overhang(1965), qr_side_with_overhang(2005))
