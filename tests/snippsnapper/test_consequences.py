import pytest

from deckforge.snippsnapper.game import GiveUp
from deckforge.snippsnapper.pack import POWER
from tests.snippsnapper.layouts import cards, laid_out, play

HANDS = ("r1 g1 g2", "r2 y3 y8 P b13", "b1 b2 b3 b4 b5 b6", "g5 g6", "y1")
CAUGHT = ([10, 15, 5], [40, 30], [50], [], [20])


def after(effect):
    """Seat 0 opens and seat 1 turns the monster over. The hands then hold 2, 4, 6, 2 and 1 cards."""
    return play(laid_out(*HANDS, effect=effect, caught=CAUGHT), "0 r1", "1 r2", "-")


@pytest.mark.parametrize(
    ("effect", "sizes"),
    [
        ("", [2, 4, 6, 2, 1]),
        ("you give 2 cards to left", [2, 2, 8, 2, 1]),
        ("you take 1 card from right", [1, 5, 6, 2, 1]),
        ("you give 1 card to others", [2, 1, 7, 3, 2]),
        ("others give 1 card to you", [1, 7, 5, 1, 1]),
        ("everyone gives 1 card to youngest", [5, 3, 5, 1, 1]),
        ("most cards gives 3 cards to fewest cards", [2, 4, 3, 2, 4]),
        ("others discard 1 card", [1, 4, 5, 1, 1]),
        ("everyone discards all cards keeping 3", [2, 3, 3, 2, 1]),
        ("you draw 5 cards", [2, 6, 6, 2, 1]),
        ("you swap 3 cards with right", [2, 4, 6, 2, 1]),
        ("you swap hands with oldest", [2, 6, 4, 2, 1]),
        ("everyone passes 1 card left", [1, 4, 6, 2, 2]),
        ("everyone passes hands left", [1, 2, 4, 6, 2]),
        ("everyone passes hands right", [4, 6, 2, 1, 2]),
        ("everyone redeals", [3, 3, 3, 3, 3]),
        ("you discard 1 green card otherwise you draw 1 card", [2, 5, 6, 2, 1]),
        ("you discard 1 yellow card otherwise you draw 1 card", [2, 3, 6, 2, 1]),
        ("you discard 1 blue card otherwise you draw 1 card otherwise you draw 2 cards", [2, 3, 6, 2, 1]),
        ("most cards discards 4 cards; most cards discards 1 card", [2, 4, 1, 2, 1]),
    ],
)
def test_playing_cards_move(effect, sizes):
    assert [len(hand) for hand in after(effect).table.hands] == sizes


@pytest.mark.parametrize(
    ("which", "left"),
    [
        ("1 highest card", "y3 y8 P"),
        ("1 lowest card", "y8 P b13"),
        ("all yellow cards keeping 1", "P b13"),
        ("3 odd cards", "y8 P"),
        ("3 even cards", "y3 P b13"),
        ("2 power cards", "y3 y8 b13"),
        ("1 highest yellow card", "y3 P b13"),
    ],
)
def test_the_named_cards_are_the_ones_that_go(which, left):
    assert after(f"you discard {which}").table.hands[1] == cards(left)


def test_a_passed_card_travels_one_seat():
    hands = after("everyone passes 1 power card left").table.hands
    assert [POWER in hand for hand in hands] == [False, False, True, False, False]


def test_a_swap_exchanges_equally_many():
    hands = after("you swap 2 highest cards with fewest cards").table.hands
    assert (hands[1], hands[4]) == (cards("y3 y8 P y1"), cards("b13"))


@pytest.mark.parametrize(
    ("effect", "points", "pile"),
    [
        ("you discard 1 lowest battle card", [30, 40, 50, 0, 20], [15, 25, 35, 30, 20]),
        ("oldest discards all battle cards", [30, 70, 0, 0, 20], [15, 25, 35, 50, 20]),
        ("fewest points draws 2 battle cards", [30, 70, 50, 40, 20], [35, 20]),
        ("everyone draws 1 battle card", [30, 85, 75, 35, 20], [20]),
        ("most points gives 1 highest battle card to left", [30, 30, 90, 0, 20], [15, 25, 35, 20]),
        ("most battle cards gives all battle cards to fewest battle cards", [0, 70, 50, 30, 20], None),
        ("you swap 1 lowest battle card with left", [30, 90, 30, 0, 20], None),
        ("you swap 1 battle card with fewest points", [30, 70, 50, 0, 20], None),
    ],
)
def test_battle_cards_move(effect, points, pile):
    table = after(effect).table
    assert [sum(table.points(seat)) for seat in range(5)] == points
    assert [monster.points for monster in table.pile] == (pile or [15, 25, 35, 20])


@pytest.mark.parametrize(
    ("who", "seats"),
    [
        ("you", {1}),
        ("left", {2}),
        ("right", {0}),
        ("opposite", {3, 4}),
        ("starter", {0}),
        ("youngest", {0}),
        ("oldest", {2}),
        ("chosen", {0, 2, 3, 4}),
        ("anyone", {0, 1, 2, 3, 4}),
    ],
)
def test_who_is_meant(who, seats):
    starters = set()
    for seed in range(60):
        game = laid_out(*HANDS, effect=f"{who} starts", seed=seed)
        starters.add(play(game, "0 r1", "1 r2", "-").starter)
    assert starters == seats


def test_who_sits_out_misses_one_battle_and_its_start():
    game = after("you sit out")
    assert game.starter == 2
    play(game, "2 b6")
    assert game.legal_moves() == [GiveUp()]  # only seat 1 holds a power card
    play(game, "-")
    assert 1 in game.active


def test_if_all_sit_out_all_play():
    effect = "you sit out; left sits out; right sits out; opposite sits out"
    game = play(laid_out("r1 b9", "b1", "b2", "b3", effect=effect), "0 r1", "-")
    assert game.active == [0, 1, 2, 3]
