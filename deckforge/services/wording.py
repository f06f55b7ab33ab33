"""Counts and lists of songs for the notices about services."""

from collections.abc import Sequence

MOST_NAMED = 10


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some_of(names: Sequence[str]) -> str:
    rest = len(names) - MOST_NAMED
    return "; ".join(names[:MOST_NAMED]) + (f"; and {rest:,} more" if rest > 0 else "")
