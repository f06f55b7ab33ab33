from random import Random

import pytest

from deckforge.deck_score.estimates import Tally


def tally(amounts):
    counted = Tally()
    for amount in amounts:
        counted.add(*amount) if isinstance(amount, tuple) else counted.add(amount)
    return counted


def test_a_mean_has_students_interval():
    # 1 to 10: the standard error is 0.9574, and the tables give t = 2.262.
    mean = tally(range(1, 11)).mean()
    assert (mean.value, mean.low, mean.high) == pytest.approx((5.5, 3.334, 7.666), abs=0.002)


@pytest.mark.parametrize(("hits", "low", "high"), [(0, 0, 0.037), (50, 0.4038, 0.5962), (100, 0.963, 1)])
def test_a_chance_has_wilsons_interval(hits, low, high):
    chance = tally([1] * hits + [0] * (100 - hits)).chance()
    assert (chance.value, chance.low, chance.high) == pytest.approx((hits / 100, low, high), abs=0.0005)


def test_the_interval_of_a_rate_holds_the_truth_95_times_in_100_although_games_differ():
    luck = Random(0)

    def game():
        cards, miss = luck.randint(10, 30), luck.choice([0.1, 0.5])
        return sum(luck.random() < miss for _ in range(cards)), cards

    rates = [tally(game() for _ in range(40)).rate() for _ in range(600)]
    assert sum(rate.low <= 0.3 <= rate.high for rate in rates) / len(rates) == pytest.approx(0.95, abs=0.025)
