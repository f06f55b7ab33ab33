"""Thousands of seeded games of random legal moves, checked after every move."""

import random
from collections import Counter
from dataclasses import replace

from deckforge.hitster.game import Ending, Game, Phase
from deckforge.hitster.moves import Buy, Deal, Draw, Reveal, Skip
from deckforge.hitster.rules import Level, Player, Setup

GAMES = 2000


def random_setup(chance):
    size = chance.randint(7, 40)
    if chance.random() < 0.25:
        return Setup((Player("Team"),), chance.choice([3, 10, None]), True, chance.randint(1, 5), size)
    players = tuple(Player(f"P{n}", chance.choice(list(Level))) for n in range(chance.randint(2, 6)))
    return Setup(players, chance.choice([2, 4, 10]), deck_size=size)


def play_at_random(seed):
    chance = random.Random(seed)
    game = Game(random_setup(chance))
    deck = [chance.randint(1980, 1988) for _ in range(game.setup.deck_size)]  # many equal years
    pile, held, out, moves = list(deck), [], [], []
    while game.phase is not Phase.OVER:
        choices = game.legal_moves()
        if game.phase is Phase.DEAL:
            choices = [Deal(pile.pop())]
        elif game.phase in (Phase.DRAW, Phase.REVEAL):
            choices += [Draw() if game.phase is Phase.DRAW else Reveal(held[0])] * 3
        move, turns = chance.choice(choices), game.turns
        if isinstance(move, Buy):
            move = replace(move, year=pile.pop())
        game.apply(move)
        moves.append(move)
        if isinstance(move, Draw):
            held.append(pile.pop())
        elif isinstance(move, Skip) or (game.turns > turns and game.verdict.taker is None):
            out.append(held.pop())
        elif game.turns > turns:
            held.pop()
        on_timelines = [year for timeline in game.timelines for year in timeline]
        assert sorted(on_timelines + pile + held + out) == sorted(deck), seed
        assert game.cards_left == len(pile), seed
        assert game.discarded == len(out) + len(held) * (game.phase is Phase.OVER), seed
        assert all(0 <= tokens <= 5 for tokens in game.tokens), seed
        assert all(timeline == sorted(timeline) for timeline in game.timelines), seed
    return game, moves


def test_cards_are_conserved_tokens_bounded_timelines_sorted_and_a_replay_is_the_same():
    endings = Counter()
    for seed in range(GAMES):
        game, moves = play_at_random(seed)
        replay = Game(game.setup)
        for move in moves:
            replay.apply(move)
        assert vars(replay) == vars(game), seed
        most = max(map(len, game.timelines))
        assert all(len(game.timelines[winner]) == most for winner in game.winners), seed
        assert (most == game.setup.target) == (game.ending is Ending.TARGET), seed
        endings[game.ending] += 1
    assert min(endings[ending] for ending in Ending) > 50
