"""The fronts of the playing cards and the power cards (S1-S3)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.card import Face
from deckforge.printing.colours import WHITE
from deckforge.printing.text import TextStyle, draw_line, text_width
from deckforge.snippsnapper import cards_style as style
from deckforge.snippsnapper.art import emblems
from deckforge.snippsnapper.art.colours import bright, mix
from deckforge.snippsnapper.art.paint import paint
from deckforge.snippsnapper.pack import DOTS, Colour
from deckforge.themes import Theme

# The tab in each corner of a poker card, and what it holds.
_TAB_WIDTH, _TAB_HEIGHT = 9.6 * mm, 16.6 * mm
_TAB_NUMBER_SIZE = 22
_DOT_RADIUS, _DOT_STEP = 1.0 * mm, 2.0 * mm
_DICE = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, 1), (1, 1), (-1, -1), (1, -1)),
    5: ((-1, 1), (1, 1), (0, 0), (-1, -1), (1, -1)),
}
_BELLY_WIDTH, _BELLY_NUMBER_SIZE = 30 * mm, 100  # the most that a mascot has room for
_ALIKE_UPSIDE_DOWN = (6, 9)


def playing_face(theme: Theme, colour: Colour, number: int) -> Face:
    ground = style.ground_of(theme, theme.snippsnapper.palette[colour])
    return Face(partial(_paint_playing, theme, colour, number, ground), ground)


def power_face(theme: Theme) -> Face:
    ground = style.ground_of(theme, theme.snippsnapper.ink)
    return Face(partial(_paint_power, theme, ground), ground)


def _paint_playing(
    theme: Theme, colour: Colour, number: int, ground: str, canvas: Canvas, width: float, height: float
) -> None:
    scale = style.scale_of(width, height)
    suit = style.area_colour(theme, theme.snippsnapper.palette[colour])
    skin = suit if ground == WHITE else bright(suit, 0.87)
    mood = number % emblems.MOODS
    if ground != WHITE:
        _draw_halo(canvas, ground, width, height)
    style.draw_middle(
        canvas, theme, width, height, f"{colour} {mood}", partial(emblems.mascot, DOTS[colour], skin, mood)
    )
    size = min(theme.snippsnapper.number_size, _BELLY_NUMBER_SIZE)
    large = TextStyle(theme.fonts.numerals, size * scale, colour=style.text_on(theme, skin))
    belly = style.stage_height(width, height, emblems.BELLY)
    _draw_number(canvas, number, large, _BELLY_WIDTH * scale, width / 2, belly)

    small = TextStyle(theme.fonts.numerals, _TAB_NUMBER_SIZE, colour=style.text_on(theme, suit))
    for _ in _tabs(canvas, theme, suit, ground, width, height):
        _draw_number(canvas, number, small, _TAB_WIDTH - 1.6 * mm, 0, -4.6 * mm)
        style.set_colours(canvas, small.colour, small.colour, 0)
        for across, up in _DICE[DOTS[colour]]:
            canvas.circle(across * _DOT_STEP, -12.2 * mm + up * _DOT_STEP, _DOT_RADIUS, stroke=0, fill=1)
    # Monsters speak of "red cards", which a grey print does not show.
    label = TextStyle(theme.fonts.display, 10 * scale, colour=style.text_on(theme, ground))
    draw_line(canvas, colour.upper(), label, width / 2, style.MARGIN + 1.2 * mm * scale)


def _paint_power(theme: Theme, ground: str, canvas: Canvas, width: float, height: float) -> None:
    scale, ink = style.scale_of(width, height), style.text_on(theme, ground)
    gold = style.area_colour(theme, theme.snippsnapper.power)
    if ground != WHITE:
        _draw_halo(canvas, ground, width, height)
    star = partial(emblems.power_star, gold, style.suit_colours(theme))
    style.draw_middle(canvas, theme, width, height, "power", star)
    tab = style.toned(theme, theme.snippsnapper.ink) if ground == WHITE else gold
    bolt = emblems.bolt(gold if ground == WHITE else ground)
    for _ in _tabs(canvas, theme, tab, ground, width, height):
        paint(canvas, bolt, -6.5 * mm, -14.8 * mm, 13 * mm, mono=theme.snippsnapper.monochrome)
    for text, font, size, y in (
        ("POWER", theme.fonts.numerals, 25, 94),
        ("Play me as any card", theme.fonts.strong, 9, 100.5),
    ):
        fitted = min(size, 29 * mm / text_width(text, font, 1)) * scale
        draw_line(
            canvas, text, TextStyle(font, fitted, colour=ink), width / 2, style.stage_height(width, height, y)
        )


def _tabs(
    canvas: Canvas, theme: Theme, fill: str, ground: str, width: float, height: float
) -> Iterator[None]:
    """Draws each corner's tab, and yields with the origin at the middle of its top, upright for that end."""
    scale = style.scale_of(width, height)
    across, up = width / 2 - style.MARGIN - _TAB_WIDTH * scale / 2, height / 2 - style.MARGIN
    for end in (1, -1):
        for side in (-1, 1):
            canvas.saveState()
            canvas.transform(end * scale, 0, 0, end * scale, width / 2 + side * across, height / 2 + end * up)
            style.set_colours(canvas, fill, style.text_on(theme, ground), 1.1)
            canvas.roundRect(-_TAB_WIDTH / 2, -_TAB_HEIGHT, _TAB_WIDTH, _TAB_HEIGHT, 3 * mm, stroke=1, fill=1)
            yield
            canvas.restoreState()


def _draw_halo(canvas: Canvas, ground: str, width: float, height: float) -> None:
    glow = mix(ground, WHITE, 0.22)
    style.set_colours(canvas, glow, glow, 0)
    across, up = (share * mm * style.scale_of(width, height) for share in (27, 31))
    canvas.ellipse(width / 2 - across, height / 2 - up, width / 2 + across, height / 2 + up, stroke=0, fill=1)


def _draw_number(
    canvas: Canvas, number: int, numerals: TextStyle, room: float, x: float, middle: float
) -> None:
    size = min(numerals.size, room / text_width(str(number), numerals.font, 1))
    baseline = middle - size * style.CAPITAL_HEIGHT / 2
    if number in _ALIKE_UPSIDE_DOWN:
        size *= 0.85
        baseline += size * 0.14
        style.set_colours(canvas, numerals.colour, numerals.colour, 0)
        canvas.rect(x - size * 0.23, baseline - size * 0.16, size * 0.46, size * 0.095, stroke=0, fill=1)
    draw_line(canvas, str(number), replace(numerals, size=size), x, baseline)
