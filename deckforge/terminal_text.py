"""Text for an 80-column terminal, where some letters take two columns and some none."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

WIDTH = 79


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
        if unicodedata.category(letter) not in ("Mn", "Me", "Cf")
    )


def pad(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def flow(start: str, pieces: Iterable[str], indent: int, width: int = WIDTH) -> list[str]:
    """`start` and then the pieces with spaces between, going on at `indent` when a line is full."""
    lines, gap = [start], ""
    for piece in pieces:
        if lines[-1].strip() and columns(lines[-1] + gap + piece) > width:
            lines.append(" " * indent + piece)
        else:
            lines[-1] += gap + piece
        gap = " "
    return lines


def wrap(line: str, width: int = WIDTH) -> list[str]:
    """A long word, such as a path, stays whole so that it can be copied; the terminal folds it."""
    if columns(line) <= width:
        return [line]
    indent = len(line) - len(line.lstrip(" "))
    words = (piece for word in line.split() for piece in _unspaced_runs(word, width - indent - 2))
    return flow(" " * indent, words, indent + 2, width)


def table(rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """Aligned columns: the first `left` of them to the left, and the numbers after them to the right."""
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    return [
        "  "
        + "  ".join(
            pad(cell, width) if index < left else " " * (width - columns(cell)) + cell
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def listing(things: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(things[:-1])} {word} {things[-1]}" if len(things) > 1 else "".join(things)


def quoted(typed: str) -> str:
    return f'"{typed if len(typed) <= 24 else typed[:21] + "..."}"'


def _unspaced_runs(word: str, width: int) -> Iterator[str]:
    """Japanese and Chinese have no spaces to break at."""
    step = len(word) if columns(word) <= max(width, len(word)) else width // 2
    return (word[start : start + step] for start in range(0, len(word), step))
