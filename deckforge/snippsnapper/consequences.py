"""Carries out a monster's effect on the table. Luck settles every choice and every tie."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from deckforge.snippsnapper.effects import Action, Cards, Effect, Who
from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import POWER, PlayingCard
from deckforge.snippsnapper.table import Table

_Card = PlayingCard | Monster
_Held = TypeVar("_Held", PlayingCard, Monster)


class Consequence:
    """One monster's win: `obey` moves the cards, and leaves `next_starter` and `sitting_out` to be read."""

    def __init__(self, table: Table, you: int, starter: int, luck: Random) -> None:
        self.next_starter = you  # S10
        self.sitting_out: set[int] = set()
        self._table = table
        self._luck = luck
        self._you = you
        self._named = {Who.STARTER: starter}

    def obey(self, effects: Sequence[Effect]) -> None:
        done = False
        for effect in effects:
            if not (effect.otherwise and done):
                done = self._carry_out(effect)

    def _carry_out(self, effect: Effect) -> bool:
        """Whether anything came of it."""
        match effect.action:
            case Action.START:
                self.next_starter = self._seat(effect.who)
            case Action.SIT_OUT:
                self.sitting_out.add(self._seat(effect.who))
            case Action.REDEAL:
                self._redeal()
            case Action.SWAP_HANDS:
                hands = self._table.hands
                ((one, other),) = self._pairs(effect)
                hands[one], hands[other] = hands[other], hands[one]
                return one != other
            case Action.PASS_HANDS:
                hands = self._table.hands.copy()
                for giver, receiver in self._pairs(effect):
                    self._table.hands[receiver] = hands[giver]
            case _:
                assert effect.cards is not None
                if effect.cards.kind == "battle":
                    pile = list(self._table.pile)
                    moved = self._move(effect, effect.cards, self._table.caught, pile, keep=0)
                    self._table.pile.clear()
                    self._table.pile.extend(pile)
                    return moved
                keep = max(effect.keep, 1)  # S17, whatever the words say
                return self._move(effect, effect.cards, self._table.hands, self._table.played, keep)
        return True

    def _move(
        self, effect: Effect, cards: Cards, holdings: list[list[_Held]], middle: list[_Held], keep: int
    ) -> bool:
        """`holdings` and `middle` are the hands and the played cards, or the catches and the pile."""
        if effect.action is Action.SWAP:
            ((one, other),) = self._pairs(effect)
            offered, returned = self._pick(holdings[one], cards), self._pick(holdings[other], cards)
            count = 0 if one == other else min(len(offered), len(returned))
            _shift(offered[:count], holdings[one], holdings[other])
            _shift(returned[:count], holdings[other], holdings[one])
            return count > 0
        if effect.action is Action.DRAW:
            routes = [(middle, holdings[seat]) for seat in self._seats(effect.who)]
            keep = 0
        elif effect.action is Action.DISCARD:
            routes = [(holdings[seat], middle) for seat in self._seats(effect.who)]
        else:
            routes = [(holdings[giver], holdings[to]) for giver, to in self._pairs(effect) if giver != to]
        # What is passed arrives only when all have passed, so that no card travels two seats.
        under_way: list[list[_Held]] = [[] for _ in routes]
        for (source, _), parcel in zip(routes, under_way, strict=True):
            from_top = source is middle and cards.kind == "battle" and not cards.order
            picked = source[: cards.count] if from_top else self._pick(source, cards)
            _shift(picked[: max(len(source) - keep, 0)], source, parcel)
        for (_, target), parcel in zip(routes, under_way, strict=True):
            target.extend(parcel)
        return any(under_way)

    def _pick(self, source: list[_Held], cards: Cards) -> list[_Held]:
        fitting = [card for card in source if _is_kind(card, cards.kind)]
        if not cards.order:
            return self._luck.sample(fitting, min(cards.count or len(fitting), len(fitting)))
        self._luck.shuffle(fitting)
        fitting.sort(key=lambda card: _rank(card, cards.order))
        return fitting[: cards.count]

    def _redeal(self) -> None:
        hands = self._table.hands
        cards = [card for hand in hands for card in hand]
        self._luck.shuffle(cards)
        for position, seat in enumerate(self._table.seats_from(self._you)):
            hands[seat] = cards[position :: len(hands)]

    def _pairs(self, effect: Effect) -> list[tuple[int, int]]:
        assert effect.other is not None
        if effect.action in (Action.PASS, Action.PASS_HANDS):
            players = len(self._table.hands)
            step = 1 if effect.other is Who.LEFT else -1
            return [(seat, (seat + step) % players) for seat in range(players)]
        return [(one, other) for one in self._seats(effect.who) for other in self._seats(effect.other)]

    def _seats(self, who: Who) -> list[int]:
        if who is Who.EVERYONE:
            return self._table.seats_from(self._you)
        if who is Who.OTHERS:
            return self._table.seats_from(self._you)[1:]
        return [self._seat(who)]

    def _seat(self, who: Who) -> int:
        if who not in self._named:
            self._named[who] = self._luck.choice(self._candidates(who))
        return self._named[who]

    def _candidates(self, who: Who) -> list[int]:
        table = self._table
        seats = table.seats_from(self._you)
        match who:
            case Who.MOST_CARDS | Who.FEWEST_CARDS:
                amounts = [len(hand) for hand in table.hands]
            case Who.MOST_BATTLE_CARDS | Who.FEWEST_BATTLE_CARDS:
                amounts = [len(monsters) for monsters in table.caught]
            case Who.MOST_POINTS | Who.FEWEST_POINTS:
                amounts = [sum(table.points(seat)) for seat in range(len(seats))]
            case _:
                return {
                    Who.YOU: [self._you],
                    Who.LEFT: [seats[1]],
                    Who.RIGHT: [seats[-1]],
                    Who.OPPOSITE: [seats[len(seats) // 2], seats[(len(seats) + 1) // 2]],
                    Who.CHOSEN: seats[1:],
                    Who.ANYONE: seats,
                    Who.YOUNGEST: [table.youngest],
                    Who.OLDEST: [table.oldest],
                }[who]
        wanted = max(amounts) if who.startswith("most") else min(amounts)
        return [seat for seat in seats if amounts[seat] == wanted]


def _shift(cards: list[_Held], source: list[_Held], target: list[_Held]) -> None:
    for card in cards:
        source.remove(card)
    target.extend(cards)


def _rank(card: _Card, order: str) -> tuple[bool, int]:
    """A power card has no number, so it comes last in either order."""
    sign = -1 if order == "highest" else 1
    return (False, sign * card.points) if isinstance(card, Monster) else (card == POWER, sign * card.number)


def _is_kind(card: _Card, kind: str) -> bool:
    if isinstance(card, Monster) or kind == "playing":
        return True
    if card == POWER:
        return kind == "power"
    return kind in (card.colour, "odd" if card.number % 2 else "even")
