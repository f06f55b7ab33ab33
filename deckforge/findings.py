"""What a check has to say about a deck."""

from dataclasses import dataclass
from enum import StrEnum


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True, slots=True)
class Finding:
    id: str  # stable, such as "year-missing": scripts match on it
    severity: Severity
    where: str  # the file and row, or the card
    rule: str  # an id from docs/rules.md, such as "H1"
    problem: str
    advice: str
