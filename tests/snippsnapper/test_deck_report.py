from dataclasses import replace
from random import Random

import pytest

from deckforge.snippsnapper.deck_report import score_monsters
from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS, read_monsters
from deckforge.snippsnapper.simulation import play_game
from tests.snippsnapper.layouts import herd


def marks(report):
    return {part.id: part.marks for part in report.parts}


@pytest.mark.parametrize(("players", "caught", "lost"), [(4, 15.7, 10.7), (6, 19.0, 10.7), (12, 16.8, 4.9)])
def test_without_consequences_the_figures_match_an_independent_count(players, caught, lost):
    report = score_monsters(
        "count", herd(["everyone redeals"]), players=players, games=600, consequences=False
    )
    # Each margin is about three standard errors of the difference, plus the count's rounding.
    assert report.figure("caught").value == pytest.approx(caught, abs=0.3)
    assert report.figure("monster_wins").value == pytest.approx(lost, abs=0.5)
    assert report.figure("battles").value == pytest.approx(caught + lost, abs=0.5)


def test_the_shipped_monsters_play_well_at_every_table_size():
    report = score_monsters("shipped", read_monsters(SHIPPED_MONSTERS), games=60)
    assert list(report.by_players) == [4, 5, 6, 7, 8, 9, 10, 11, 12]
    assert report.figure("ended").value == 1
    assert report.letter == "A"


def test_a_table_size_plays_the_same_games_alone_as_among_the_others():
    monsters = herd(["you draw 1 card", "chosen starts"])
    alone = score_monsters("", monsters, players=7, games=10, seed=3)
    assert alone.figures == score_monsters("", monsters, games=10, seed=3).by_players[7]
    assert alone.figures != score_monsters("", monsters, players=7, games=10, seed=4).figures


def test_a_swing_is_the_points_when_caught_and_the_cards_moved_when_not():
    outcome = play_game(herd(["you draw 1 card"], points=[35]), 4, Random(2))
    assert {
        (battle.caught, swing) for battle, swing in zip(outcome.battles, outcome.swings, strict=True)
    } == {
        (True, 35),
        (False, 10),
    }


@pytest.mark.parametrize("wild", [{"points": 300}, {"effect": "others give all battle cards to you"}])
def test_the_monster_that_swings_most_is_named(wild):
    monsters = herd()
    monsters[7] = replace(monsters[7], name="Wildling", **wild)
    report = score_monsters("", monsters, players=6, games=120)
    assert report.charts[0].bars[0].label == "Wildling"
    assert marks(report)["top_swing"] < 100
    assert any("soften the consequence of Wildling." in advice for advice in report.advice)


def test_games_that_never_end_are_stopped_and_reported():
    stuck = score_monsters(
        "",
        herd(["you draw all cards; everyone redeals; everyone discards all battle cards"]),
        players=4,
        games=10,
    )
    assert stuck.figure("ended").value < 0.5
    assert stuck.letter == "E"
    assert any("are not over" in advice for advice in stuck.advice)


def test_too_few_monsters_run_out():
    report = score_monsters("", herd(count=8), players=4, games=20)
    assert report.figure("ended").value == 0
    assert report.advice == ["The monsters run out in 20 of 20 games. Add 46 monsters to make 54."]


def test_a_favoured_starter_is_found():
    report = score_monsters("", herd(["youngest draws 1 battle card"]), players=6, games=100)
    assert report.figure("starter_advantage").low > 3
    assert any("wins too often" in advice for advice in report.advice)


def test_worthless_monsters_leave_it_all_to_the_finisher():
    report = score_monsters("", herd(points=[0]), players=5, games=30)
    assert report.figure("finisher_wins").value == 1
    assert any("more points" in advice for advice in report.advice)


def test_consequences_that_empty_the_hands_make_short_games():
    report = score_monsters("", herd(["everyone discards 9 cards"]), players=8, games=30)
    assert marks(report)["minutes"] < 60
    assert any("Games are short" in advice for advice in report.advice)
