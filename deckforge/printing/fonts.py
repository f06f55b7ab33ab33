"""The fonts, and which one draws each character. A font is loaded only when a character needs it."""

import hashlib
import io
import struct
from collections.abc import Collection, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from deckforge.errors import DeckforgeError

PRIVATE_USE = range(0xE000, 0xF900)
"""Codes with no meaning of their own; shaping borrows them to name glyphs."""

_FILES = {
    "regular": ("fontpkg_fira_sans", "files/FiraSans-Regular.ttf"),
    "italic": ("fontpkg_fira_sans", "files/FiraSans-Italic.ttf"),
    "bold": ("fontpkg_fira_sans", "files/FiraSans-Bold.ttf"),
    "black": ("fontpkg_fira_sans", "files/FiraSans-Black.ttf"),
    "rounded": ("font_fredoka_one", "files/FredokaOne-Regular.ttf"),
}
_HEAVY = ("bold", "black", "rounded")
# Names in pymupdf-fonts. FiraGO adds Hebrew, Arabic, Thai, Hindi and Georgian to Fira Sans.
_FIRAGO, _FIRAGO_BOLD, _NOTO_SANS = "figo", "figbo", "notos"
_REGIONS = ("SC", "TC", "JP", "KR")
# Fixing the weight of a whole CJK font takes seconds; a slice of this many codes takes milliseconds.
_SLICE = 256


def font_name(font: str) -> str:
    """The name by which ReportLab knows a built-in font or a .ttf file."""
    return str(load_font(font).fontName)


@cache
def load_font(font: str) -> TTFont:
    if font in _FILES:
        return _registered(_package_file(*_FILES[font]).read_bytes(), "")
    if font in (_FIRAGO, _FIRAGO_BOLD, _NOTO_SANS):
        import pymupdf_fonts

        return _registered(pymupdf_fonts.fontbuffers[font](), "")
    try:
        content = Path(font).read_bytes()
        return _registered(content, hashlib.sha256(content).hexdigest()[:8])
    except (TTFError, struct.error, KeyError, IndexError, ValueError) as error:
        raise DeckforgeError(
            f"{font} cannot be embedded ({error}). Name a TrueType font (.ttf) in the theme."
        ) from error


@cache
def font_for(character: str, font: str, region: str = "SC") -> TTFont | None:
    """The first font, from the wanted one down, that has the character."""
    code = ord(character)
    if code in PRIVATE_USE:
        return None
    return next((found for found in _fallbacks(code, font, region) if _has(found, code)), None)


def region_of(text: str) -> str:
    """Whose forms the text's Han characters take."""
    if any("\u3040" <= character <= "\u30ff" for character in text):
        return "JP"
    if any("\uac00" <= character <= "\ud7a3" for character in text):
        return "KR"
    han = "".join(character for character in text if "\u3400" <= character <= "\u9fff")
    for region, encoding in (("SC", "gb2312"), ("TC", "big5"), ("JP", "shift_jis")):
        if not han or b"?" not in han.encode(encoding, errors="replace"):
            return region
    return "SC"


def _has(font: TTFont, code: int) -> bool:
    return bool(font.face.charToGlyph.get(code))


def _fallbacks(code: int, font: str, region: str) -> Iterator[TTFont]:
    is_heavy = font in _HEAVY
    yield load_font(font)
    yield load_font("bold" if is_heavy else "regular")
    yield load_font(_FIRAGO_BOLD if is_heavy else _FIRAGO)
    for each in (region, *_REGIONS):
        if code in _cjk_codes(each):
            yield _cjk_slice(each, 700 if is_heavy else 400, code // _SLICE)
    yield load_font(_NOTO_SANS)


@cache
def _cjk_face(region: str) -> Any:
    import uharfbuzz

    name = f"fonts/ofl/notosans{region.lower()}/NotoSans{region}[wght].ttf"
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(_package_file("justmytype_intl_cjk", name))))


@cache
def _cjk_codes(region: str) -> Collection[int]:
    codes: Collection[int] = _cjk_face(region).unicodes
    return codes


@cache
def _cjk_slice(region: str, weight: int, number: int) -> TTFont:
    """Part of a variable font at one weight; ReportLab would draw its default, a hairline."""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update({ord(" "), *range(number * _SLICE, (number + 1) * _SLICE)})
    wanted.layout_feature_tag_set.clear()
    wanted.pin_axis_location(_cjk_face(region), "wght", weight)
    return _registered(uharfbuzz.subset(_cjk_face(region), wanted).blob.data, f"{weight}-{number}")


def _registered(content: bytes, suffix: str) -> TTFont:
    font = TTFont("", io.BytesIO(content), asciiReadable=False)
    if suffix:
        # ReportLab takes two fonts with one internal name for the same font.
        font.face.name += f"-{suffix}".encode()
    font.fontName = font.face.name.decode("latin-1")
    pdfmetrics.registerFont(font)
    return cast("TTFont", pdfmetrics.getFont(font.fontName))


def _package_file(package: str, name: str) -> Path:
    # Found without importing: the font packages pull in font tools that we do not use.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise DeckforgeError(f"The font package {package} is missing. Install deckforge again.")
    return Path(spec.origin).parent / name
