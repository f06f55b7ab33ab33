"""Simulated Snippsnapper players: all equally quick, and without a plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from deckforge.snippsnapper.game import Battle, Ending, Game, GiveUp, Move, Play, deal
from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import POWER

# Without consequences every battle uses a card, so no game outlasts the pack's 135.
MAX_BATTLES = 200


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending | None  # None: stopped after MAX_BATTLES
    battles: list[Battle]
    swings: list[int]  # for each battle, the most that its monster moved one score against another
    cards_played: int
    scores: list[int]  # the youngest's, who starts, is the first


def choose_move(game: Game, luck: Random) -> Move:
    hands = game.table.hands
    if game.wanted is None:
        plain = [card for card in hands[game.starter] if card != POWER]
        return Play(game.starter, luck.choice(plain), game.word) if plain else luck.choice(game.legal_moves())
    wanted = game.wanted
    able = [seat for seat in game.active if wanted in hands[seat] or POWER in hands[seat]]
    if not able:
        return GiveUp()
    seat = luck.choice(able)
    return Play(seat, wanted if wanted in hands[seat] else POWER, game.word)


def play_game(monsters: Sequence[Monster], players: int, luck: Random) -> Outcome:
    game = Game(deal(players, monsters, luck), luck)
    swings: list[int] = []
    cards_played = 0
    while not game.ending and len(game.battles) < MAX_BATTLES:
        move = choose_move(game, luck)
        if isinstance(move, Play):
            game.apply(move)
            cards_played += 1
            if len(game.battles) > len(swings):
                swings.append(game.battles[-1].monster.points)
        elif game.table.pile[0].effect:
            before = game.scores()
            game.apply(move)
            changes = [now - then for now, then in zip(game.scores(), before, strict=True)]
            swings.append(max(changes) - min(changes))
        else:
            game.apply(move)
            swings.append(0)
    return Outcome(game.ending, game.battles, swings, cards_played, game.scores())
