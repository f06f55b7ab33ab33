"""Wraps and fits text by measurement, and draws it."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from reportlab.pdfgen.canvas import Canvas

from deckforge.plain_text import one_line
from deckforge.printing.colours import rgb
from deckforge.printing.fonts import font_for, region_of
from deckforge.printing.shaping import Run, is_invisible, reads_right_to_left, runs_of

SMALLEST_SIZE = 7
ELLIPSIS = "…"
_SIZE_STEP = 0.5
_CAPITAL_HEIGHT = 0.7  # ems
_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．・：；？！ー々）」』】〉》ぁぃぅぇぉっゃゅょァィゥェォッャュョ)!?,."
# What a line may not be broken inside: a word, or one CJK character with its punctuation.
_UNBREAKABLE = re.compile(f"[（「『【〈《(]*[{_CJK}][{_NEVER_FIRST}]* ?|[^ {_CJK}]+ ?")


@dataclass(frozen=True, slots=True)
class TextStyle:
    font: str
    size: float  # the size if there is room
    min_size: float = SMALLEST_SIZE
    colour: str = "#000000"
    align: Literal["left", "centre", "right"] = "centre"
    leading: float = 1.15
    max_lines: int = 1000


@dataclass(frozen=True, slots=True)
class TextBlock:
    lines: tuple[str, ...]
    size: float
    shortened: bool  # it ends in an ellipsis because the whole text did not fit
    style: TextStyle
    box_width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * self.style.leading

    def draw(self, canvas: Canvas, left: float, top: float) -> None:
        style, whole = self.style, " ".join(self.lines)
        region, right_to_left = _region(whole), reads_right_to_left(whole)
        x = left + self.box_width * _ANCHORS[style.align]
        baseline = top - self.size * (style.leading + _CAPITAL_HEIGHT) / 2
        for line in self.lines:
            _draw_runs(
                canvas, runs_of(line, style.font, region, right_to_left), style, self.size, x, baseline
            )
            baseline -= self.size * style.leading


_ANCHORS = {"left": 0, "centre": 0.5, "right": 1}


def text_width(text: str, font: str, size: float) -> float:
    return size * sum(run.width for run in _runs(text, font))


def missing_characters(text: str, font: str = "regular") -> str:
    """The characters that no font has. They are left out of what is drawn."""
    characters = "" if text.isascii() else dict.fromkeys(one_line(text))
    return "".join(each for each in characters if not is_invisible(each) and font_for(each, font) is None)


def draw_line(canvas: Canvas, text: str, style: TextStyle, x: float, baseline: float) -> None:
    """One line at the style's size; x is its left end, middle or right end, by the style."""
    _draw_runs(canvas, _runs(text, style.font), style, style.size, x, baseline)


def fit_text(text: str, style: TextStyle, width: float, height: float) -> TextBlock:
    """The text at the largest size that fits the box, shortened only if the smallest does not."""
    text = one_line(text)
    region = _region(text)

    def ems(line: str) -> float:
        return sum(run.width for run in runs_of(line.rstrip(), style.font, region))

    whole = ems(text)
    if whole * style.size <= width and style.size * style.leading <= height:
        return TextBlock((text,) if text else (), style.size, False, style, width)
    words = [(word, ems(word), ems(" x") - ems("x") if word[-1] == " " else 0) for word in _words(text)]
    widest = max((word[1] for word in words), default=0)
    smallest = min(style.min_size, style.size)
    for size in _sizes(style.size, smallest):
        if widest * size <= width:
            lines = _wrapped(words, width / size)
            if len(lines) <= _lines_in(height, size, style):
                return TextBlock(_balanced(words, lines, widest, width / size), size, False, style, width)
    pieces = [piece for word in words for piece in _broken(word, width / smallest, ems)]
    lines = _wrapped(pieces, width / smallest)
    room = max(1, _lines_in(height, smallest, style))
    if len(lines) <= room:
        return TextBlock(lines, smallest, False, style, width)
    last = _with_ellipsis(lines[room - 1], width / smallest, ems)
    return TextBlock((*lines[: room - 1], last), smallest, True, style, width)


_Word = tuple[str, float, float]  # its text, its width and the width of the space after it


def _lines_in(height: float, size: float, style: TextStyle) -> int:
    return int(min(style.max_lines, height / (size * style.leading) + 1e-6))


def _region(text: str) -> str:
    return "SC" if text.isascii() else region_of(text)


def _runs(text: str, font: str) -> tuple[Run, ...]:
    text = one_line(text)
    return runs_of(text, font, _region(text), reads_right_to_left(text))


def _words(text: str) -> list[str]:
    return _UNBREAKABLE.findall(text)


def _sizes(largest: float, smallest: float) -> Iterator[float]:
    while largest > smallest:
        yield largest
        largest -= _SIZE_STEP
    yield smallest


def _wrapped(words: list[_Word], room: float) -> tuple[str, ...]:
    lines: list[str] = []
    used = 0.0
    for word, width, space in words:
        if lines and used + width <= room:
            lines[-1] += word
            used += width + space
        else:
            lines.append(word)
            used = width + space
    return tuple(line.rstrip() for line in lines)


def _balanced(words: list[_Word], lines: tuple[str, ...], narrow: float, wide: float) -> tuple[str, ...]:
    """The same number of lines, as even as they can be, so that no word stands alone."""
    while len(lines) > 1 and wide - narrow > 0.5:
        middle = (narrow + wide) / 2
        tried = _wrapped(words, middle)
        if len(tried) == len(lines):
            lines, wide = tried, middle
        else:
            narrow = middle
    return lines


def _broken(word: _Word, room: float, ems: Callable[[str], float]) -> list[_Word]:
    """A word that is wider than the line, in pieces; an accent stays with its letter."""
    text, width, space = word
    if width <= room:
        return [word]
    pieces = [""]
    for character in text:
        is_mark = unicodedata.category(character).startswith("M")
        if pieces[-1] and not is_mark and ems(pieces[-1] + character) > room:
            pieces.append("")
        pieces[-1] += character
    return [(piece, ems(piece), space if piece[-1] == " " else 0) for piece in pieces]


def _with_ellipsis(line: str, room: float, ems: Callable[[str], float]) -> str:
    while line and ems(line + ELLIPSIS) > room:
        words = _words(line)
        line = "".join(words[:-1]).rstrip() if len(words) > 1 else line[:-1]
    return line.rstrip(" ,;&-") + ELLIPSIS


def _draw_runs(
    canvas: Canvas, runs: tuple[Run, ...], style: TextStyle, size: float, x: float, baseline: float
) -> None:
    x -= size * sum(run.width for run in runs) * _ANCHORS[style.align]
    canvas.setFillColorRGB(*rgb(style.colour))
    for run in runs:
        text = canvas.beginText(round(x, 2), round(baseline, 2))
        text.setFont(run.font.fontName, size)
        if run.glyphs:
            for glyph, across, up in run.glyphs:
                text.setTextOrigin(x + across * size, baseline + up * size)
                text.textLine(glyph)
            # Shaped glyphs do not spell the text; this keeps it searchable.
            canvas.addLiteral(f"/Span <</ActualText <FEFF{run.text.encode('utf-16-be').hex()}>>> BDC")
            canvas.drawText(text)
            canvas.addLiteral("EMC")
        else:
            text.textLine(run.text)
            canvas.drawText(text)
        x += run.width * size
