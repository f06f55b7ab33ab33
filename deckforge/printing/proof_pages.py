"""What can be wrong with one sheet, whatever the game."""

from collections.abc import Iterator, Sequence

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.printing.card import SAFE
from deckforge.printing.imposition import UNPRINTABLE
from deckforge.printing.read_back import Ink, Page
from deckforge.printing.read_back_geometry import Box
from deckforge.printing.read_back_sheets import CutCard, Cuts, artwork, sides_of
from deckforge.printing.setup import MM, Layout, PrintSetup

# The rule is the game's, and is filled in by the proof.
WRONG_SIZE = Kind("wrong-size", "")
CROSSES_CUT = Kind("crosses-cut-line", "")
NEAR_CUT = Kind("near-cut-line", "", Severity.WARNING)
UNPRINTED = Kind("outside-printable-area", "")

BUILD_AGAIN = "Build the deck again, and print the PDF as it is."
REPRINT = "Build again; --only-changed prints just the cards that differ."
TOLERANCE = 0.5 * MM
_OVERHANG = 1 * MM  # accents and italics reach this far out of their line


def check_size(pages: Sequence[Page], card: Box, setup: PrintSetup | None) -> Iterator[Finding]:
    def size(width: float, height: float) -> str:
        return f"{width / MM:.0f} × {height / MM:.0f} mm"

    def differ(one: Sequence[float], other: Sequence[float]) -> bool:
        return any(abs(a - b) > TOLERANCE for a, b in zip(one, other, strict=True))

    first, paper = pages[0], pages[0].box[2:]
    if turned := next((page for page in pages if page.is_turned), None):
        yield WRONG_SIZE.at(turned.name, "The page is rotated, so the two sides do not meet.", BUILD_AGAIN)
    elif differ(paper, pages[-1].box[2:]):
        problem = f"The page is {size(*pages[-1].box[2:])}, and its front is {size(*paper)}."
        yield WRONG_SIZE.at(pages[-1].name, problem, BUILD_AGAIN)
    elif setup and setup.layout is not Layout.SINGLE and differ(sorted(paper), setup.paper.size):
        problem = f"The page is {size(*paper)}, and the deck was built for {size(*setup.paper.size)}."
        yield WRONG_SIZE.at(first.name, problem, BUILD_AGAIN)
    elif setup and differ((card.width, card.height), setup.card_size):
        problem = (
            f"The cards are {size(card.width, card.height)}, and were built as {size(*setup.card_size)}."
        )
        yield WRONG_SIZE.at(first.name, problem, BUILD_AGAIN)


def check_cut_lines(cards: Sequence[CutCard], pages: Sequence[Page], cuts: Cuts) -> Iterator[Finding]:
    placed = {ink for side in sides_of(cards) for ink in side.inks}
    strays = {page: [ink for ink in artwork(page, cuts) if ink not in placed] for page in pages}
    for card in cards:
        for name, side in (("front", card.front), ("back", card.back)):
            if side is None or not side.inks:
                continue
            intruders = [ink for ink in strays[side.page] if ink.box.overlap(side.box)]
            if crossing := [ink for ink in (*side.inks, *intruders) if _crosses(ink, side.box)]:
                problem = f"{_described(crossing)} on the {name} crosses a cut line."
                yield CROSSES_CUT.at(card.where, problem, BUILD_AGAIN)
            elif near := [ink for ink in side.texts if side.box.clearance(ink.box) < SAFE - _OVERHANG]:
                gap = min(side.box.clearance(ink.box) for ink in near)
                problem = f"{_described(near)} on the {name} is {max(0, gap) / MM:.1f} mm from a cut line."
                advice = "Printer drift can cut it. Try a smaller size in the theme, or another font."
                yield NEAR_CUT.at(card.where, problem, advice)


def check_margins(page: Page) -> Iterator[Finding]:
    area = page.box.grown(TOLERANCE - UNPRINTABLE)
    boxes = {ink: ink.visible_box for ink in page.inks if area.clearance(ink.box) < 0}
    if outside := [ink for ink, box in boxes.items() if box and area.clearance(box) < 0]:
        yield UNPRINTED.at(
            page.name,
            f"{_described(outside)} is within {UNPRINTABLE / MM:g} mm of the paper's edge, where a home "
            "printer cannot print.",
            "Build again, with a smaller --back-offset or --card-size if it stays.",
        )


def _crosses(ink: Ink, card: Box) -> bool:
    if card.clearance(ink.box) >= 0:
        return False
    box = ink.visible_box
    return bool(box and card.clearance(box) < -TOLERANCE / 5 and box.overlap(card.grown(-TOLERANCE / 5)))


def _described(inks: Sequence[Ink]) -> str:
    text = next((ink.text.strip() for ink in inks if ink.text.strip()), "")
    return f'The text "{text[:40]}"' if text else "A drawing"
