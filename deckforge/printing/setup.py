"""The choices that decide where cards lie on paper. Lengths are in points."""

from dataclasses import dataclass
from enum import StrEnum

MM = 72 / 25.4


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    A3 = "a3"

    @property
    def size(self) -> tuple[float, float]:
        width, height = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}[self]
        return width * MM, height * MM


class Layout(StrEnum):
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    MANUAL = "manual"
    FOLD = "fold"
    SINGLE = "single"

    @property
    def has_two_sides(self) -> bool:
        """Whether a home printer prints on both sides of the sheet, so that they can drift apart."""
        return self not in (Layout.FOLD, Layout.SINGLE)


@dataclass(frozen=True, slots=True)
class PrintSetup:
    card_size: tuple[float, float]
    paper: Paper = Paper.A4
    layout: Layout = Layout.LONG_EDGE
    back_offset: tuple[float, float] = (0, 0)  # moves the backs right and up, as their page is shown
