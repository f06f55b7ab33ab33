"""What a deck score says, and how its grade is worked out."""

from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

from deckforge.deck_score.estimates import Estimate

FULL_MARKS = 100
_LETTERS = ((90, "A"), (75, "B"), (60, "C"), (40, "D"), (0, "E"))


class Unit(StrEnum):
    NUMBER = "number"
    SHARE = "share"  # from 0 to 1
    TIMES = "times"


@dataclass(frozen=True, slots=True)
class Figure:
    id: str  # stable: scripts match on it
    label: str
    estimate: Estimate
    unit: Unit = Unit.NUMBER


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    amount: Estimate | int  # a plain number is counted, not simulated
    note: str = ""


@dataclass(frozen=True, slots=True)
class Chart:
    id: str
    title: str
    bars: list[Bar]
    unit: Unit = Unit.NUMBER
    shown: int | None = None  # a terminal shows only the first of a long list


@dataclass(frozen=True, slots=True)
class GradePart:
    """Full marks within `good`; outside it they fall evenly, to none at the ends of `bearable`."""

    id: str
    label: str
    value: float
    good: tuple[float, float]
    bearable: tuple[float, float]
    unit: Unit = Unit.NUMBER

    @property
    def too_low(self) -> bool:
        return self.value < self.good[0]

    @property
    def too_high(self) -> bool:
        return self.value > self.good[1]

    @property
    def marks(self) -> int:
        if not (self.too_low or self.too_high):
            return FULL_MARKS
        edge, end = self.good[self.too_high], self.bearable[self.too_high]
        return max(int(FULL_MARKS * (self.value - end) / (edge - end)), 0)


@dataclass(frozen=True, slots=True)
class Report:
    game: str
    deck: str
    cards: int  # songs, or monsters
    games: int  # at each table size
    seed: int
    figures: list[Figure]  # over all games
    by_players: dict[int, list[Figure]]
    charts: list[Chart]
    parts: list[GradePart]
    advice: list[str]
    assumptions: list[str]

    @property
    def marks(self) -> int:
        """Half the parts' average and half the weakest part: one bad fault spoils an evening."""
        marks = [part.marks for part in self.parts]
        return round((fmean(marks) + min(marks)) / 2)

    @property
    def letter(self) -> str:
        return next(letter for least, letter in _LETTERS if self.marks >= least)

    def figure(self, id_: str) -> Estimate:
        return next(figure.estimate for figure in self.figures if figure.id == id_)
