"""QR codes as vectors."""

import re
from functools import lru_cache
from typing import Final

import qrcode
from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.colours import rgb
from deckforge.printing.setup import MM

QUIET_ZONE = 4  # modules of blank on every side
SMALLEST_MODULE = 0.7 * MM  # below this, phones start to fail
# Choosing among the eight masks is most of qrcode's time; benchmarks/qr_masks.py shows that one will do.
MASK = 2
_BYTE_MODE: Final = 4
_DARK_RUN = re.compile("1+")
_known_codes: dict[int, dict[int, tuple[int, int]]] = {}


def encode(text: str, mask: int | None = MASK) -> str:
    """The code's modules, row after row and without the quiet zone: "1" is dark."""
    content = text.encode()
    code = qrcode.QRCode(qr_version(len(content)), qrcode.ERROR_CORRECT_M, mask_pattern=mask)
    code.add_data(qrcode.util.QRData(content, mode=_BYTE_MODE))
    code.make(fit=False)
    return "".join("1" if is_dark else "0" for row in code.modules for is_dark in row)


def qr_rows(text: str) -> list[str]:
    """What `encode` gives, as rows from the top, but mostly without running it.

    With the length and the mask fixed a QR code is linear: if a text is the XOR of an odd number of
    others, its code is the XOR of theirs. A deck's links differ in few bits, so after 80 to 160 of them
    every further one is such a XOR, which Gaussian elimination finds.
    """
    content = text.encode()
    known = _known_codes.setdefault(len(content), {})  # by their highest bit: a text and its modules
    rest, modules = int.from_bytes(b"\1" + content), 0  # the leading 1 keeps the number of terms odd
    while rest.bit_length() in known:
        known_text, known_modules = known[rest.bit_length()]
        rest, modules = rest ^ known_text, modules ^ known_modules
    if rest:
        encoded = int(encode(text), 2)
        known[rest.bit_length()], modules = (rest, encoded ^ modules), encoded
    side = _modules_across(text)
    bits = f"{modules:0{side * side}b}"
    return [bits[start : start + side] for start in range(0, side * side, side)]


def _modules_across(text: str) -> int:
    return 17 + 4 * qr_version(len(text.encode()))


@lru_cache
def qr_version(length: int) -> int:
    """The smallest version that holds this many bytes; 41 if none does."""
    capacities = qrcode.util.BIT_LIMIT_TABLE[qrcode.ERROR_CORRECT_M]
    for version in range(1, 41):
        header = 4 + qrcode.util.length_in_bits(_BYTE_MODE, version)
        if header + 8 * length <= capacities[version]:
            return version
    return 41


def module_size(text: str, side: float) -> float:
    """The size of one module when the code and its quiet zone fill a square of this side."""
    return side / (_modules_across(text) + 2 * QUIET_ZONE)


def draw_qr(canvas: Canvas, text: str, left: float, bottom: float, side: float, colour: str) -> None:
    """Fills a square with the code and its quiet zone."""
    module = module_size(text, side)
    rows = qr_rows(text)
    stride = len(rows) + 1
    # One path for the whole code: separate fills would show hairline seams.
    path = [_rectangle(run.span(), stride) for run in _DARK_RUN.finditer("0".join(rows))]
    canvas.saveState()
    canvas.setFillColorRGB(*rgb(colour))
    canvas.transform(module, 0, 0, -module, left + QUIET_ZONE * module, bottom + side - QUIET_ZONE * module)
    canvas.addLiteral("\n".join([*path, "f"]))
    canvas.restoreState()


@lru_cache(maxsize=1 << 16)
def _rectangle(span: tuple[int, int], stride: int) -> str:
    """A run of dark modules, by its place in the joined rows. A deck repeats the same few thousand."""
    y, x = divmod(span[0], stride)
    return f"{x} {y} {span[1] - span[0]} 1 re"
