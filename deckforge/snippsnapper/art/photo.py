"""A user's own image in place of a drawing."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps

_LONGEST_SIDE = 600  # pixels: over 400 dpi on the card, and a phone photo does not swell the PDF
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


def load_picture(path: Path, *, grey: bool = False) -> Image.Image:
    """The image upright, small enough for a card, with its transparency."""
    with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # 16-bit scans would be clipped to white
            upright = upright.point(lambda value: value / 256)
        return upright.convert("RGBA").convert("LA" if grey else "RGBA").convert("RGBA")


def picture_problem(path: Path) -> str:
    """Why the file cannot be printed, or nothing."""
    try:
        load_picture(path)
    except FileNotFoundError:
        return f"There is no file {path}."
    except _UNREADABLE:
        return f"{path} cannot be read as an image."
    return ""
