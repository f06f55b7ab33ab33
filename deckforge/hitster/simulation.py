"""Simulated Hitster players, at the Original level, on the scorer's engine."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from deckforge.hitster.game import Ending, Game, Phase
from deckforge.hitster.moves import Buy, Challenge, Deal, Draw, Named, Place, Reveal, Skip
from deckforge.hitster.rules import CARD_PRICE, Player, Setup

KNOWS_SONG = 0.25  # the chance that a player can name a song
KNOWN_ERROR = 4  # standard deviation, in years, of the guess at a known song
UNKNOWN_ERROR = 10
TIGHT_GAP = 3  # a gap of at most this many years is not worth a blind guess


@dataclass(slots=True)
class Outcome:
    cards_used: int = 0
    turns: int = 0
    misplaced: int = 0
    equal_years: int = 0  # turns on which the card's year was on the timeline already
    ran_out: bool = False
    winners: tuple[int, ...] = ()  # the first player is 0


def play_game(years: Sequence[int], players: int, luck: Random) -> Outcome:
    seats = tuple(Player(f"Player {number + 1}") for number in range(players))
    game = Game(Setup(seats, deck_size=len(years)))
    outcome = Outcome()
    pile = _pile(years, luck, outcome)
    for _ in seats:
        game.apply(Deal(next(pile)))
    while game.ending is None:
        if game.tokens[game.active] >= CARD_PRICE:
            game.apply(Buy(game.active, next(pile)))
        else:
            _play_card(game, next(pile), luck, outcome)
    outcome.turns, outcome.winners = game.turns, game.winners
    outcome.ran_out = game.ending is Ending.DECK_EMPTY
    return outcome


def _pile(years: Sequence[int], luck: Random, outcome: Outcome) -> Iterator[int]:
    """Shuffles as it deals, so that a large deck costs no more than the cards used."""
    left = list(years)
    while left:
        position = luck.randrange(len(left))
        left[position], left[-1] = left[-1], left[position]
        outcome.cards_used += 1
        yield left.pop()


def _play_card(game: Game, year: int, luck: Random, outcome: Outcome) -> None:
    game.apply(Draw())
    timeline = game.timelines[game.active]
    knows = luck.random() < KNOWS_SONG
    gap = bisect(timeline, luck.gauss(year, KNOWN_ERROR if knows else UNKNOWN_ERROR))
    is_tight = 0 < gap < len(timeline) and timeline[gap] - timeline[gap - 1] <= TIGHT_GAP
    if is_tight and not knows and not game.objection(Skip()):
        game.apply(Skip())
        return
    game.apply(Place(gap))
    _challenge(game, year, luck)
    game.apply(Reveal(year))
    if game.phase is Phase.NAMING:
        game.apply(Named(knows))
    assert game.verdict is not None
    right_gaps = game.verdict.right_gaps
    outcome.misplaced += gap not in right_gaps
    outcome.equal_years += len(right_gaps) > 1


def _challenge(game: Game, year: int, luck: Random) -> None:
    callers = [
        player
        for player, tokens in enumerate(game.tokens)
        if tokens and player != game.active and luck.random() < KNOWS_SONG
    ]
    luck.shuffle(callers)
    for player in callers:
        gap = bisect(game.contested, luck.gauss(year, KNOWN_ERROR))
        if gap in game.free_gaps():
            game.apply(Challenge(player, gap))
