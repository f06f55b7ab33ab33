"""A whole game of Snippsnapper (S3, S6-S11, S14-S17): a state, its legal moves, and `apply`. No I/O."""

from collections import deque
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from random import Random
from typing import NamedTuple

from deckforge.illegal_move import IllegalMove
from deckforge.snippsnapper.consequences import Consequence
from deckforge.snippsnapper.effects import parse_effect
from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import POWER, SPELL, PlayingCard, card_after, pack_for
from deckforge.snippsnapper.scoring import check_player_count, score
from deckforge.snippsnapper.table import Table

_effects_of = cache(parse_effect)


class Play(NamedTuple):
    seat: int
    card: PlayingCard
    word: str
    named: PlayingCard | None = None  # what a power card that opens a battle stands for


class GiveUp(NamedTuple):
    """Nobody goes on, and the monster wins."""


Move = Play | GiveUp


class Ending(StrEnum):
    FERDIG = "ferdig"
    NO_MONSTERS = "no monsters"  # only a short pile, or one that effects have emptied, ends this way


class Battle(NamedTuple):
    """A battle that is over."""

    monster: Monster
    seat: int  # who played last
    caught: bool


def deal(players: int, monsters: Sequence[Monster], luck: Random) -> Table:
    """S6. The youngest sits in seat 0; luck seats the oldest and the dealer, and so the odd cards."""
    check_player_count(players)
    cards = pack_for(players)
    luck.shuffle(cards)
    first = luck.randrange(players)
    return Table(
        hands=[cards[(seat - first) % players :: players] for seat in range(players)],
        pile=deque(luck.sample(monsters, len(monsters))),
        caught=[[] for _ in range(players)],
        oldest=luck.randrange(1, players),
    )


class Game:
    """The same table, luck and moves give the same game. Only consequences draw on `luck`."""

    def __init__(self, table: Table, luck: Random) -> None:
        self.table = table
        self.battles: list[Battle] = []
        self.ending: Ending | None = None
        self.starter = table.youngest  # S6
        self.wanted: PlayingCard | None = None  # None until the battle is opened
        self.words_said = 0
        self.active: list[int] = []  # the seats that do not sit this battle out
        self._luck = luck
        self._last_seat = self.starter
        self._begin_battle(self.starter, set())

    @property
    def word(self) -> str:
        return SPELL[self.words_said]

    def legal_moves(self) -> list[Move]:
        if self.ending:
            return []
        hands = self.table.hands
        if self.wanted is None:
            if plain := [card for card in dict.fromkeys(hands[self.starter]) if card != POWER]:
                return [Play(self.starter, card, self.word) for card in plain]
            return [Play(self.starter, POWER, self.word, card) for card in self._nameable_cards()]
        moves: list[Move] = [Play(seat, self.wanted, self.word) for seat in self.holders(self.wanted)]
        if not moves:
            moves.append(GiveUp())  # S16: a power card may be held back
        return moves + [Play(seat, POWER, self.word) for seat in self.holders(POWER)]

    def holders(self, card: PlayingCard) -> list[int]:
        hands = self.table.hands
        return [seat for seat in self.active if card in hands[seat]]

    def scores(self) -> list[int]:
        """S12, as if the game stopped now."""
        return [score(self.table.points(seat), len(hand)) for seat, hand in enumerate(self.table.hands)]

    def apply(self, move: Move) -> None:
        """Make the move, or raise IllegalMove and change nothing: S8's card is back in its hand."""
        if self.ending:
            raise IllegalMove("The game is over (S11).")
        if isinstance(move, Play):
            self._play(move.seat, move.card, self._counts_as(move))
        elif self.wanted is None:
            raise IllegalMove("The starter must open the battle first (S7).")
        elif self.holders(self.wanted):
            raise IllegalMove(f"Someone holds the {self.wanted}, so the monster has not won (S10).")
        else:
            self._monster_wins()

    def _counts_as(self, play: Play) -> PlayingCard:
        """The colour and number that the card has on the table (S14), if it may be played."""
        if play.seat not in self.active:
            raise IllegalMove("That player is not in this battle.")
        hand = self.table.hands[play.seat]
        if play.card not in hand:
            raise IllegalMove(f"That player holds no {play.card}.")
        if play.word != self.word:
            raise IllegalMove(f'The word is "{self.word}!": take the card back (S8).')
        if self.wanted is not None:
            if play.card not in (self.wanted, POWER):
                raise IllegalMove(f"The next card is the {self.wanted}: take the card back (S8).")
            return self.wanted
        if play.seat != self.starter:
            raise IllegalMove("Only the starter opens a battle (S7).")
        if play.card != POWER:
            return play.card
        if _has_plain_card(hand):
            raise IllegalMove("A power card cannot start a battle (S3).")
        if play.named is None or play.named not in self._nameable_cards():
            raise IllegalMove("Name a card of this pack for the power card to stand for (S15).")
        return play.named

    def _nameable_cards(self) -> list[PlayingCard]:
        return [card for card in dict.fromkeys(pack_for(len(self.table.hands))) if card != POWER]

    def _play(self, seat: int, card: PlayingCard, counts_as: PlayingCard) -> None:
        hand = self.table.hands[seat]
        hand.remove(card)
        self.table.played.append(card)
        self._last_seat = seat
        if hand and self.words_said + 1 < len(SPELL):
            self.words_said += 1
            self.wanted = card_after(counts_as)
            return
        monster = self.table.pile.popleft()  # S9 and S11
        self.table.caught[seat].append(monster)
        self.battles.append(Battle(monster, seat, caught=True))
        if hand:
            self._begin_battle(seat, set())
        else:
            self.ending = Ending.FERDIG

    def _monster_wins(self) -> None:
        """S10."""
        monster = self.table.pile.popleft()
        consequence = Consequence(self.table, self._last_seat, self.starter, self._luck)
        consequence.obey(_effects_of(monster.effect))
        self.table.pile.append(monster)
        self.battles.append(Battle(monster, self._last_seat, caught=False))
        self._begin_battle(consequence.next_starter, consequence.sitting_out)

    def _begin_battle(self, starter: int, sitting_out: set[int]) -> None:
        hands = self.table.hands
        seats = self.table.seats_from(starter)
        # If effects send everyone out, somebody must still play.
        self.active = [seat for seat in seats if seat not in sitting_out] or seats
        self.starter = self.active[0]
        if any(_has_plain_card(hands[seat]) for seat in self.active):  # S15, with S3's last card
            self.starter = next(
                seat for seat in self.active if len(hands[seat]) == 1 or _has_plain_card(hands[seat])
            )
        self.wanted = None
        self.words_said = 0
        if not self.table.pile:
            self.ending = Ending.NO_MONSTERS


def _has_plain_card(hand: list[PlayingCard]) -> bool:
    return hand.count(POWER) < len(hand)
