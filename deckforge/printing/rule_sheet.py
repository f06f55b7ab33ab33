"""The frame of a game's rule sheet: its title, two columns of rules, and tools for its pictures."""

import io
import tomllib
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from deckforge.errors import DeckforgeError
from deckforge.printing.colours import WHITE, contrast, rgb
from deckforge.printing.document import new_canvas
from deckforge.printing.rule_sheet_text import (
    HEADING_SCALE,
    HOUSE_INDENT,
    LEADING,
    Block,
    blocks_of,
    column_height,
    two_columns,
    wrap,
)
from deckforge.printing.setup import MM
from deckforge.printing.text import TextStyle, draw_line
from deckforge.resources import TEMPLATES

RULE_TEXTS = TEMPLATES / "rules"
INK, GREY = "#000000", "#808080"
CAPTION_SIZE = 9.5
_MARGIN, _GUTTER = 14 * MM, 7 * MM
_BODY_SIZES = [size / 2 for size in range(24, 9, -1)]  # a theme's own font may be a wide one


def readable(colour: str) -> str:
    """The colour if it shows on white paper: a theme's colours are chosen for its cards."""
    return colour if contrast(colour, WHITE) >= 3 else INK


def rule_text(game: str, lang: str) -> dict[str, Any]:
    files = {path.suffixes[0][1:]: path for path in RULE_TEXTS.glob(f"{game}.*.toml")}
    if lang not in files:
        raise DeckforgeError(f'There are no rules in "{lang}". Choose --lang {" or ".join(sorted(files))}.')
    return tomllib.loads(files[lang].read_text(encoding="utf-8"))


class RuleSheet:
    """Filled from the top down: `y` is how far the page is used. Two fonts keep the file small."""

    def __init__(
        self, text: Mapping[str, Any], paper: tuple[float, float], body: str, strong: str, accent: str
    ) -> None:
        self.text, self.accent = text, readable(accent)
        self._body, self._strong = body, strong
        self._buffer = io.BytesIO()
        self.canvas = new_canvas(self._buffer, paper, text["title"])
        self.canvas.setViewerPreference("Duplex", "Simplex")  # the second page is cut up or written on
        self.left, self.right, self.width = _MARGIN, paper[0] - _MARGIN, paper[0] - 2 * _MARGIN
        self.top = self.y = paper[1] - _MARGIN
        self.bottom = _MARGIN + 6 * MM

    def write(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        *,
        strong: bool = False,
        colour: str = INK,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        style = TextStyle(self._strong if strong else self._body, size, colour=colour, align=align)
        draw_line(self.canvas, text, style, x, baseline)

    def pen(self, colour: str, width: float, fill: str = WHITE) -> None:
        self.canvas.setStrokeColorRGB(*rgb(colour))
        self.canvas.setFillColorRGB(*rgb(fill))
        self.canvas.setLineWidth(width)

    def title(self) -> None:
        self.write(self.text["title"], self.left, self.y - 22, 30, strong=True, colour=self.accent)
        self.write(self.text["tagline"], self.left, self.y - 41, 11)
        self.pen(self.accent, 1.2)
        self.canvas.line(self.left, self.y - 50, self.right, self.y - 50)
        self.y -= 59

    def heading(self, text: str) -> None:
        self.write(text, self.left, self.y - 14, 15, strong=True, colour=self.accent)
        self.y -= 21

    def caption(self, text: str, left: float, top: float, width: float) -> float:
        """Returns where it ends."""
        for line in wrap(text, self._body, width / CAPTION_SIZE):
            self.write(line, left, top - CAPTION_SIZE, CAPTION_SIZE)
            top -= CAPTION_SIZE * LEADING
        return top

    def rules(self, page: int, *, keep_free: float) -> None:
        """The page's sections at the largest size that leaves room below them, and the footnote."""
        width = (self.width - _GUTTER) / 2
        room = self.y - self.bottom - keep_free
        for size in _BODY_SIZES:
            blocks = blocks_of(self.text["pages"][page]["sections"], self._body, self._strong, width / size)
            columns = two_columns(blocks, room / size)
            height = size * max(map(column_height, columns))
            if height <= room:
                break
        for left, column in zip((self.left, self.right - width), columns, strict=True):
            self._column(column, left, size)
        self.y -= height
        self._house(self.left, _MARGIN, 8.5)
        self.write(self.text["house_note"], self.left + HOUSE_INDENT * 8.5, _MARGIN, 8.5)

    def example_frame(self, height: float, picture_width: float) -> None:
        """At the foot of the page, with its words to the right of the room for the picture."""
        example, left = self.text["example"], self.left + picture_width
        self.pen(self.accent, 0.8)
        self.canvas.roundRect(self.left, self.bottom, self.width, height, 8)
        self.write(example["heading"], left, self.bottom + height - 22, 12, strong=True, colour=self.accent)
        self.caption(example["caption"], left, self.bottom + height - 28, self.right - left - 8)

    def next_page(self) -> None:
        self.canvas.showPage()
        self.y = self.top

    def pdf(self) -> bytes:
        self.canvas.showPage()
        self.canvas.save()
        return self._buffer.getvalue()

    def shape(self, corners: Sequence[tuple[float, float]], colour: str) -> None:
        path = self.canvas.beginPath()
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        self.canvas.setFillColorRGB(*rgb(colour))
        self.canvas.drawPath(path, stroke=0, fill=1)

    def _column(self, blocks: Sequence[Block], left: float, size: float) -> None:
        top = self.y + blocks[0].gap_above * size
        for block in blocks:
            top -= block.gap_above * size
            if block.heading:
                large = size * HEADING_SCALE
                self.write(block.heading, left, top - large, large, strong=True, colour=self.accent)
            baseline = top - (block.heading_height + 1) * size
            if block.house:
                self._house(left, baseline, size)
            if block.lead:
                self.write(block.lead, left + block.house * HOUSE_INDENT * size, baseline, size, strong=True)
            for number, line in enumerate(block.lines):
                indent = 0 if number else block.indent * size
                self.write(line, left + indent, baseline - number * LEADING * size, size)
            top -= block.height * size

    def _house(self, left: float, baseline: float, size: float) -> None:
        half = [(0.5, 0.85), (0, 0.4), (0.15, 0.4), (0.15, 0), (0.4, 0), (0.4, 0.28)]
        outline = half + [(1 - x, y) for x, y in reversed(half)]
        self.shape([(left + x * size, baseline + y * size) for x, y in outline], self.accent)
