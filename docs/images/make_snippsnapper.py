"""Makes monsters.png and snippsnapper.png, beside this file, with the code that prints the cards."""

import io
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from deckforge.builds.snippsnapper import POKER_SIZE
from deckforge.printing.document import CARDS_PDF, new_canvas, render
from deckforge.printing.imposition import SHOP_BLEED
from deckforge.printing.setup import Layout, PrintSetup
from deckforge.printing.text import TextStyle, draw_line
from deckforge.snippsnapper.art.colours import INK
from deckforge.snippsnapper.art.looks import sketch_of
from deckforge.snippsnapper.art.outlines import heading
from deckforge.snippsnapper.art.paint import paint
from deckforge.snippsnapper.cards import make_cards
from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS, read_monsters
from deckforge.themes import load_theme

HERE = Path(__file__).parent
MONSTERS = read_monsters(SHIPPED_MONSTERS)
COLUMNS, CELL_WIDTH, CELL_HEIGHT = 9, 108, 120
FRONT, BACK = 0, 1


def contact_sheet() -> Image.Image:
    rows, pdf = -(-len(MONSTERS) // COLUMNS), io.BytesIO()
    canvas = new_canvas(pdf, (COLUMNS * CELL_WIDTH, rows * CELL_HEIGHT + 6), "Monsters")
    for index, monster in enumerate(MONSTERS):
        left, bottom = index % COLUMNS * CELL_WIDTH + 4, (rows - 1 - index // COLUMNS) * CELL_HEIGHT + 18
        paint(canvas, sketch_of(monster.name, monster.look), left, bottom, 100, mono=False)
        draw_line(canvas, monster.name, TextStyle("bold", 9, colour=INK), left + 50, bottom - 8)
    canvas.save()
    return pypdfium2.PdfDocument(pdf.getvalue())[0].render(1.5).to_pil()


def table_top() -> Image.Image:
    """Laid out at twice its size, so that turned cards keep smooth edges."""
    cards = {card.code: card for card in make_cards(MONSTERS, load_theme())}
    table = Image.new("RGB", (2900, 1560), "#F3E9D8")

    def lay(code: str, side: int, place: complex, turn: float) -> None:
        pdf = render([cards[code]], PrintSetup(POKER_SIZE, layout=Layout.SINGLE), code)[CARDS_PDF]
        face = pypdfium2.PdfDocument(pdf)[side].render(2.6, crop=(SHOP_BLEED,) * 4).to_pil()
        card, shape = Image.new("RGB", (900, 900), "white"), Image.new("L", (900, 900))
        left, top = 450 - face.width // 2, 450 - face.height // 2
        card.paste(face, (left, top))
        ImageDraw.Draw(shape).rounded_rectangle((left, top, 898 - left, 898 - top), 20, fill=255)
        card, shape = (image.rotate(-turn, Image.Resampling.BICUBIC) for image in (card, shape))
        corner = (round(place.real) - 450, round(place.imag) - 450)
        table.paste("#A8977C", corner, shape.filter(ImageFilter.GaussianBlur(6)))
        table.paste(card, corner, shape)

    for index, code in enumerate(("P12A", "B9A", "G3A", "Y6A", "R7A")):
        turn = 9 * index - 18
        lay(code, FRONT, 700 + 1230j + heading(turn) * -820j, turn)
    lay("R1A", BACK, 295 + 1170j, -6)
    lay("M1", BACK, 1190 + 1170j, 6)
    lay("POWER1", FRONT, 745 + 1190j, 0)
    for index, code in enumerate(("M1", "M43", "M3", "M26", "M21", "M37")):
        lay(code, FRONT, complex(1830 + index % 2 * 690, 275 + index // 2 * 505), 90 + (2, -2, -1)[index % 3])
    return table.reduce(2)


def main() -> None:
    for name, picture in (("monsters.png", contact_sheet()), ("snippsnapper.png", table_top())):
        few_colours = picture.convert("RGB").quantize(
            256, Image.Quantize.MAXCOVERAGE, kmeans=200, dither=Image.Dither.NONE
        )
        few_colours.save(HERE / name, optimize=True)


if __name__ == "__main__":
    main()
