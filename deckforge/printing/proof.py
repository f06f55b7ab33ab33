"""Proves a deck's PDF sheet by sheet, and hands each cut card to the game to judge."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median

import pypdfium2 as pdfium

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.printing.proof_pages import BUILD_AGAIN, TOLERANCE, check_cut_lines, check_margins, check_size
from deckforge.printing.read_back import Page, print_wishes
from deckforge.printing.read_back_geometry import Point
from deckforge.printing.read_back_sheets import CutCard, Cuts, Side, cut, find_cuts
from deckforge.printing.setup import MM, Layout, PrintSetup
from deckforge.progress import Progress, no_progress

# Where the rule is empty, it is the game's.
PDF_UNREADABLE = Kind("pdf-unreadable", "")
PDF_FOREIGN = Kind("pdf-foreign", "")
PDF_OUTDATED = Kind("pdf-outdated", "")
PRINT_SETTINGS = Kind("print-settings", "", Severity.WARNING)
PAGE_UNPAIRED = Kind("page-unpaired", "")
FONT_NOT_EMBEDDED = Kind("font-not-embedded", "")
BACK_MISALIGNED = Kind("back-misaligned", "")
BACK_MISSING = Kind("back-missing", "")
WRONG_BACK = Kind("wrong-back", "")
CARD_MISSING = Kind("card-missing", "")
CARD_EXTRA = Kind("card-extra", "")

_TASK = "Proving pages"
_DUPLEX_LAYOUTS = {"DuplexFlipLongEdge": Layout.LONG_EDGE, "DuplexFlipShortEdge": Layout.SHORT_EDGE}
_PAGES_TO_FIND_MARKS = 4

Sheet = tuple[Page, Page | None, Cuts]


@dataclass(slots=True)
class Proof:
    """`files` is one PDF, or the fronts and the backs. Without `setup`, the PDF itself tells its layout."""

    files: Sequence[Path]
    setup: PrintSetup | None
    rule: str
    middle_of: Callable[[Side], Point | None]  # of what a back has in its very middle
    findings: list[Finding] = field(default_factory=list)
    is_whole: bool = False  # every page was read, so what was not seen is not there
    sheets: int = 0
    layout: Layout | None = None
    offset: Point | None = None
    _fonts: dict[str, str] = field(default_factory=dict)  # those not embedded, with their first page

    def cards(self, progress: Progress = no_progress) -> Iterator[CutCard]:
        """Each can be read until the next is asked for. Findings gather meanwhile."""
        self.layout, self.offset = (self.setup.layout, self.setup.back_offset) if self.setup else (None, None)
        with ExitStack() as stack:
            pdfs = [stack.enter_context(closing(pdf)) for pdf in map(self._open, self.files) if pdf]
            try:
                if len(pdfs) == len(self.files) and self._has_marks(pdfs[0]):
                    self._check_settings(pdfs[0])
                    for sheet in self._sheets(self._pages(pdfs, progress)):
                        yield from self._cards_of(*sheet)
                    self.is_whole = True
            except pdfium.PdfiumError:
                self.add(PDF_UNREADABLE.at(self.files[0].name, "A page of the PDF is damaged.", BUILD_AGAIN))
        for font, page in self._fonts.items():
            problem = f"The font {font} is not embedded, so a printer may draw another, or nothing."
            self.add(FONT_NOT_EMBEDDED.at(page, problem, BUILD_AGAIN))

    def add(self, *findings: Finding) -> None:
        self.findings += [replace(finding, rule=finding.rule or self.rule) for finding in findings]

    def _open(self, path: Path) -> pdfium.PdfDocument | None:
        try:
            # From bytes: an open file could not be replaced by a build on Windows.
            return pdfium.PdfDocument(path.read_bytes())
        except (pdfium.PdfiumError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is damaged, locked or no PDF"
            self.add(PDF_UNREADABLE.at(path.name, f"The file cannot be read: {cause}.", BUILD_AGAIN))
            return None

    def _has_marks(self, pdf: pdfium.PdfDocument) -> bool:
        name = self.files[0].name
        for index in range(min(len(pdf), _PAGES_TO_FIND_MARKS)):
            with closing(Page(pdf, index, name)) as page:
                if cuts := find_cuts(page):
                    told = _DUPLEX_LAYOUTS.get(print_wishes(pdf)[1])
                    self._settle_layout(told, cuts)
                    return True
        self.add(
            PDF_FOREIGN.at(name, "The PDF has no cut marks: these are not deckforge's cards.", BUILD_AGAIN)
        )
        return False

    def _settle_layout(self, told: Layout | None, cuts: Cuts) -> None:
        """Folds, trim boxes and a second file speak for themselves; only the turning edge must be told."""
        if cuts.is_folded or not cuts.marks:
            self.layout, self.offset = Layout.FOLD if cuts.is_folded else Layout.SINGLE, (0, 0)
        elif len(self.files) > 1:
            self.layout = Layout.MANUAL
        elif self.layout not in _DUPLEX_LAYOUTS.values():
            self.layout = told or Layout.LONG_EDGE

    def _check_settings(self, pdf: pdfium.PdfDocument) -> None:
        may_scale, duplex = print_wishes(pdf)
        wanted = self.layout if self.layout in _DUPLEX_LAYOUTS.values() else None
        if may_scale or _DUPLEX_LAYOUTS.get(duplex) is not wanted:
            problem = f"The PDF does not ask the printer for actual size and the {self.layout} layout."
            advice = "Build again, or choose both yourself when you print."
            self.add(PRINT_SETTINGS.at(self.files[0].name, problem, advice))

    def _pages(self, pdfs: Sequence[pdfium.PdfDocument], progress: Progress) -> Iterator[Page]:
        """In the order of the paper: each front, then its back."""
        order = sorted((index, file) for file, pdf in enumerate(pdfs) for index in range(len(pdf)))
        for done, (index, file) in enumerate(order, start=1):
            page = Page(pdfs[file], index, self.files[file].name)
            for ink in page.inks:
                if ink.is_text and (font := ink.unembedded_font):
                    self._fonts.setdefault(font, page.name)
            yield page
            progress(_TASK, done, len(order))

    def _sheets(self, pages: Iterator[Page]) -> Iterator[Sheet]:
        front = next(pages, None)
        while front:
            cuts, following = find_cuts(front), None
            if cuts is None:
                self._unpaired(front, "The page is no front, and follows no front.")
            elif self.layout is Layout.FOLD:
                yield front, front, cuts
            elif (following := next(pages, None)) and (
                self.layout is Layout.SINGLE or not find_cuts(following)
            ):
                yield front, following, cuts
                following.close()
                following = None
            else:
                self._unpaired(front, "The page of fronts has no page of backs.")
                yield front, None, cuts
            front.close()
            front = following or next(pages, None)

    def _unpaired(self, page: Page, problem: str) -> None:
        self.add(PAGE_UNPAIRED.at(page.name, problem, BUILD_AGAIN))

    def _cards_of(self, front: Page, back: Page | None, cuts: Cuts) -> list[CutCard]:
        self.sheets += 1
        layout, pages = self.layout or Layout.LONG_EDGE, list(dict.fromkeys((front, back or front)))
        self.add(*(sizes := list(check_size(pages, next(iter(cuts.cells.values())), self.setup))))
        if any(page.is_turned for page in pages):
            back, pages = None, [front]  # a picture of it would show other cards
        offset = self.offset or (0, 0)
        cards = cut(front, back, cuts, layout, offset)
        right, up = self._drift(cards)
        is_shifted = math.hypot(right, up) > TOLERANCE
        if is_shifted:
            # Cut the backs where they are, so that one fault gives one finding.
            offset = (offset[0] + right, offset[1] + up)
            cards = cut(front, back, cuts, layout, offset)
        if self.offset is None:
            self.offset, is_shifted = offset, False  # nothing records it, so the first sheet sets it
        if is_shifted and back and not sizes:
            problem = (
                f"The backs lie {right / MM:.1f} mm to the right and {up / MM:.1f} mm above their fronts."
            )
            self.add(BACK_MISALIGNED.at(back.name, problem, BUILD_AGAIN))
        self.add(*check_cut_lines(cards, pages, cuts))
        if layout is not Layout.SINGLE:
            self.add(*(finding for page in pages for finding in check_margins(page)))
        for card in cards:
            card.is_aligned = not is_shifted and not sizes
            if card.front.inks and card.back and not card.back.inks:
                self.add(BACK_MISSING.at(card.where, "Nothing is printed behind this card.", BUILD_AGAIN))
                card.back = None
        return [card for card in cards if card.front.inks]

    def _drift(self, cards: Sequence[CutCard]) -> Point:
        """How far the sheet's backs lie from their places."""
        drifts = [
            (middle[0] - back.box.centre[0], middle[1] - back.box.centre[1])
            for back in (card.back for card in cards)
            if back and (middle := self.middle_of(back))
        ]
        return (median(x for x, _ in drifts), median(y for _, y in drifts)) if drifts else (0, 0)
