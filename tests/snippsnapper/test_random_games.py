"""Thousands of seeded games of random legal moves, with effects drawn from the whole vocabulary."""

from collections import Counter
from contextlib import suppress
from itertools import chain
from random import Random

import pytest

from deckforge.illegal_move import IllegalMove
from deckforge.snippsnapper.effects import Action, Who, can_take_last_card, parse_effect
from deckforge.snippsnapper.game import Ending, Game, GiveUp, Play, deal
from deckforge.snippsnapper.pack import POWER, SPELL, pack_for
from tests.snippsnapper.layouts import herd

GAMES_AT_EACH_SIZE = 230
SENTENCES = (
    "{who} gives {cards} to {other}{limit}",
    "{who} takes {cards} from {other}{limit}",
    "{who} discards {cards}{limit}",
    "{who} draws 1 {kind} card",
    "{who} swaps {cards} with {other}",
    "{who} swaps hands with {other}",
    "everyone passes {cards} {side}{limit}",
    "everyone passes hands {side}",
    "everyone redeals",
    "{who} starts",
    "{who} sits out",
)


def random_effects(count, luck):
    def sentence():
        kind = luck.choice(["", "", "battle", "battle", "power", "red", "odd", "even"])
        return luck.choice(SENTENCES).format(
            who=luck.choice(list(Who)),
            other=luck.choice(list(Who)),
            kind=kind,
            cards=f"{luck.choice([1, 2, 5, 'all'])} {luck.choice(['', 'highest', 'lowest'])} {kind} cards",
            side=luck.choice(["left", "right"]),
            limit=luck.choice(["", " even the last", " keeping 2"]),
        )

    effects = []
    while len(effects) < count:
        text = luck.choice(["; ", " otherwise "]).join(sentence() for _ in range(luck.randint(1, 3)))
        with suppress(ValueError):
            parse_effect(text)
            effects.append(text)
    return effects


EFFECTS = random_effects(1000, Random(0))


def start(players, seed):
    luck = Random(f"{players}/{seed}")
    monsters = herd(luck.sample(EFFECTS, 54))
    return Game(deal(players, monsters, luck), luck), monsters


def test_the_random_effects_use_every_action_and_some_break_s17():
    parsed = [parse_effect(text) for text in EFFECTS]
    assert {effect.action for effects in parsed for effect in effects} == set(Action)
    assert sum(map(can_take_last_card, parsed)) > 100


@pytest.mark.parametrize("players", range(4, 13))
def test_cards_and_monsters_are_conserved_and_only_a_played_card_ends_the_game(players):
    pack = Counter(pack_for(players))
    chooser = Random(players)
    for seed in range(GAMES_AT_EACH_SIZE):
        game, monsters = start(players, seed)
        table = game.table
        for _ in range(2000):
            move = chooser.choice(game.legal_moves())
            game.apply(move)
            if isinstance(move, GiveUp) or game.ending:
                assert Counter(chain(table.played, *table.hands)).items() == pack.items()
                assert sorted(map(id, chain(table.pile, *table.caught))) == sorted(map(id, monsters))
            if game.ending:
                break
            assert all(table.hands)  # S17
        assert game.ending is Ending.FERDIG
        assert [seat for seat, hand in enumerate(table.hands) if not hand] == [move.seat]
        assert table.caught[move.seat][-1] is game.battles[-1].monster


@pytest.mark.parametrize("players", [4, 7, 12])
def test_replaying_the_moves_gives_the_same_game(players):
    chooser = Random(players)
    for seed in range(20):
        game, again = start(players, seed)[0], start(players, seed)[0]
        moves = []
        while not game.ending:
            moves.append(chooser.choice(game.legal_moves()))
            game.apply(moves[-1])
        for move in moves:
            again.apply(move)
        assert (again.table, again.battles, again.ending) == (game.table, game.battles, game.ending)


@pytest.mark.parametrize("players", [4, 12])
def test_every_move_that_is_not_listed_is_refused(players):
    chooser = Random(players)
    for seed in range(5):
        game, _ = start(players, seed)
        while not game.ending:
            legal = game.legal_moves()
            tries = [GiveUp()] + [
                Play(seat, card, word)
                for seat, hand in enumerate(game.table.hands)
                for card in (POWER, game.wanted or hand[0], chooser.choice(hand))
                for word in (game.word, chooser.choice(SPELL))
            ]
            for move in tries:
                if move not in legal:
                    with pytest.raises(IllegalMove):
                        game.apply(move)
            game.apply(chooser.choice(legal))
