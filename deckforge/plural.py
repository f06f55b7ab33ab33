"""Several things in a message: a number with its noun, or the first few by name."""

from collections.abc import Sequence


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some_of(names: Sequence[str], most: int = 10) -> str:
    rest = len(names) - most
    return "; ".join(names[:most]) + (f"; and {rest:,} more" if rest > 0 else "")
