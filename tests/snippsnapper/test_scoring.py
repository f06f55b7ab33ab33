import random

import pytest

from deckforge.illegal_move import IllegalMove
from deckforge.snippsnapper.scoring import Catch, Result, Tournament, check_results, score, winners

NAMES = ["Ann", "Bo", "Cy", "Di"]
FINISHER = Result((Catch(20, "Otto"),), 0)


def left(cards, *caught):
    return Result(caught, cards)


def tournament(best_of, *games):
    played = Tournament(4, best_of)
    for game in games:
        played.add(game)
    return played


def test_s12_monsters_less_ten_a_card_and_most_points_wins():
    assert [score([20, 35, 10], 3), score([], 4), score([5], 0)] == [35, -40, 5]
    assert winners([35, -40, 5, 0]) == (0,)


def test_s13_most_games_make_the_champion_whatever_the_points():
    played = tournament(3, [1, 0, 0, 0], [0, 500, 0, 0])
    assert (played.over, played.champions) == (False, ())
    played.add([1, 0, 0, 0])
    assert (played.over, played.champions) == (True, (0,))


@pytest.mark.parametrize("best_of", [0, 2, 4, 7])
def test_s13_a_tournament_is_best_of_three_or_five(best_of):
    with pytest.raises(IllegalMove, match="S13"):
        Tournament(4, best_of)


def test_s18_equal_scores_share_the_win_and_each_is_credited():
    assert tournament(3, [9, 9, 1, 9]).wins == [1, 1, 0, 1]


def test_s18_a_tournament_ends_once_the_leader_cannot_be_caught():
    played = tournament(5, *[[1, 0, 0, 0]] * 3)
    assert played.champions == (0,)
    with pytest.raises(IllegalMove, match="over"):
        played.add([0, 1, 0, 0])


def test_s18_a_leader_who_can_be_drawn_level_with_plays_on():
    assert not tournament(3, [1, 1, 0, 0], [1, 0, 0, 0]).over


def test_s18_level_on_games_the_points_decide_among_the_leaders_only():
    assert tournament(3, [10, 0, 0, 9], [0, 12, 0, 9], [0, 0, 11, 9]).champions == (1,)


def test_s18_level_on_points_too_the_title_is_shared():
    assert tournament(3, [10, 0, 0, 0], [0, 10, 0, 0], [0, 0, 9, 0]).champions == (0, 1)


def test_s18_games_that_were_not_played_could_not_have_changed_the_champion():
    chance, ended_early = random.Random(1), 0
    for _ in range(3000):
        games = [[chance.randint(0, 3) + (player == 0) for player in range(4)] for _ in range(5)]
        played = Tournament(4, 5)
        while not played.over:
            played.add(games[len(played.games)])
        if len(played.games) < 5:
            ended_early += 1
            wins = [sum(game[player] == max(game) for game in games) for player in range(4)]
            assert played.champions == winners(wins)
    assert ended_early > 100


@pytest.mark.parametrize(
    ("results", "why"),
    [
        ([left(1)] * 4, "Nobody has 0"),
        ([FINISHER, left(0, Catch(5))], "Ann has 0 cards too"),
        ([left(0)], "keeps the last monster"),
        ([FINISHER, left(60), left(49)], "deck has 109"),
        ([FINISHER, left(1, Catch(20, "Otto"))], "Otto is counted twice"),
        ([FINISHER, left(1, *[Catch(5)] * 54)], "only 54"),
        ([left(-1)], "0 or more"),
    ],
)
def test_impossible_results_are_refused_as_soon_as_they_show(results, why):
    check_results(results[:-1], NAMES)
    with pytest.raises(IllegalMove, match=why):
        check_results(results, NAMES)


@pytest.mark.parametrize("players", [3, 13])
def test_four_to_twelve_play(players):
    with pytest.raises(IllegalMove, match="4 to 12"):
        Tournament(players)
