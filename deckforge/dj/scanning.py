"""Reads the QR codes in a camera's picture. Done here, so that the page needs no script of anyone else's."""

import io

import zxingcpp
from PIL import Image

_MOST_PIXELS = 50_000_000


class NoPictureError(Exception):
    """The bytes are no picture that a camera would send."""


def qr_texts(picture: bytes) -> list[str]:
    try:
        with Image.open(io.BytesIO(picture), formats=("JPEG", "PNG", "WEBP")) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise NoPictureError
            grey = image.convert("L")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise NoPictureError from error
    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    return [code.text for code in zxingcpp.read_barcodes(grey, formats=only_qr)]
