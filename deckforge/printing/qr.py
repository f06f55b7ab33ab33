"""QR codes as vectors."""

import re
from functools import lru_cache

import qrcode
from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.colours import rgb
from deckforge.printing.setup import MM

QUIET_ZONE = 4  # modules of blank on every side
SMALLEST_MODULE = 0.7 * MM  # below this, phones start to fail
# Choosing among the eight masks is most of qrcode's time; benchmarks/qr_masks.py shows that one will do.
MASK = 2
_DARK_RUN = re.compile(b"\x01+")


def qr_modules(text: str, mask: int | None = MASK) -> list[bytes]:
    """The code's rows, top first, without the quiet zone: 1 is dark."""
    code = qrcode.QRCode(
        version=qr_version(len(text.encode())), error_correction=qrcode.ERROR_CORRECT_M, mask_pattern=mask
    )
    code.add_data(qrcode.util.QRData(text.encode(), mode=qrcode.util.MODE_8BIT_BYTE))
    code.make(fit=False)
    return [bytes(map(bool, row)) for row in code.modules]


@lru_cache
def qr_version(length: int) -> int:
    """The smallest version that holds this many bytes; 41 if none does."""
    capacities = qrcode.util.BIT_LIMIT_TABLE[qrcode.ERROR_CORRECT_M]
    for version in range(1, 41):
        header = 4 + qrcode.util.length_in_bits(qrcode.util.MODE_8BIT_BYTE, version)
        if header + 8 * length <= capacities[version]:
            return version
    return 41


def module_size(text: str, side: float) -> float:
    """The size of one module when the code and its quiet zone fill a square of this side."""
    return side / (17 + 4 * qr_version(len(text.encode())) + 2 * QUIET_ZONE)


def draw_qr(canvas: Canvas, text: str, left: float, bottom: float, side: float, colour: str) -> None:
    """Fills a square with the code and its quiet zone."""
    module = module_size(text, side)
    # One path for the whole code: separate fills would show hairline seams.
    path = [
        f"{run.start()} {y} {len(run[0])} 1 re"
        for y, row in enumerate(qr_modules(text))
        for run in _DARK_RUN.finditer(row)
    ]
    canvas.saveState()
    canvas.setFillColorRGB(*rgb(colour))
    canvas.transform(module, 0, 0, -module, left + QUIET_ZONE * module, bottom + side - QUIET_ZONE * module)
    canvas.addLiteral("\n".join([*path, "f"]))
    canvas.restoreState()
