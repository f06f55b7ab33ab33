"""Cards become PDF files."""

import io
from collections.abc import Sequence
from typing import BinaryIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.card import SAFE, Card, Face
from deckforge.printing.colours import WHITE, rgb
from deckforge.printing.fonts import font_name
from deckforge.printing.imposition import SHOP_BLEED, UNPRINTABLE, Imposition, Page, Place, impose
from deckforge.printing.marks import draw_cut_marks, draw_sheet_label
from deckforge.printing.setup import Layout
from deckforge.printing.setup import PrintSetup as PrintSetup

CARDS_PDF, FRONTS_PDF, BACKS_PDF = "cards.pdf", "cards-fronts.pdf", "cards-backs.pdf"
_FOLD_FRAME = 0.75 * SAFE
_DUPLEX = {Layout.LONG_EDGE: "DuplexFlipLongEdge", Layout.SHORT_EDGE: "DuplexFlipShortEdge"}


def new_canvas(
    buffer: BinaryIO, pagesize: tuple[float, float], title: str, layout: Layout | None = None
) -> Canvas:
    """A canvas with no date, no random id and no font that is not embedded."""
    rl_config.useA85 = 0  # a quarter smaller, and faster
    canvas = Canvas(
        buffer,
        pagesize=pagesize,
        invariant=True,
        pageCompression=1,
        initialFontName=font_name("regular"),  # type: ignore[arg-type]  # the stubs are wrong
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("deckforge")
    canvas.setViewerPreference("PrintScaling", "None")
    if layout is not None and layout is not Layout.SINGLE:
        canvas.setViewerPreference("Duplex", _DUPLEX.get(layout, "Simplex"))
    return canvas


def render(cards: Sequence[Card], setup: PrintSetup, title: str) -> dict[str, bytes]:
    """The files to print, by name."""
    imposition = impose(len(cards), setup)
    parts = {CARDS_PDF: list(imposition.pages)}
    if setup.layout is Layout.MANUAL:
        parts = {FRONTS_PDF: list(imposition.pages[::2]), BACKS_PDF: list(imposition.pages[1::2])}
    return {name: _pdf(pages, cards, imposition, setup.layout, title) for name, pages in parts.items()}


def _pdf(
    pages: list[Page], cards: Sequence[Card], imposition: Imposition, layout: Layout, title: str
) -> bytes:
    buffer = io.BytesIO()
    canvas = new_canvas(buffer, imposition.page_size, title, layout)
    width, height = imposition.card_size
    for page in pages:
        faces = [
            (place, cards[place.card].back if place.is_back else cards[place.card].front)
            for place in page.places
        ]
        if layout is Layout.FOLD:
            _lay_folded_grounds(canvas, page, cards, imposition)
        else:
            _lay_grounds(canvas, faces, imposition, 0 if layout is Layout.SINGLE else UNPRINTABLE)
        for place, face in faces:
            canvas.saveState()
            if place.is_upside_down:
                canvas.transform(-1, 0, 0, -1, place.x + width, place.y + height)
            else:
                canvas.translate(place.x, place.y)
            face.paint(canvas, width, height)
            canvas.restoreState()
        if layout is Layout.SINGLE:
            canvas.setTrimBox((SHOP_BLEED, SHOP_BLEED, SHOP_BLEED + width, SHOP_BLEED + height))
            canvas.setBleedBox((0, 0, *imposition.page_size))
        elif not page.is_back:
            draw_cut_marks(canvas, page, imposition)
        if layout is Layout.MANUAL:
            draw_sheet_label(canvas, page, imposition)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def _lay_folded_grounds(canvas: Canvas, page: Page, cards: Sequence[Card], imposition: Imposition) -> None:
    """The back's colour frames the front's, which would otherwise show on the fold and tell the card."""
    _lay_grounds(canvas, [(place, cards[place.card].back) for place in page.places], imposition, UNPRINTABLE)
    width, height = (side - 2 * _FOLD_FRAME for side in imposition.card_size)
    canvas.saveState()
    for place in page.places:
        front, back = (face.ground or WHITE for face in (cards[place.card].front, cards[place.card].back))
        if front != back and not place.is_back:
            canvas.setFillColorRGB(*rgb(front))
            left, bottom = place.x + _FOLD_FRAME, place.y + _FOLD_FRAME
            canvas.roundRect(left, bottom, width, height, _FOLD_FRAME / 2, stroke=0, fill=1)
    canvas.restoreState()


def _lay_grounds(
    canvas: Canvas, faces: list[tuple[Place, Face]], imposition: Imposition, margin: float
) -> None:
    """First with bleed, then exactly, so that no card's bleed covers its neighbour."""
    if all((face.ground or WHITE).upper() == WHITE for _, face in faces):
        return
    (width, height), (page_width, page_height) = imposition.card_size, imposition.page_size
    canvas.saveState()
    for across, up in ((SAFE, SAFE), (SAFE, 0), (0, SAFE), (0, 0)):
        for place, face in faces:
            left, bottom = max(margin, place.x - across), max(margin, place.y - up)
            right = min(page_width - margin, place.x + width + across)
            top = min(page_height - margin, place.y + height + up)
            canvas.setFillColorRGB(*rgb(face.ground or WHITE))
            canvas.rect(left, bottom, right - left, top - bottom, stroke=0, fill=1)
    canvas.restoreState()
