"""Art that many cards have in common, stored once in the PDF."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

_LARGEST_CARD = 1000  # points
_LOGO_PIXELS = 600


def draw_shared(canvas: Canvas, key: tuple[str | float, ...], paint: Callable[[Canvas], None]) -> None:
    """Within one PDF, `paint` must draw the same for the same key."""
    name = _form_name(key)
    if not canvas.hasForm(name):
        canvas.beginForm(name, 0, 0, _LARGEST_CARD, _LARGEST_CARD)
        paint(canvas)
        canvas.endForm()
    canvas.doForm(name)


@lru_cache
def _form_name(key: tuple[str | float, ...]) -> str:
    return hashlib.sha256(repr(key).encode()).hexdigest()[:8]


def draw_logo(canvas: Canvas, path: str, left: float, bottom: float, width: float, height: float) -> None:
    """The picture as large as fits the box, in its middle."""
    from PIL import Image, ImageOps

    with Image.open(Path(path)) as opened:
        picture = ImageOps.exif_transpose(opened).convert("RGBA")
    picture.thumbnail((_LOGO_PIXELS, _LOGO_PIXELS))
    canvas.drawImage(ImageReader(picture), left, bottom, width, height, mask="auto", preserveAspectRatio=True)
