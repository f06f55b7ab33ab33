"""Where every card lies during a game of Snippsnapper."""

from collections import deque
from dataclasses import dataclass, field

from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import PlayingCard


@dataclass(slots=True)
class Table:
    """Seats are numbered from 0, and the next seat is to the left."""

    hands: list[list[PlayingCard]]
    pile: deque[Monster]  # the first is the monster in the middle
    caught: list[list[Monster]]
    played: list[PlayingCard] = field(default_factory=list)
    youngest: int = 0
    oldest: int = 1

    def seats_from(self, seat: int) -> list[int]:
        """Once round the table to the left, beginning with this seat."""
        return [*range(seat, len(self.hands)), *range(seat)]

    def points(self, seat: int) -> list[int]:
        return [monster.points for monster in self.caught[seat]]
