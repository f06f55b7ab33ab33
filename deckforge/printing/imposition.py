"""Where each side of each card lies. Pure geometry, in points from the page's lower left corner."""

from dataclasses import dataclass

from deckforge.errors import DeckforgeError
from deckforge.printing.setup import MM, Layout, PrintSetup

UNPRINTABLE = 5 * MM  # the margin that a home printer cannot reach
SHOP_BLEED = 3 * MM
_ROOM_FOR_MARKS = 2 * MM


@dataclass(frozen=True, slots=True)
class Place:
    card: int  # the index in the list of cards
    is_back: bool
    x: float
    y: float
    is_upside_down: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    sheet: int  # from 1
    is_back: bool
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Imposition:
    page_size: tuple[float, float]
    card_size: tuple[float, float]
    pages: tuple[Page, ...]

    @property
    def sheets(self) -> int:
        return self.pages[-1].sheet if self.pages else 0


def impose(count: int, setup: PrintSetup) -> Imposition:
    if setup.layout is Layout.SINGLE:
        return _one_a_page(count, setup)
    page_size, columns, rows = _grid(setup)
    width, height = setup.card_size
    cell_width = 2 * width if setup.layout is Layout.FOLD else width
    left, top = (page_size[0] - columns * cell_width) / 2, (page_size[1] + rows * height) / 2
    pages = []
    for sheet, first in enumerate(range(0, count, columns * rows), start=1):
        fronts = tuple(
            Place(card, False, left + slot % columns * cell_width, top - (slot // columns + 1) * height)
            for slot, card in enumerate(range(first, min(count, first + columns * rows)))
        )
        if setup.layout is Layout.FOLD:
            backs = tuple(Place(front.card, True, front.x + width, front.y) for front in fronts)
            pages.append(Page(sheet, False, fronts + backs))
        else:
            backs = tuple(_behind(front, setup) for front in fronts)
            pages += [Page(sheet, False, fronts), Page(sheet, True, backs)]
    return Imposition(page_size, (width, height), tuple(pages))


def _behind(front: Place, setup: PrintSetup) -> Place:
    """Turning the sheet over mirrors it: left to right about the long edge, else top to bottom."""
    (page_width, page_height), (right, up) = setup.paper.size, setup.back_offset
    width, height = setup.card_size
    if setup.layout is Layout.SHORT_EDGE:
        return Place(front.card, True, front.x + right, page_height - front.y - height + up, True)
    return Place(front.card, True, page_width - front.x - width + right, front.y + up)


def _one_a_page(count: int, setup: PrintSetup) -> Imposition:
    width, height = setup.card_size
    pages = tuple(
        Page(card + 1, is_back, (Place(card, is_back, SHOP_BLEED, SHOP_BLEED),))
        for card in range(count)
        for is_back in (False, True)
    )
    return Imposition((width + 2 * SHOP_BLEED, height + 2 * SHOP_BLEED), setup.card_size, pages)


def _grid(setup: PrintSetup) -> tuple[tuple[float, float], int, int]:
    """The page size, columns and rows."""
    (width, height), upright = setup.card_size, setup.paper.size
    is_folded = setup.layout is Layout.FOLD
    cell = (2 * width if is_folded else width, height)
    margins = 2 * (UNPRINTABLE + _ROOM_FOR_MARKS)
    # Only a one-sided sheet may lie on its side: duplex would swap its long and short edges.
    page_sizes = (upright, (upright[1], upright[0])) if is_folded else (upright,)
    grids = [
        (page, int((page[0] - margins) / cell[0] + 1e-9), int((page[1] - margins) / cell[1] + 1e-9))
        for page in page_sizes
    ]
    page, columns, rows = max(grids, key=lambda grid: grid[1] * grid[2])
    if not columns * rows:
        raise DeckforgeError(
            f"A card of {width / MM:g} × {height / MM:g} mm does not fit {setup.paper.upper()} paper in the "
            f"{setup.layout} layout. Choose a smaller --card-size or --paper a3."
        )
    return page, columns, rows
