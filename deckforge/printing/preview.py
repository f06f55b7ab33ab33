"""The first sheet as a picture."""

import io
from collections.abc import Sequence

import pypdfium2
from PIL import Image

from deckforge.printing.setup import Layout

_DPI, _GAP = 110, 24


def first_sheet_png(pdfs: Sequence[bytes], layout: Layout) -> bytes:
    """Its front and back side by side."""
    sides: list[Image.Image] = []
    for pdf in pdfs:
        document = pypdfium2.PdfDocument(pdf)
        pages = 1 if layout in (Layout.MANUAL, Layout.FOLD) else 2
        sides += [document[page].render(scale=_DPI / 72).to_pil().copy() for page in range(pages)]
        document.close()
    width, height = sides[0].size
    sheet = Image.new("RGB", (len(sides) * (width + _GAP) + _GAP, height + 2 * _GAP), "#D9D9DE")
    for at, side in enumerate(sides):
        sheet.paste(side, (_GAP + at * (width + _GAP), _GAP))
    buffer = io.BytesIO()
    sheet.save(buffer, "PNG")
    return buffer.getvalue()
