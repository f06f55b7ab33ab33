"""Whether one fixed QR mask decodes as well as the best of eight, as blur and noise grow."""

import math
import random
import string

import numpy
import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from deckforge.printing.qr import MASK, QUIET_ZONE, encode

LINKS = 300
PIXELS_PER_MODULE = 4
BLURS = (0.2, 0.3, 0.4, 0.45, 0.5)  # in modules


def decodes(text: str, modules: str, blur: float, seed: int) -> bool:
    side = math.isqrt(len(modules))
    code = Image.frombytes("L", (side, side), bytes(0 if module == "1" else 255 for module in modules))
    code = ImageOps.expand(code, 3 * QUIET_ZONE, 255)
    picture = ImageOps.scale(code, PIXELS_PER_MODULE, Image.Resampling.NEAREST)
    picture = picture.rotate(seed % 20, Image.Resampling.BILINEAR, fillcolor=255)
    blurred = numpy.asarray(picture.filter(ImageFilter.GaussianBlur(blur * PIXELS_PER_MODULE)))
    noisy = (
        (blurred + numpy.random.default_rng(seed).normal(0, 6, blurred.shape)).clip(0, 255).astype("uint8")
    )
    return text in [found.text for found in zxingcpp.read_barcodes(noisy, zxingcpp.BarcodeFormat.QRCode)]


def main() -> None:
    draw, letters = random.Random(1), string.ascii_letters + string.digits
    shapes = [
        ("https://open.spotify.com/track/", letters, 22),
        ("https://music.youtube.com/watch?v=", letters, 11),
        ("https://www.deezer.com/track/", string.digits, 9),
    ]
    links = [start + "".join(draw.choices(pool, k=length)) for start, pool, length in shapes * (LINKS // 3)]
    print(f"Codes decoded of {LINKS} generated links, turned and noisy, by blur in modules")
    print(f"{'':15}" + "".join(f"{blur:6}" for blur in BLURS))
    for label, mask in ((f"mask {MASK}", MASK), ("best of eight", None)):
        codes = [encode(link, mask) for link in links]
        counts = [sum(map(decodes, links, codes, [blur] * LINKS, range(LINKS))) for blur in BLURS]
        print(f"{label:15}" + "".join(f"{count:6}" for count in counts))


if __name__ == "__main__":
    main()
