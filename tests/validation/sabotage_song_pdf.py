"""Damage to a Hitster deck's PDF. The good deck has 14 cards on two sheets."""

from dataclasses import replace

import pypdfium2 as pdfium
from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.card import Face
from deckforge.printing.setup import MM
from deckforge.printing.text import TextStyle, draw_line
from deckforge.themes import load_theme
from tests.validation.damage import (
    build_songs,
    cards_of,
    edit,
    link,
    paint_over,
    pdf_of,
    rows_of,
    shift,
    song_card,
    song_rows,
    swap_backs,
)
from tests.validation.sabotage import register

SABOTAGES = []
sabotage = register(SABOTAGES, "hitster")
SMALL = TextStyle("regular", 7)


def blot(colour, left, bottom, width, height):
    def paint(canvas, *_):
        canvas.setFillColor(colour)
        canvas.rect(left * MM, bottom * MM, width * MM, height * MM, stroke=0, fill=1)

    return paint


def replace_side(folder, side, **changes):
    with cards_of(folder) as cards:
        cards[0] = replace(cards[0], **{side: getattr(song_card(folder, **changes), side)})


@sabotage("pdf-missing", "cards.pdf")
def pdf_deleted(folder):
    (folder / "cards.pdf").unlink()


@sabotage("pdf-unreadable", "damaged")
def pdf_cut_short(folder):
    (folder / "cards.pdf").write_bytes((folder / "cards.pdf").read_bytes()[:5000])


@sabotage("pdf-foreign", "no cut marks")
def another_pdf(folder):
    canvas = Canvas(str(folder / "cards.pdf"))
    canvas.drawString(100, 100, "An invoice")
    canvas.save()


@sabotage("pdf-outdated", '"1950" in the PDF and "1951" in deck.csv')
def year_changed(folder):
    edit(folder / "deck.csv", year=1951)


@sabotage("pdf-outdated", "link")
def link_changed(folder):
    edit(folder / "deck.csv", url=link(99))


@sabotage("pdf-outdated", "no card in deck.csv")
def row_deleted(folder):
    with rows_of(folder / "deck.csv") as rows:
        del rows[3]


@sabotage("pdf-outdated", "has no card yet")
def row_typed(folder):
    with rows_of(folder / "deck.csv") as rows:
        rows.append(song_rows(15)[-1])


@sabotage("pdf-outdated", "has no card yet")
def row_copied_with_its_code(folder):
    with rows_of(folder / "deck.csv") as rows:
        rows.append(rows[0] | song_rows(15)[-1])


@sabotage("print-settings", "long-edge", severity="warning")
def saved_by_another_program(folder):
    copy = pdfium.PdfDocument.new()
    copy.import_pages(pdfium.PdfDocument((folder / "cards.pdf").read_bytes()))
    copy.save(folder / "cards.pdf")


@sabotage("page-unpaired", "page 1")
def page_of_backs_dropped(folder):
    with pdf_of(folder) as pdf:
        pdf.del_page(1)


@sabotage("page-unpaired", "page 5")
def blank_page_added(folder):
    with pdf_of(folder) as pdf:
        pdf.new_page(*pdf.get_page_size(0))


@sabotage("wrong-size", "rotated")
def page_rotated(folder):
    with pdf_of(folder) as pdf:
        pdf[1].set_rotation(180)


@sabotage("wrong-size", "page 2")
def page_of_other_paper(folder):
    with pdf_of(folder) as pdf:
        pdf[1].set_mediabox(0, 0, 612, pdf[1].get_height())


@sabotage("font-not-embedded", "Helvetica")
def standard_font(folder):
    def paint(canvas, *_):
        canvas.setFont("Helvetica", 7)
        canvas.drawString(6 * MM, -70 * MM, "Proof copy")  # on an empty part of the last sheet

    paint_over(folder, "front", paint, at=13)


@sabotage("back-misaligned", "2.0 mm to the right and -3.0 mm above")
def page_shifted(folder):
    with pdf_of(folder) as pdf:
        shift(pdf[3], 2 * MM, -3 * MM)


@sabotage("back-misaligned", "page 2")
def fronts_shifted(folder):
    with pdf_of(folder) as pdf:
        shift(pdf[0], 0, MM)


@sabotage("back-missing", "row 1, column 1")
def back_left_blank(folder):
    with cards_of(folder) as cards:
        cards[0] = replace(cards[0], back=Face(lambda *_: None))


@sabotage("wrong-back", "which plays", times=2)
def two_backs_swapped(folder):
    swap_backs(folder, 0, 13)


@sabotage("back-upside-down", "same way up", severity="warning")
def back_turned(folder):
    with cards_of(folder) as cards:
        back = cards[0].back

        def paint(canvas, width, height):
            canvas.transform(-1, 0, 0, -1, width, height)
            back.paint(canvas, width, height)

        cards[0] = replace(cards[0], back=Face(paint))


@sabotage("back-tells-front", "row 1, column 1")
def year_on_the_back(folder):
    paint_over(folder, "back", lambda canvas, *_: draw_line(canvas, "84", SMALL, 10 * MM, 6 * MM))


@sabotage("back-tells-front", "row 1, column 1")
def back_tinted(folder):
    with cards_of(folder) as cards:
        cards[0] = replace(cards[0], back=Face(cards[0].back.paint, "#FFF4F4"))


@sabotage("back-tells-front", "row 1, column 1")
def qr_in_another_ink(folder):
    theme = load_theme()
    replace_side(folder, "back", theme=replace(theme, hitster=replace(theme.hitster, qr_ink="#000066")))


@sabotage("card-missing", "is not in cards.pdf")
def card_dropped(folder):
    with cards_of(folder) as cards:
        del cards[4]


@sabotage("card-missing", "is not in cards.pdf", times=2)
def sheet_dropped(folder):
    with pdf_of(folder) as pdf:
        pdf.del_page(3)
        pdf.del_page(2)


@sabotage("card-extra", "twice")
def card_repeated(folder):
    with cards_of(folder) as cards:
        cards.append(cards[0])


@sabotage("card-extra", "Z9ZZ")
def card_of_another_deck(folder):
    with cards_of(folder) as cards:
        cards.append(song_card(folder, code="Z9ZZ"))


@sabotage("crosses-cut-line", "row 1, column 1")
def art_over_the_edge(folder):
    paint_over(folder, "front", blot("black", 55, 20, 12, 2))


@sabotage("near-cut-line", "mm from a cut line", severity="warning")
def text_at_the_edge(folder):
    with cards_of(folder) as cards:
        front = cards[0].front

        def paint(canvas, width, height):
            canvas.translate(0, -3.5 * MM)
            front.paint(canvas, width, height)

        cards[0] = replace(cards[0], front=Face(paint))


@sabotage("outside-printable-area", "page 1")
def art_in_the_margin(folder):
    paint_over(folder, "front", blot("black", -6, 20, 3, 3))


@sabotage("qr-unreadable", "row 1, column 1")
def qr_blotted(folder):
    paint_over(folder, "back", blot("black", 20, 15, 25, 30))


@sabotage("qr-fragile", "after blur")
def qr_printed_small(folder):
    with cards_of(folder) as cards:
        back = cards[0].back

        def paint(canvas, width, height):
            canvas.transform(0.4, 0, 0, 0.4, 0.3 * width, 0.3 * height)
            back.paint(canvas, width, height)

        cards[0] = replace(cards[0], back=Face(paint))


@sabotage("qr-wrong-link", link(99))
def qr_of_another_link(folder):
    replace_side(folder, "back", url=link(99))


@sabotage("wrong-answer", '"2024" in the PDF')
def wrong_year_printed(folder):
    replace_side(folder, "front", year=2024)


@sabotage("wrong-answer", '"Somebody" in the PDF')
def wrong_artist_printed(folder):
    replace_side(folder, "front", artist="Somebody")


@sabotage("wrong-answer", "cannot be seen")
def year_covered(folder):
    paint_over(folder, "front", blot("white", 8, 24, 49, 19))


@sabotage("answer-shortened", "start of the title", severity="warning")
def endless_title(folder):
    rows = song_rows(14)
    rows[0]["title"] = "On and on " * 40
    build_songs(folder, rows)
