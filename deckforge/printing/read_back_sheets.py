"""Cuts a printed sheet into cards, as its owner would: along the marks, through both sides of the paper.

Which side lies behind which follows from turning or folding the paper. The imposition is not asked, so a
fault in it shows up here.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from PIL import Image

from deckforge.printing.read_back import Ink, Page
from deckforge.printing.read_back_geometry import Box, Point
from deckforge.printing.setup import MM, Layout

_HAIRLINE = 0.3  # points
_SMALLEST_CARD, _LARGEST_CARD = 20 * MM, 430 * MM
_SAME_LINE = 0.1  # points
_GROUND_SHARE = 0.9  # of the card, both ways: the page's margin may trim a ground


@dataclass(slots=True)
class Side:
    """One side of one cut card. It can be read until the next sheet is."""

    page: Page
    box: Box
    is_upside_down: bool = False  # on its page, when the cut card is held upright
    inks: list[Ink] = field(default_factory=list)  # without its ground

    @property
    def texts(self) -> list[Ink]:
        return [ink for ink in self.inks if ink.is_text]

    def picture(self, dpi: float) -> Image.Image:
        return self.page.picture(self.box, dpi, upside_down=self.is_upside_down)


@dataclass(slots=True)
class CutCard:
    where: str
    front: Side
    back: Side | None  # None if its page is missing
    is_aligned: bool = True


@dataclass(frozen=True, slots=True)
class Cuts:
    """Where a page's marks tell the user to cut and to fold."""

    cells: dict[str, Box]  # by their place in words; on a folded sheet, the cells left of the folds
    marks: frozenset[Ink] = frozenset()
    is_folded: bool = False


def find_cuts(page: Page) -> Cuts | None:
    """None for a page with no marks, such as a back."""
    if page.trim and page.box.clearance(page.trim) > _SAME_LINE:
        return Cuts({"": page.trim}) if _could_be_card(page.trim) else None
    marks = {ink: lines for ink in page.inks if (lines := _mark_lines(ink))}
    upright = [(ink, line.left) for ink, lines in marks.items() for line in lines if line.width < _SAME_LINE]
    xs, folds = _distinct(x for _, x in upright), _distinct(x for ink, x in upright if ink.is_dashed)
    ys = _distinct(line.top for lines in marks.values() for line in lines if line.height < _SAME_LINE)
    columns = [
        (left, right)
        for left, right in pairwise(xs)
        if not folds or any(abs(right - fold) < _SAME_LINE for fold in folds)
    ]
    cells = {
        f", row {row}, column {column}": Box(left, bottom, right, top)
        for row, (top, bottom) in enumerate(pairwise(reversed(ys)), start=1)
        for column, (left, right) in enumerate(columns, start=1)
    }
    if not cells or not all(map(_could_be_card, cells.values())):
        return None
    return Cuts(cells, frozenset(marks), bool(folds))


def behind(front: Box, page: Box, layout: Layout) -> tuple[Box, bool]:
    """Where the back of this cell is on its page, and whether it must stand on its head there."""
    if layout is Layout.FOLD:
        return front.mirrored(x=front.right), False
    # A stack fed by hand keeps its top edge first, and a print shop turns its sheets like a book.
    is_portrait = page.height >= page.width
    turns_top_to_bottom = layout is (Layout.SHORT_EDGE if is_portrait else Layout.LONG_EDGE)
    x, y = page.centre
    return (front.mirrored(y=y), True) if turns_top_to_bottom else (front.mirrored(x=x), False)


def cut(front: Page, back: Page | None, cuts: Cuts, layout: Layout, offset: Point) -> list[CutCard]:
    """Every cell, blank ones too. The printer is taken to drift by just as much as `offset` makes up for."""
    cards = []
    for place, cell in cuts.cells.items():
        box, is_upside_down = behind(cell, front.box, layout)
        back_side = Side(back, box.moved(*offset), is_upside_down) if back else None
        cards.append(CutCard(front.name + place, Side(front, cell), back_side))
    sides = sides_of(cards)
    for page in {front, back or front}:
        on_page = [side for side in sides if side.page is page]
        for ink in artwork(page, cuts):
            centre = ink.box.centre
            if side := next((side for side in on_page if side.box.contains(centre)), None):
                side.inks.append(ink)
    return cards


def sides_of(cards: Iterable[CutCard]) -> list[Side]:
    return [side for card in cards for side in (card.front, card.back) if side]


def artwork(page: Page, cuts: Cuts) -> Iterator[Ink]:
    """All but the marks, and the plain grounds that bleed over the cut lines on purpose."""
    card = next(iter(cuts.cells.values()))
    width, height = _GROUND_SHARE * card.width, _GROUND_SHARE * card.height
    for ink in page.inks:
        is_large = ink.box.width >= width and ink.box.height >= height
        if ink not in cuts.marks and not (is_large and _is_plain_rectangle(ink)):
            yield ink


def _is_plain_rectangle(ink: Ink) -> bool:
    return ink.is_path and ink.segments <= 5 and ink.line_width is None


def _could_be_card(box: Box) -> bool:
    return all(_SMALLEST_CARD <= side <= _LARGEST_CARD for side in (box.width, box.height))


def _mark_lines(ink: Ink) -> list[Box]:
    """The lines of a path of level or upright hairlines that spans a card or more."""
    if not ink.is_path or max(ink.box.width, ink.box.height) < _SMALLEST_CARD:
        return []
    if (width := ink.line_width) is None or width > _HAIRLINE or ink.fill or ink.segments % 2:
        return []
    points = ink.points
    lines = [Box.around(ends) for ends in zip(points[::2], points[1::2], strict=True)]
    return lines if all(min(line.width, line.height) < _SAME_LINE for line in lines) else []


def _distinct(places: Iterable[float]) -> list[float]:
    kept: list[float] = []
    for place in sorted(places):
        if not kept or place - kept[-1] > _SAME_LINE:
            kept.append(place)
    return kept
