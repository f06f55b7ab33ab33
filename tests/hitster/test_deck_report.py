import re
from random import Random

import pytest

from deckforge.errors import DeckforgeError
from deckforge.hitster.deck_report import score_years
from deckforge.hitster.missing_years import in_words, years_to_add
from deckforge.hitster.simulation import play_game


def spread(first, last, songs):
    return [first + number * (last - first + 1) // songs for number in range(songs)]


def follow(advice):
    """The years that a user would add on reading the advice."""
    sentence = next(line for line in advice if line.startswith("Add about")).split(".")[0]
    added = []
    for count, era in re.findall(r"(\d+)(?: songs)? from (.+?)(?:, | and |$)", sentence):
        first, *last = map(int, re.findall(r"\d+", era))
        if era.startswith("before"):
            first, last = 1955, [first - 1]
        added += spread(first, last[0] if last else 2025 if "later" in era else first + 9, int(count))
    return added


def test_one_decade_comes_out_clearly_different_from_a_spread_deck():
    wide = score_years("wide", spread(1960, 2019, 150), games=150)
    narrow = score_years("narrow", spread(1980, 1989, 150), games=150)
    assert narrow.figure("misplaced").low > 1.5 * wide.figure("misplaced").high
    assert narrow.figure("equal_years").low > 3 * wide.figure("equal_years").high
    assert narrow.figure("cards_used").low > wide.figure("cards_used").high
    assert (wide.letter, narrow.letter) == ("A", "E")
    assert wide.advice[0].startswith("This deck plays well")
    assert any(re.match(r"Add about \d+ songs from before 1980 and", line) for line in narrow.advice)


@pytest.mark.parametrize(
    ("years", "players"),
    [
        (spread(1980, 1989, 100), 4),
        (spread(2005, 2024, 120), 3),
        (spread(1960, 2019, 30), 6),
        ([1999] * 40, 2),
    ],
    ids=["one decade", "recent", "small", "one year"],
)
def test_following_the_advice_earns_an_a(years, players):
    before = score_years("", years, players=players, games=60)
    after = score_years("", years + follow(before.advice), players=players, games=60)
    assert before.letter != "A"
    assert after.letter == "A"


def test_more_players_use_more_cards_and_run_out():
    years = spread(1960, 2019, 60)
    few, many = (score_years("", years, players=players, games=40) for players in (2, 10))
    assert (few.figure("ran_out").value, many.figure("ran_out").value) == (0, 1)
    assert few.figure("cards_used").value < 30
    assert many.figure("cards_used").value == 60


def test_in_a_deck_of_one_year_every_card_is_given_away_and_the_first_player_leads():
    report = score_years("", [1999] * 100, games=100)
    assert (report.figure("misplaced").value, report.figure("equal_years").value) == (0, 1)
    assert report.figure("first_player_advantage").low > 1.5
    assert any("Let the least experienced player begin" in line for line in report.advice)


def test_years_far_apart_are_easy():
    report = score_years("", spread(1600, 1999, 200), games=30)
    assert report.figure("equal_years").value == 0
    assert "placing is easy" in report.advice[0]


def test_the_seats_share_all_wins_and_the_decades_all_songs():
    decades, wins = score_years("", spread(1945, 1984, 80), players=5, games=30).charts
    assert sum(bar.amount.value for bar in wins.bars) == pytest.approx(1)
    assert [bar.amount for bar in decades.bars] == [10, 20, 20, 20, 10, 0, 0, 0, 0]


def test_the_seed_decides_and_the_order_of_the_rows_does_not():
    years = spread(1960, 2019, 100)
    assert score_years("", years, games=20, seed=5) == score_years("", years[::-1], games=20, seed=5)
    assert score_years("", years, games=20, seed=5).figures != score_years("", years, games=20).figures


@pytest.mark.parametrize("songs", range(5, 45, 3))
def test_a_game_never_takes_more_cards_than_the_deck_has(songs):
    for seed in range(15):
        outcome = play_game(spread(1960, 2019, songs), 4, Random(seed))
        assert outcome.cards_used == songs if outcome.ran_out else outcome.cards_used <= songs
        assert outcome.winners


def test_a_deck_too_small_for_a_turn_is_refused():
    with pytest.raises(DeckforgeError, match=r"4 players need 5 songs .* it has 4"):
        score_years("tiny", [1960, 1970, 1980, 1990])


def test_the_thinnest_decades_are_filled_first():
    years = spread(1955, 1969, 30) + spread(1980, 2025, 92)
    assert sorted(years_to_add(years, size=132, spread=False)) == list(range(1970, 1980))
    assert years_to_add(years, size=0, spread=True) == []


@pytest.mark.parametrize(
    ("added", "words"),
    [
        (spread(1955, 1979, 18), "about 20 songs from before 1980"),
        ([1975] * 51, "about 60 songs from the 1970s"),
        (
            [1955, 1975, 1985, 2021],
            "about 5 songs from before 1960, 5 from 1970 to 1989 and 5 from 2020 or later",
        ),
        (
            spread(1955, 2025, 71),
            "about 25 songs from before 1980, 20 from 1980 to 1999 and 30 from 2000 or later",
        ),
    ],
)
def test_advice_in_words(added, words):
    assert in_words(added) == words
