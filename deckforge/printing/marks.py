"""What a sheet shows besides its cards: where to cut and fold, and which sheet it is."""

from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.imposition import UNPRINTABLE, Imposition, Page
from deckforge.printing.setup import MM
from deckforge.printing.text import TextStyle, draw_line

CROSS_ARM = 1.2 * MM
_GAP, _TICK = 0.6 * MM, 5 * MM
_HAIRLINE = 0.25
_LABEL = TextStyle("regular", 7, colour="#555555", align="left")
_LABEL_ROOM = 3.5 * MM


def draw_cut_marks(canvas: Canvas, page: Page, imposition: Imposition) -> None:
    """Ticks in the margin, and crosses on the cut lines for when the margin is gone.

    Only the side that is cut from has them: on the other, drift would put them inside the cards.
    """
    (width, height), (page_width, page_height) = imposition.card_size, imposition.page_size
    corners = {
        (round(place.x + across, 2), round(place.y + up, 2))
        for place in page.places
        for across in (0, width)
        for up in (0, height)
    }
    folds = {round(place.x, 2) for place in page.places if place.is_back}
    corners = {(x, y) for x, y in corners if all(abs(x - fold) > 0.1 for fold in folds)}
    xs, ys = sorted({x for x, _ in corners}), sorted({y for _, y in corners})
    beside = _ticks(xs[0], xs[-1], page_width)
    above_and_below = _ticks(ys[0], ys[-1], page_height)
    canvas.saveState()
    canvas.setLineWidth(_HAIRLINE)
    canvas.setStrokeGray(0)
    canvas.lines([(x, start, x, end) for x in xs for start, end in above_and_below])
    canvas.lines([(start, y, end, y) for y in ys for start, end in beside])
    canvas.setStrokeGray(0.5)
    canvas.lines([(x - CROSS_ARM, y, x + CROSS_ARM, y) for x, y in sorted(corners)])
    canvas.lines([(x, y - CROSS_ARM, x, y + CROSS_ARM) for x, y in sorted(corners)])
    if folds:
        canvas.setDash(1, 3)
        canvas.lines([(x, above_and_below[0][0], x, above_and_below[1][1]) for x in sorted(folds)])
    canvas.restoreState()


def _ticks(low: float, high: float, page_length: float) -> list[tuple[float, float]]:
    return [
        (max(UNPRINTABLE + _HAIRLINE, low - _GAP - _TICK), low - _GAP),
        (high + _GAP, min(page_length - UNPRINTABLE - _HAIRLINE, high + _GAP + _TICK)),
    ]


def draw_sheet_label(canvas: Canvas, page: Page, imposition: Imposition) -> None:
    """Numbers the sheet in a margin that has room, for feeding by hand."""
    label = f"Sheet {page.sheet} of {imposition.sheets}, {'back' if page.is_back else 'front'}"
    left, bottom = min(place.x for place in page.places), min(place.y for place in page.places)
    canvas.saveState()
    if bottom >= UNPRINTABLE + _LABEL_ROOM:
        draw_line(canvas, label, _LABEL, left + 3 * MM, UNPRINTABLE + MM)
    elif left >= UNPRINTABLE + _LABEL_ROOM:
        canvas.rotate(90)
        draw_line(canvas, label, _LABEL, bottom + 3 * MM, -UNPRINTABLE - 2.5 * MM)
    canvas.restoreState()
