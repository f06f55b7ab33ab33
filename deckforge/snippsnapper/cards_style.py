"""What all Snippsnapper cards share: the theme's colours, the scale, and placing a picture."""

from collections.abc import Callable
from pathlib import Path

from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.card import SAFE
from deckforge.printing.colours import WHITE, rgb
from deckforge.printing.shared_art import draw_shared
from deckforge.snippsnapper.art.colours import grey
from deckforge.snippsnapper.art.paint import paint
from deckforge.snippsnapper.art.photo import load_picture
from deckforge.snippsnapper.art.sketch import Sketch
from deckforge.snippsnapper.pack import Colour
from deckforge.snippsnapper.palette import ink_on
from deckforge.themes import Theme

MARGIN = SAFE + 0.4 * mm  # leaves room for half the width of an outline
CAPITAL_HEIGHT = 0.7  # ems
_STAGE = 72 * mm  # of the picture in the middle of a poker card


def scale_of(width: float, height: float) -> float:
    """1 for a poker card. The margins stay as they are, so it is the room inside them that scales."""
    return min((width - 2 * MARGIN) / (63 * mm - 2 * MARGIN), (height - 2 * MARGIN) / (88 * mm - 2 * MARGIN))


def toned(theme: Theme, colour: str) -> str:
    return grey(colour) if theme.snippsnapper.monochrome else colour


def area_colour(theme: Theme, colour: str) -> str:
    """A large area is left white in black and white: grey would cost ink and tell nothing."""
    return WHITE if theme.snippsnapper.monochrome else colour


def suit_colours(theme: Theme) -> list[str]:
    return [area_colour(theme, theme.snippsnapper.palette[colour]) for colour in Colour]


def ground_of(theme: Theme, colour: str) -> str:
    """What lies from edge to edge on a card of that colour."""
    return area_colour(theme, colour) if theme.snippsnapper.solid else WHITE


def text_on(theme: Theme, ground: str) -> str:
    return ink_on(ground, toned(theme, theme.snippsnapper.ink))


def set_colours(canvas: Canvas, fill: str, line: str, line_width: float) -> None:
    canvas.setFillColorRGB(*rgb(fill))
    canvas.setStrokeColorRGB(*rgb(line))
    canvas.setLineWidth(line_width)


def stage_height(width: float, height: float, y: float) -> float:
    """How high on the card the middle picture's y lies."""
    return height / 2 + (50 - y) / 100 * _STAGE * scale_of(width, height)


def draw_middle(
    canvas: Canvas, theme: Theme, width: float, height: float, key: str, sketch: Callable[[], Sketch]
) -> None:
    """The picture in the middle of an upright card, stored once in the PDF for each key."""
    size = _STAGE * scale_of(width, height)
    mono = theme.snippsnapper.monochrome
    draw_shared(
        canvas,
        (key, width, height),
        lambda form: paint(form, sketch(), (width - size) / 2, (height - size) / 2, size, mono=mono),
    )


def draw_picture(
    canvas: Canvas, theme: Theme, path: str, left: float, bottom: float, width: float, height: float
) -> None:
    """An image file, as large as fits the box."""
    image = load_picture(Path(path), grey=theme.snippsnapper.monochrome)
    canvas.drawImage(ImageReader(image), left, bottom, width, height, mask="auto", preserveAspectRatio=True)
