"""Turns one line of text into runs of glyphs, left to right, each in one font."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from deckforge.printing.fonts import PRIVATE_USE, font_for, load_font

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# Loose accents, and the scripts whose letters join, stack or change places.
_NEEDS_SHAPING = re.compile("[\u0300-\u036f\u0590-\u0eff\ufb1d-\ufdff\ufe70-\ufefc]")
_JOINERS = "\u200c\u200d"


@dataclass(frozen=True, slots=True)
class Run:
    """Lengths are in ems."""

    font: TTFont
    text: str
    width: float
    glyphs: tuple[tuple[str, float, float], ...] = ()  # with their places, if the text was shaped


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def reads_right_to_left(text: str) -> bool:
    """Whether the first letter is of a right-to-left script."""
    if not _RIGHT_TO_LEFT.search(text):
        return False
    directions = (unicodedata.bidirectional(character) for character in text)
    return next((direction for direction in directions if direction in ("L", "R", "AL")), "L") != "L"


@lru_cache(maxsize=4096)
def runs_of(line: str, font: str, region: str = "SC", right_to_left: bool = False) -> tuple[Run, ...]:
    """Characters that no font has are left out."""
    if line.isascii() and _has_ascii(font):
        return (_plain(load_font(font), line),)
    runs: list[Run] = []
    for text, is_reversed in _by_direction(line, right_to_left):
        pieces = [
            _shaped(found, piece, is_reversed)
            if is_reversed or _NEEDS_SHAPING.search(piece)
            else _plain(found, "".join(character for character in piece if character not in _JOINERS))
            for found, piece in _by_font(text, font, region)
        ]
        runs += reversed(pieces) if is_reversed else pieces
    return tuple(runs)


@cache
def _has_ascii(font: str) -> bool:
    return all(font_for(chr(code), font) is load_font(font) for code in range(32, 127))


def _plain(font: TTFont, text: str) -> Run:
    widths = font.face.charWidths
    return Run(font, text, sum([widths[code] for code in map(ord, text)]) / 1000)


def _by_font(text: str, font: str, region: str) -> list[tuple[TTFont, str]]:
    pieces: list[tuple[TTFont, str]] = []
    for character in text:
        found = None if is_invisible(character) else font_for(character, font, region)
        if pieces and (character in _JOINERS or _stays_with(pieces[-1][0], character)):
            found = pieces[-1][0]
        if found is None:
            continue
        if pieces and pieces[-1][0] is found:
            pieces[-1] = (found, pieces[-1][1] + character)
        else:
            pieces.append((found, character))
    return pieces


def _stays_with(font: TTFont, character: str) -> bool:
    """An accent is placed by its letter's font."""
    return bool(unicodedata.combining(character)) and ord(character) in font.face.charToGlyph


def _by_direction(line: str, right_to_left: bool) -> list[tuple[str, bool]]:
    """Pieces from left to right, each in reading order, and whether it is read from the right."""
    if not right_to_left and not _RIGHT_TO_LEFT.search(line):
        return [(line, False)]
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    storage["base_level"], storage["base_dir"] = (1, "R") if right_to_left else (0, "L")
    # The algorithm drops joiners, which Persian needs: let them pass as accents.
    algorithm.get_embedding_levels(re.sub(f"[{_JOINERS}]", "\u0300", line), storage)
    for entry, character in zip(storage["chars"], line, strict=True):
        entry["ch"] = character
        if not entry["type"]:  # a code that Unicode has not assigned
            entry["type"] = "ON"
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    pieces = []
    for is_reversed, entries in groupby(storage["chars"], lambda entry: entry["level"] % 2 == 1):
        seen = "".join(entry["ch"] for entry in entries)
        pieces.append((seen[::-1] if is_reversed else seen, is_reversed))
    return pieces


@cache
def _shaper(font: TTFont) -> Any:
    import uharfbuzz

    face: Any = font.face  # its stubs lack the attributes that shaping needs
    return uharfbuzz.Font(uharfbuzz.Face(face._ttf_data))


def _shaped(font: TTFont, text: str, is_reversed: bool) -> Run:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if is_reversed else "ltr"
    uharfbuzz.shape(_shaper(font), buffer)
    em, pen, glyphs = font.face.unitsPerEm, 0, []
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append(
            (_character_of(font, glyph.codepoint), (pen + place.x_offset) / em, place.y_offset / em)
        )
        pen += place.x_advance
    return Run(font, text, pen / em, tuple(glyphs))


def _character_of(font: TTFont, glyph: int) -> str:
    """ReportLab draws characters, so a glyph that has none gets a private code, always the same."""
    face: Any = font.face
    code = next((code for code in face.glyphToChar.get(glyph, ()) if code not in PRIVATE_USE), None)
    if code is None:
        code = PRIVATE_USE[glyph] if glyph < len(PRIVATE_USE) else 0xF0000 + glyph
        face.charToGlyph[code] = glyph
        face.charWidths[code] = _shaper(font).get_glyph_h_advance(glyph) * 1000 / face.unitsPerEm
    return chr(code)
