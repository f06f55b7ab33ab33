from pathlib import Path

import pytest

from deckforge.builds.record import read_record
from deckforge.themes import load_theme
from tests.printed_deck import songs, write_playlist


def test_settings_apply_and_flags_win(deckforge):
    write_playlist(songs(9))
    Path("deckforge.toml").write_text(
        'paper = "letter"\nlayout = "fold"\npreview = true\ncard-size = [60, 70]\n'
        '[hitster]\nplaylist = "party.csv"\nout = "deck"\nlimit = 4\nlayout = "manual"'
    )
    assert deckforge("build", "hitster", "--paper", "a3", "--no-preview").code == 0
    record = read_record(Path("deck"))
    assert (record.paper, record.layout, record.card_size_mm, len(record.printed)) == (
        "a3",
        "manual",
        (60, 70),
        4,
    )
    assert not Path("deck/preview.png").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('papr = "a4"', 'Did you mean "paper"'),
        ("[snippsnapper]\nplayer = 4", 'Did you mean "snippsnapper.players"'),
        ("[hister]\nlimit = 4", 'Did you mean "hitster"'),
        ('paper = "a5"', "letter"),
        ("limit = 0", "limit is 0"),
        ('years = "sixties"', "1960-1999"),
        ("paper = a4", "line 1"),
    ],
)
def test_a_wrong_setting_is_named_with_its_file(deckforge, text, message):
    Path("deckforge.toml").write_text(text)
    outcome = deckforge("build", "hitster", "--playlist", "starter")
    assert outcome.code == 1
    assert "deckforge.toml" in outcome.err
    assert message in outcome.err


@pytest.mark.parametrize("theme", ["default", "rich", "mono"])
def test_init_copies_a_whole_theme(deckforge, theme):
    deckforge("init", "--theme", theme)
    copy, shipped = load_theme("templates/my-theme.toml"), load_theme(theme)
    assert (copy.fonts, copy.hitster, copy.snippsnapper) == (
        shipped.fonts,
        shipped.hitster,
        shipped.snippsnapper,
    )


def test_init_never_overwrites_and_its_copies_build(deckforge):
    deckforge("init")
    write_playlist(songs(2), "sources/starter.csv")
    assert "Kept your sources/starter.csv" in deckforge("init").out
    assert "2 cards" in deckforge("build", "hitster").out
    assert "189 cards" in deckforge("build", "snippsnapper").out
