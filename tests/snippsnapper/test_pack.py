from collections import Counter

import pytest

from deckforge.snippsnapper.pack import DOTS, POWER, Colour, card_after, colours_for, pack_for, pack_size
from tests.snippsnapper.layouts import card


def test_s1_five_colours_one_to_thirteen_twice_and_s3_five_power_cards():
    counts = Counter(pack_for(6))
    assert counts.pop(POWER) == 5
    assert counts == {(colour, number): 2 for colour in Colour for number in range(1, 14)}
    assert counts.total() == 130


def test_s2_each_colour_has_its_own_dots():
    assert sorted(DOTS[colour] for colour in Colour) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("players", "colours", "size"), [(4, 4, 109), (5, 4, 109), (6, 5, 135), (12, 5, 135)]
)
def test_s6_a_small_table_drops_a_colour_and_s14_keeps_the_power_cards(players, colours, size):
    assert len(colours_for(players)) == colours
    assert pack_size(players) == size
    assert pack_for(players).count(POWER) == 5


def test_s7_after_thirteen_comes_one():
    assert card_after(card("g12")) == card("g13")
    assert card_after(card("g13")) == card("g1")
