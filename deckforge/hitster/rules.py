"""Hitster's numbers, its levels, and what a table agrees on before the first card."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from deckforge.illegal_move import IllegalMove

TARGET = 10  # H6
MAX_TOKENS = 5  # H10
COOP_TOKENS = 5  # H12
CARD_PRICE = 3  # H9


class Level(StrEnum):
    ORIGINAL = "original"
    PRO = "pro"
    EXPERT = "expert"


STARTING_TOKENS = {Level.ORIGINAL: 2, Level.PRO: 5, Level.EXPERT: 3}


@dataclass(frozen=True, slots=True)
class Player:
    """One person or one team (H2), at a level of their own choice (H11)."""

    name: str
    level: Level = Level.ORIGINAL


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[Player, ...]  # in playing order; in co-op, the one team
    target: int | None = TARGET  # None: as many cards as possible
    coop: bool = False
    coop_tokens: int = COOP_TOKENS
    deck_size: int | None = None  # None: not known, as with the boxed game

    def __post_init__(self) -> None:
        count = len(self.players)
        if self.coop and (count != 1 or self.players[0].level is not Level.ORIGINAL):
            raise IllegalMove("Co-op is one team at the Original level, so leave the levels out (H12).")
        if not self.coop and count < 2:
            raise IllegalMove("Hitster needs two players or teams, or more. To play alone, choose co-op.")
        if not 1 <= self.coop_tokens <= COOP_TOKENS:
            raise IllegalMove(f"Co-op starts with 1 to {COOP_TOKENS} tokens (H12).")
        if self.target is None and not self.coop:
            raise IllegalMove("Only co-op can be played without a target (H12).")
        if self.target is not None and self.target < 2:
            raise IllegalMove("The target must be 2 cards or more, as the starting card counts (H13).")
        if self.deck_size is not None and self.deck_size <= count:
            raise IllegalMove(
                f"The deck is too small: the starting cards and one turn take {count + 1} cards, "
                f"and it has {self.deck_size}."
            )


def right_gaps(timeline: Sequence[int], year: int) -> range:
    """The gaps where `year` fits; 0 is before the oldest card. Equal years make several (H5, H14)."""
    return range(bisect_left(timeline, year), bisect_right(timeline, year) + 1)
