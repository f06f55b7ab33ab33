"""Reads the monsters that a player caught: points or, with a deck, names."""

import re
from collections import Counter
from collections.abc import Sequence

from deckforge.illegal_move import IllegalMove
from deckforge.scoring.names import matches, split_list, whole_number
from deckforge.snippsnapper.scoring import Catch
from deckforge.terminal_text import listing, quoted

_MOST_POINTS = 999
_NOTHING = ("0", "none", "-")


def read_catches(typed: str, deck: Sequence[Catch]) -> tuple[Catch, ...]:
    if typed.casefold() in _NOTHING:
        return ()
    if re.fullmatch(r"[\d ]+", typed):
        parts = typed.split()
    elif any(monster.name.casefold() == typed.casefold() for monster in deck):
        parts = [typed]
    else:
        parts = [piece for part in typed.split("+") for piece in _pieces(part.strip(), deck)]
    return tuple(_catch(part, deck) for part in parts or [typed])


def check_against_deck(caught: Sequence[Catch], deck: Sequence[Catch]) -> None:
    """Points alone can also show that a monster is counted twice."""
    in_deck = Counter(monster.points for monster in deck)
    for points, times in Counter(catch.points for catch in caught).items():
        if not in_deck[points]:
            raise IllegalMove(f"No monster in this deck is worth {points}. Type each one, with + between.")
        if times > in_deck[points]:
            raise IllegalMove(
                f"That makes {times} monsters worth {points}, but the deck has {in_deck[points]} (S4)."
            )


def _pieces(part: str, deck: Sequence[Catch]) -> list[str]:
    """Commas separate too, unless one belongs to a monster's name."""
    whole = [
        monster for monster in deck if "," in part and monster.name.casefold().startswith(part.casefold())
    ]
    return [part] if whole else split_list(part)


def _catch(part: str, deck: Sequence[Catch]) -> Catch:
    if (points := whole_number(part)) is not None:
        if points > _MOST_POINTS or not (points or deck):
            raise IllegalMove(f"No monster is worth {points}. Type each one, with + between: 20+35+10")
        return Catch(points)
    if not deck:
        raise IllegalMove(f"{quoted(part)} is not points. Type them like 20+35+10, or 0 for none.")
    found = [deck[index] for index in matches(part, [monster.name for monster in deck])]
    if not found:
        raise IllegalMove(f"No monster is called {quoted(part)}. Type names or points, with + between.")
    if len(set(found)) > 1:
        names = [monster.name for monster in found]
        some = names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} others"]
        raise IllegalMove(f"{quoted(part)} could be {listing(some, 'or')}. Type more, or its points.")
    return found[0]
