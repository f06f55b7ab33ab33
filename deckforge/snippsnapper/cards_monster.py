"""The front of a monster card (S4), on its side: words on the left, points and picture on the right."""

from dataclasses import dataclass
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.card import Face
from deckforge.printing.colours import WHITE
from deckforge.printing.text import TextBlock, TextStyle, draw_line, fit_text, text_width
from deckforge.snippsnapper import cards_style as style
from deckforge.snippsnapper.art.colours import YELLOW, light
from deckforge.snippsnapper.art.looks import sketch_of
from deckforge.snippsnapper.art.outlines import box, fluffy, oval, polygon
from deckforge.snippsnapper.art.paint import paint
from deckforge.snippsnapper.art.sketch import Sketch
from deckforge.snippsnapper.monsters import Monster
from deckforge.themes import Theme

SMALLEST_BODY_SIZE = 9
_HEADING = "IF THE MONSTER WINS"
_HEADING_SIZE = 7
_HEADING_HEIGHT = 3.4 * mm
_NAME_SIZE, _NAME_HEIGHT = 19, 8.4 * mm
_BADGE = 16 * mm
_PADDING = 1.7 * mm
_GAP = 1.6 * mm
_TEXT_SHARES = (0.5, 0.55, 0.61, 0.68, 0.76)  # of the width: a long text takes room from the picture


@dataclass(frozen=True, slots=True)
class MonsterLayout:
    name: TextBlock
    line: TextBlock
    consequence: TextBlock
    column: float  # the width of the boxes on the left

    def shortened(self) -> list[str]:
        """The columns whose text does not fit."""
        blocks = {"name": self.name, "line": self.line, "consequence": self.consequence}
        return [column for column, block in blocks.items() if block.shortened]


def lay_out(monster: Monster, theme: Theme, width: float, height: float) -> MonsterLayout:
    """Width and height are those of the upright card."""
    scale = style.scale_of(width, height)
    across, down = height - 2 * style.MARGIN, width - 2 * style.MARGIN
    ink, fonts = style.text_on(theme, WHITE), theme.fonts
    name_style = TextStyle(
        fonts.display, max(_NAME_SIZE * scale, SMALLEST_BODY_SIZE), SMALLEST_BODY_SIZE, ink, "left"
    )
    name = fit_text(monster.name, name_style, across - (_BADGE + _GAP) * scale, _NAME_HEIGHT * scale)
    room = down - _NAME_HEIGHT * scale - (2 * _GAP + 4 * _PADDING) * scale - _HEADING_HEIGHT

    wanted = max(theme.snippsnapper.body_size * scale, SMALLEST_BODY_SIZE)
    for share in _TEXT_SHARES:
        for size in (wanted, (wanted + SMALLEST_BODY_SIZE) / 2, SMALLEST_BODY_SIZE):
            column, leading = across * share, 1.15
            inner = column - 2 * _PADDING * scale
            spoken = TextStyle(fonts.title, size, size, ink, "centre", leading)
            plain = TextStyle(fonts.body, size, size, ink, "left", leading)
            # When both are too long, each is sure of its fair part, so that the right one is blamed.
            needed = fit_text(monster.consequence, plain, inner, room * 0.7).height
            line = fit_text(monster.line, spoken, inner, room - needed)
            layout = MonsterLayout(
                name, line, fit_text(monster.consequence, plain, inner, room - line.height), column
            )
            if not (line.shortened or layout.consequence.shortened):
                return layout
    return layout


def monster_face(theme: Theme, monster: Monster, code: str) -> Face:
    sketch = sketch_of(monster.name, monster.look)
    ground = style.ground_of(theme, light(sketch.accent, 0.45))
    return Face(partial(_paint, theme, monster, code, sketch, ground), ground)


def _paint(
    theme: Theme,
    monster: Monster,
    code: str,
    sketch: Sketch,
    ground: str,
    canvas: Canvas,
    width: float,
    height: float,
) -> None:
    layout, scale = lay_out(monster, theme, width, height), style.scale_of(width, height)
    canvas.saveState()
    canvas.transform(0, 1, -1, 0, width - style.MARGIN, style.MARGIN)
    across, down = height - 2 * style.MARGIN, width - 2 * style.MARGIN

    side = min(across - layout.column - 0.8 * mm * scale, down - _BADGE * scale * 0.92)
    left, bottom = (
        (across + layout.column - side) / 2 + 0.4 * mm * scale,
        (down - _BADGE * scale * 0.92 - side) / 2,
    )
    if monster.picture:
        inset = _GAP * scale
        style.draw_picture(canvas, theme, monster.picture, left + inset, bottom, side - inset, side - inset)
    else:
        paint(canvas, sketch, left, bottom, side, mono=theme.snippsnapper.monochrome)
    _draw_points(canvas, theme, monster.points, across, down, _BADGE * scale)
    layout.name.draw(canvas, 0, down - (_NAME_HEIGHT * scale - layout.name.height) / 2)
    _draw_words(canvas, theme, layout, code, sketch.accent if ground == WHITE else WHITE, down, scale)
    canvas.restoreState()


def _draw_words(
    canvas: Canvas, theme: Theme, layout: MonsterLayout, code: str, accent: str, down: float, scale: float
) -> None:
    padding, gap, ink = _PADDING * scale, _GAP * scale, style.text_on(theme, WHITE)
    top = down - _NAME_HEIGHT * scale - gap / 2
    bubble, panel = (
        layout.line.height + 2 * padding,
        layout.consequence.height + 2 * padding + _HEADING_HEIGHT,
    )
    spare = top - bubble - panel - 1.5 * gap
    bubble += min(spare * 0.3, 2 * padding)
    panel = top - bubble - 1.5 * gap

    # The speech bubble's tail points at the monster. Here one unit of the stage is one point.
    shapes, tail = Sketch(), top - bubble
    with shapes.at(0, 100):
        corner = layout.column
        tip = f"{corner + gap * 0.7},{gap * 0.7 - tail}"
        pointer = polygon(f"{corner - 4 * gap},{-tail - 1} {tip} {corner - 1},{-tail - 3 * gap}")
        shapes.solid(WHITE, box(0.5, -top, corner - 0.5, bubble, 2 * gap), pointer, pen=0.9, shaded=False)
        shapes.flat(style.area_colour(theme, light(accent, 0.78)), box(0, -panel, corner, panel, 1.4 * gap))
        if theme.snippsnapper.monochrome:
            shapes.line(box(0, -panel, corner, panel, 1.4 * gap), width=0.5)
    paint(canvas, shapes, 0, 0, 100, mono=theme.snippsnapper.monochrome)
    layout.line.draw(canvas, padding, top - (bubble - layout.line.height) / 2)

    baseline = panel - padding - _HEADING_SIZE * style.CAPITAL_HEIGHT
    heading = TextStyle(theme.fonts.display, _HEADING_SIZE, colour=ink, align="left")
    draw_line(canvas, _HEADING, heading, padding, baseline)
    reference = TextStyle(theme.fonts.body, _HEADING_SIZE, colour=ink, align="right")
    draw_line(canvas, code, reference, layout.column - padding, baseline)
    below = panel - padding - _HEADING_HEIGHT
    layout.consequence.draw(
        canvas, padding, below - min((below - padding - layout.consequence.height) / 2, gap)
    )


def _draw_points(canvas: Canvas, theme: Theme, points: int, right: float, top: float, size: float) -> None:
    gold = style.area_colour(theme, YELLOW)
    rosette = Sketch()
    rosette.solid(gold, fluffy(oval(50, 50, 41), 14, 0.38), pen=2.4, shaded=False)
    paint(canvas, rosette, right - size, top - size, size, mono=theme.snippsnapper.monochrome)
    font, ink, middle = theme.fonts.numerals, style.text_on(theme, gold), right - size / 2
    digits = min(size * 0.5, size * 0.66 / text_width(str(points), font, 1))
    draw_line(canvas, str(points), TextStyle(font, digits, colour=ink), middle, top - size * 0.59)
    draw_line(
        canvas, "points", TextStyle(theme.fonts.strong, size * 0.155, colour=ink), middle, top - size * 0.76
    )
