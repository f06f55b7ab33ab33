"""What is in the box, and how much of it a table plays with (S1-S4, S6)."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"


DOTS: dict[Colour, int] = {colour: dots for dots, colour in enumerate(Colour, start=1)}
NUMBERS = range(1, 14)
COPIES = 2
POWER_CARDS = 5
MONSTER_CARDS = 54
MIN_PLAYERS = 4
MAX_PLAYERS = 12
PLAYERS_FOR_ALL_COLOURS = 6
SPELL = ("Snipp", "Snapp", "Snurre", "Basserulle", "Korintibus")


class PlayingCard(NamedTuple):
    """A card in a hand. A power card has no colour and the number 0."""

    colour: Colour | None
    number: int

    def __str__(self) -> str:
        return f"{self.colour} {self.number}" if self.colour else "power card"


POWER = PlayingCard(None, 0)


def colours_for(players: int) -> tuple[Colour, ...]:
    """S6: a small table leaves out the last colour."""
    colours = tuple(Colour)
    return colours if players >= PLAYERS_FOR_ALL_COLOURS else colours[:-1]


def pack_for(players: int) -> list[PlayingCard]:
    """Every card that is dealt, unshuffled. S14: the power cards always stay in."""
    plain = [PlayingCard(colour, number) for colour in colours_for(players) for number in NUMBERS]
    return plain * COPIES + [POWER] * POWER_CARDS


def pack_size(players: int) -> int:
    """How many cards are dealt, power cards included."""
    return len(pack_for(players))


@cache
def card_after(card: PlayingCard) -> PlayingCard:
    """S7: the next number in that colour; after 13 comes 1."""
    return PlayingCard(card.colour, card.number % len(NUMBERS) + 1)
