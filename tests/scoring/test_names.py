import pytest

from deckforge.illegal_move import IllegalMove
from deckforge.scoring.names import find_player, split_players

NAMES = ["Ann", "Anna", "Åse", "Asgeir", "Łukasz", "Кира", "美咲", "Bo & Cy", "İpek", "🎸", "Σοφία"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ANN", "Ann"),
        ("anna", "Anna"),
        ("å", "Åse"),
        ("ase", "Åse"),
        ("as", "Asgeir"),
        ("luk", "Łukasz"),
        ("КИ", "Кира"),
        ("美", "美咲"),
        ("cy", "Bo & Cy"),
        ("ipek", "İpek"),
        ("🎸", "🎸"),
        ("ΣΟΦΙΑ", "Σοφία"),
    ],
)
def test_names_may_be_shortened_in_any_case_and_script(typed, name):
    assert NAMES[find_player(typed, NAMES)] == name


def test_a_name_that_fits_two_players_is_not_guessed():
    with pytest.raises(IllegalMove, match="Ann or Anna"):
        find_player("an", NAMES)


@pytest.mark.parametrize(
    ("typed", "players"),
    [
        ("Mary Ann, Bo : pro,", ["Mary Ann", "Bo:pro"]),
        ("Ann Bo", ["Ann", "Bo"]),
        ("Ann & Bo", ["Ann & Bo"]),
        ("美咲、健", ["美咲", "健"]),
    ],
)
def test_lists_of_players(typed, players):
    assert split_players(typed) == players
