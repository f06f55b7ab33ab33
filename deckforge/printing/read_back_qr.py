"""Reads a card's QR code as a phone would: from a picture, and not always a good one."""

from dataclasses import dataclass

import zxingcpp
from PIL import Image, ImageFilter

SHARP_DPI, LOW_DPI = 150, 90
BLUR_MM = 0.25  # the standard deviation
# A camera tries frame after frame. One frame can fail by the luck of how its pixels meet the squares.
_FRAMES = (1, 1.04, 0.96)


@dataclass(frozen=True, slots=True)
class Scan:
    text: str | None  # None if no picture could be read
    fails: str = ""  # the hardship under which it cannot be read


def scan(picture: Image.Image) -> Scan:
    """`picture` has SHARP_DPI."""
    sharp = picture.convert("L")
    blurred = sharp.filter(ImageFilter.GaussianBlur(BLUR_MM / 25.4 * SHARP_DPI))
    readings = {"after blur": _read(blurred, 1), "at low resolution": _read(sharp, LOW_DPI / SHARP_DPI)}
    text = next(filter(None, readings.values()), None) or _read(sharp, 1)
    return Scan(text, " or ".join(hardship for hardship, read in readings.items() if read != text))


def _read(picture: Image.Image, scale: float) -> str | None:
    for zoom in _FRAMES:
        size = (round(picture.width * scale * zoom), round(picture.height * scale * zoom))
        found = zxingcpp.read_barcodes(
            picture.resize(size, Image.Resampling.BILINEAR),
            formats=zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode),
            try_downscale=False,
            try_invert=zoom != 1,
        )
        if found:
            return bytes(found[0].bytes).decode(errors="replace")
    return None
