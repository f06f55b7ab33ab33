import pytest

from deckforge.printing.colours import contrast
from deckforge.snippsnapper import palette
from deckforge.themes import load_theme

OURS = load_theme().snippsnapper.palette
BRIGHTS = {"red": "#E53935", "yellow": "#FDD835", "green": "#43A047", "blue": "#1E88E5", "purple": "#8E24AA"}


@pytest.mark.parametrize("vision", palette.VISIONS)
@pytest.mark.parametrize("theme", ["default", "rich"])
def test_s2_the_colours_stay_apart_for_every_kind_of_vision(theme, vision):
    assert palette.closest_pair(load_theme(theme).snippsnapper.palette, vision).distance > 20


def test_everyday_brights_are_too_close_but_only_for_the_colour_blind():
    assert palette.closest_pair(BRIGHTS, "normal vision").distance > palette.SAFE_DISTANCE
    assert palette.smallest_distance(BRIGHTS).distance < palette.SAFE_DISTANCE


def test_the_closest_pair_is_named():
    closest = palette.smallest_distance(OURS | {"green": "#6B6B10"})
    assert (closest.first, closest.second, closest.vision) == ("red", "green", "deuteranopia")


def test_numbers_are_white_on_the_dark_colours():
    white = {name for name, colour in OURS.items() if palette.ink_on(colour) == "#FFFFFF"}
    assert white == {"red", "blue", "purple"}
    assert min(palette.number_contrasts(OURS).values()) >= palette.READABLE_CONTRAST


@pytest.mark.parametrize("ink", ["#1D1A2F", "#888888", "#FFFFFF"])
def test_no_theme_can_make_a_number_unreadable(ink):
    for ground in ("#" + f"{level:02X}" * 3 for level in range(256)):
        assert contrast(palette.ink_on(ground, ink), ground) >= palette.READABLE_CONTRAST
