"""A rule sheet's sections as lines of text, and how they are shared between two columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from deckforge.printing.text import text_width

LEADING = 1.27  # this and the lengths below are in ems of the body text
HOUSE_INDENT = 1.3
HEADING_SCALE = 1.25
_PARAGRAPH_GAP, _SECTION_GAP, _HEADING_HEIGHT = 0.38, 0.6, 1.75


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, with its section's heading if it is the first."""

    heading: str
    lead: str
    house: bool
    indent: float
    lines: tuple[str, ...]

    @property
    def heading_height(self) -> float:
        return _HEADING_HEIGHT if self.heading else 0

    @property
    def gap_above(self) -> float:
        return _PARAGRAPH_GAP + (_SECTION_GAP if self.heading else 0)

    @property
    def height(self) -> float:
        return self.heading_height + len(self.lines) * LEADING


def blocks_of(sections: Sequence[Mapping[str, Any]], body: str, strong: str, width: float) -> list[Block]:
    blocks = []
    for section in sections:
        for index, paragraph in enumerate(section["paragraphs"]):
            lead, house = paragraph.get("lead", ""), paragraph.get("house", False)
            indent = HOUSE_INDENT * house + (_ems(lead, strong) + _space(body) if lead else 0)
            lines = wrap(paragraph["text"], body, width, indent)
            blocks.append(Block("" if index else section["heading"], lead, house, indent, lines))
    return blocks


def wrap(text: str, font: str, width: float, indent: float = 0) -> tuple[str, ...]:
    lines: list[list[str]] = [[]]
    used, space = indent, _space(font)
    for word in text.split():
        length = _ems(word, font)
        if lines[-1] and used + length > width:
            lines.append([])
            used = 0
        lines[-1].append(word)
        used += length + space
    return tuple(" ".join(line) for line in lines)


def column_height(blocks: Sequence[Block]) -> float:
    return sum(block.gap_above + block.height for block in blocks) - blocks[0].gap_above


def two_columns(blocks: list[Block], room: float) -> tuple[list[Block], list[Block]]:
    """As level as can be; a section is split only where it would not fit otherwise."""

    def badness(cut: int) -> tuple[bool, float]:
        height = max(column_height(blocks[:cut]), column_height(blocks[cut:]))
        return height > room or not blocks[cut].heading, height

    cut = min(range(1, len(blocks)), key=badness)
    return blocks[:cut], blocks[cut:]


@cache
def _ems(word: str, font: str) -> float:
    return text_width(word, font, 1)


def _space(font: str) -> float:
    return _ems("x x", font) - _ems("xx", font)
