"""The years to choose from, as one cell of deck.csv: `1965: single “Help!” | 1963: bootleg “Live”`."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Candidate(NamedTuple):
    year: int
    source: str


def write_candidates(candidates: Iterable[Candidate]) -> str:
    return " | ".join(f"{year}: {source.replace('|', '/')}" for year, source in candidates)


def read_candidates(cell: str) -> list[Candidate]:
    """Whatever is still readable, since the cell passes through the user's spreadsheet."""
    found = (re.fullmatch(r"([0-9]{4})\b:?\s*(.*)", part.strip(), re.DOTALL) for part in cell.split("|"))
    return [Candidate(int(match[1]), match[2]) for match in found if match]
