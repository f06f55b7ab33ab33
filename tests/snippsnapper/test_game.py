from copy import deepcopy
from random import Random

import pytest

from deckforge.illegal_move import IllegalMove
from deckforge.snippsnapper.game import Ending, Game, GiveUp, Play, deal
from deckforge.snippsnapper.pack import POWER, Colour
from tests.snippsnapper.layouts import card, cards, herd, laid_out, play


def assert_refused(game, move, reason):
    before = deepcopy(game.table), game.wanted, game.word, game.starter
    assert move not in game.legal_moves()
    with pytest.raises(IllegalMove, match=reason):
        game.apply(move)
    assert (game.table, game.wanted, game.word, game.starter) == before


def test_s3_a_power_card_replaces_any_card_but_cannot_start():
    game = laid_out("P r1 b9", "P b1", "r2 b2", "b3 b4")
    assert_refused(game, Play(0, POWER, "Snipp", card("r1")), "S3")
    play(game, "0 r1", "1 P")
    assert game.wanted == card("r3")


def test_s3_a_power_card_starts_as_the_last_card():
    game = laid_out("P", "b1", "b2", "b3")
    game.apply(game.legal_moves()[0])
    assert game.ending is Ending.FERDIG
    assert game.table.points(0) == [20]


@pytest.mark.parametrize("players", range(4, 13))
def test_s6_all_cards_are_dealt_evenly_and_the_youngest_starts(players):
    table = deal(players, herd(), Random(players))
    sizes = [len(hand) for hand in table.hands]
    assert sum(sizes) == (109 if players < 6 else 135)
    assert max(sizes) - min(sizes) <= 1
    assert any(held.colour is Colour.PURPLE for hand in table.hands for held in hand) == (players >= 6)
    assert set(table.pile) == set(herd())
    assert list(table.pile) != herd()
    assert Game(table, Random(0)).starter == table.youngest != table.oldest


def test_s6_the_odd_card_does_not_always_go_to_one_seat():
    deals = [[len(hand) for hand in deal(4, herd(), Random(seed)).hands] for seed in range(40)]
    assert {sizes.index(28) for sizes in deals} == {0, 1, 2, 3}


@pytest.mark.parametrize("players", [3, 13])
def test_s6_four_to_twelve_play(players):
    with pytest.raises(IllegalMove, match="4 to 12"):
        deal(players, herd(), Random(0))


def test_s7_the_starter_opens_with_any_card_then_anyone_goes_on_past_thirteen():
    game = laid_out("r12 g5 r1", "r13 b1", "b2 b7", "r13 b3")
    assert game.legal_moves() == [Play(0, each, "Snipp") for each in cards("r12 g5 r1")]
    assert_refused(game, Play(1, card("b1"), "Snipp"), "S7")
    assert_refused(game, GiveUp(), "S7")
    play(game, "0 r12")
    assert game.legal_moves() == [Play(1, card("r13"), "Snapp"), Play(3, card("r13"), "Snapp")]
    play(game, "3 r13")
    assert game.legal_moves() == [Play(0, card("r1"), "Snurre")]


@pytest.mark.parametrize(
    "wrong",
    [Play(1, card("r3"), "Snapp"), Play(1, card("g2"), "Snapp"), Play(1, card("r2"), "Snurre")],
    ids=["number", "colour", "word"],
)
def test_s8_a_wrong_card_is_taken_back_and_its_player_may_try_again(wrong):
    game = play(laid_out("r1 b9", "r2 r3 g2", "b1", "b2"), "0 r1")
    assert_refused(game, wrong, "S8")
    play(game, "1 r2")
    assert game.table.hands[1] == cards("r3 g2")


def test_s8_a_late_card_is_taken_back():
    game = play(laid_out("r1 b9", "r2 b5", "r2 b1", "b2"), "0 r1", "1 r2")
    assert_refused(game, Play(2, card("r2"), "Snapp"), "S8")


def test_nobody_plays_a_card_that_they_do_not_hold():
    game = play(laid_out("r1 b9", "r2 b5", "b1", "b2"), "0 r1")
    assert_refused(game, Play(2, card("r2"), "Snapp"), "holds no red 2")
    assert_refused(game, Play(-3, card("r2"), "Snapp"), "not in this battle")


def test_s9_the_fifth_card_catches_the_monster_and_starts_the_next_battle():
    game = play(laid_out("r1 r4 b9", "r2 r3 b1", "r5 r6 b2", "b3"), "0 r1", "1 r2", "1 r3", "0 r4")
    assert game.word == "Korintibus"
    play(game, "2 r5")
    assert [game.table.points(seat) for seat in range(4)] == [[], [], [20], []]
    assert (game.starter, game.wanted, game.word, game.table.pile[0].points) == (2, None, "Snipp", 15)


def test_s9_a_caught_monster_has_no_consequence():
    game = laid_out("r1 r2 r3 r4 r5 b9", "b1", "b2", "b3", effect="you draw 3 cards; left starts")
    play(game, "0 r1", "0 r2", "0 r3", "0 r4", "0 r5")
    assert (game.table.hands[0], game.starter) == (cards("b9"), 0)


def test_s10_the_monster_wins_goes_under_the_pile_and_the_last_to_play_obeys_and_starts():
    game = play(laid_out("r1 b9", "r2 b1", "b2", "b3", effect="you draw 1 card"), "0 r1")
    assert_refused(game, GiveUp(), "S10")
    play(game, "1 r2", "-")
    assert [monster.points for monster in game.table.pile] == [15, 25, 35, 20]
    assert not any(game.table.caught)
    assert [len(hand) for hand in game.table.hands] == [1, 2, 1, 1]
    assert game.starter == 1


def test_s10_the_monster_may_name_another_starter():
    assert play(laid_out("r1 b9", "b1", "b2", "b3", effect="right starts"), "0 r1", "-").starter == 3


def test_s11_the_last_card_stops_the_game_at_once_and_keeps_the_monster():
    game = play(laid_out("r1 b9 P", "r2", "r3", "b3 b4"), "0 r1", "1 r2")
    assert game.ending is Ending.FERDIG
    assert game.scores() == [-20, 20, -10, -20]
    assert game.legal_moves() == []
    assert_refused(game, Play(2, card("r3"), game.word), "S11")


def test_s11_a_last_card_that_is_also_the_fifth_takes_one_monster():
    game = play(laid_out("r1 r2 r3 r4 r5", "b1", "b2", "b3"), "0 r1", "0 r2", "0 r3", "0 r4", "0 r5")
    assert (game.ending, game.table.points(0)) == (Ending.FERDIG, [20])


def test_s14_a_power_card_takes_the_place_of_its_card_and_costs_ten_in_hand():
    game = play(laid_out("g12 b9", "P P b1", "g1 b2", "g13 b3"), "0 g12", "1 P")
    assert game.wanted == card("g1")
    assert game.scores()[1] == -20


def test_s15_a_starter_with_only_power_cards_passes_the_start_to_the_left():
    assert laid_out("P P", "P P", "b2", "b3").starter == 2
    assert laid_out("P P", "P", "b2", "b3").starter == 1  # a last card may start (S3)
    game = play(laid_out("r1 b9", "b1", "b2", "r2 P P"), "0 r1", "3 r2", "-")
    assert game.starter == 0


def test_s15_with_only_power_cards_left_the_starter_opens_with_one_and_names_it():
    game = laid_out("P P", "P", "P", "P")
    assert game.starter == 0
    assert len(game.legal_moves()) == 52
    assert_refused(game, Play(0, POWER, "Snipp"), "S15")
    assert_refused(game, Play(0, POWER, "Snipp", card("p4")), "S15")  # four play without purple
    game.apply(Play(0, POWER, "Snipp", card("b4")))
    assert game.wanted == card("b5")


def test_s16_nobody_is_forced_to_play_a_power_card():
    game = play(laid_out("r1 b9", "P b1", "b2", "b3"), "0 r1")
    assert game.legal_moves() == [GiveUp(), Play(1, POWER, "Snapp")]
    play(game, "-")
    assert POWER in game.table.hands[1]


@pytest.mark.parametrize(
    "effect",
    [
        "everyone discards 9 cards",
        "everyone discards all cards",
        "everyone discards 2 cards even the last",
        "others give all cards to you",
        "you give 5 cards to others",
        "everyone passes all blue cards left",
        "you discard 1 card; you discard 1 card; you discard 1 card",
    ],
)
def test_s17_no_consequence_takes_a_last_card(effect):
    game = play(laid_out("r1 g9 g7", "b1", "b2 b7", "g3", effect=effect), "0 r1", "-")
    assert min(len(hand) for hand in game.table.hands) == 1
    assert game.ending is None


def test_a_game_without_monsters_left_stops():
    game = laid_out("r1 r2 r3 r4 r5 b9", "b1", "b2", "b3", pile=())
    play(game, "0 r1", "0 r2", "0 r3", "0 r4", "0 r5")
    assert (game.ending, game.legal_moves()) == (Ending.NO_MONSTERS, [])
