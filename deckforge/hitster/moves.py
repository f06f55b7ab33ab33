"""Everything that can happen in a game of Hitster.

The pile lies on the table, so a card enters the game through the move that takes it. A `code` is
optional, and lets the game refuse a card that was played before. Players and gaps count from 0.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Deal:
    """The next player without a starting card gets this one (H2)."""

    year: int
    code: str = ""


@dataclass(frozen=True, slots=True)
class Draw:
    """The DJ plays the top card (H3)."""

    code: str = ""


@dataclass(frozen=True, slots=True)
class Skip:
    """H7."""


@dataclass(frozen=True, slots=True)
class Place:
    """H4."""

    gap: int


@dataclass(frozen=True, slots=True)
class Challenge:
    """H8. The order of these moves is the calling order."""

    player: int
    gap: int


@dataclass(frozen=True, slots=True)
class Reveal:
    """The card is turned over."""

    year: int


@dataclass(frozen=True, slots=True)
class Named:
    """Whether `Game.judged` named title and artist and, as an Expert, the exact year."""

    correct: bool


@dataclass(frozen=True, slots=True)
class Buy:
    """H9. Without a year it stands for any purchase, as in `Game.legal_moves`."""

    player: int
    year: int = 0
    code: str = ""


@dataclass(frozen=True, slots=True)
class MixIn:
    """The pile turns out to hold cards from another deck, so its size is no longer known."""


@dataclass(frozen=True, slots=True)
class RunOut:
    """The table says that the pile is empty (H17)."""


Move = Deal | Draw | Skip | Place | Challenge | Reveal | Named | Buy | MixIn | RunOut
