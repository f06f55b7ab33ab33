from dataclasses import replace
from pathlib import Path

import numpy
import pypdfium2
import pytest
from PIL import Image

from deckforge.errors import DeckforgeError
from deckforge.printing.fonts import _package_file
from deckforge.themes import load_theme
from tests.printed_deck import answers, songs, write_playlist


def theme(tmp_path, text, name="own.toml", encoding="utf-8"):
    (tmp_path / name).write_text(text, encoding=encoding)
    return str(tmp_path / name)


def front(deckforge, name):
    outcome = deckforge(
        "build", "hitster", "--playlist", write_playlist(songs(12)), "--out", "deck", "--theme", name
    )
    assert outcome.code == 0, outcome.err
    page = pypdfium2.PdfDocument(Path("deck/cards.pdf").read_bytes())[0]
    return numpy.asarray(page.render().to_pil().convert("RGB")).astype(int)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_theme_extends_its_base(tmp_path, encoding):
    theme(tmp_path, 'extends = "rich" # blå\r\n[hitster]\r\nyear_size = 30', "base.toml", encoding)
    own = load_theme(theme(tmp_path, 'extends = "base.toml"\n[snippsnapper.palette]\nred = "#FF0000"'))
    assert own.hitster == replace(load_theme("rich").hitster, year_size=30)
    assert own.snippsnapper.palette == load_theme().snippsnapper.palette | {"red": "#FF0000"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[hitster]\nyaer_size = 9", 'Did you mean "hitster.year_size"'),
        ("year_size = 9", 'Did you mean "hitster.year_size"'),
        ("[hister]\nyear_size = 9", 'Did you mean "hitster"'),
        ("[hitster]\ntitle_size = 5", "from 7 to"),
        ("[snippsnapper]\nbody_size = 8", "from 9 to"),
        ('[hitster]\nink = "red"', "#D6246E"),
        ('[hitster]\nback_ground = ["#FFFFFF", "#000000"]', "must be a colour"),
        ("[hitster]\ndecade_colours = []", "a list of colours"),
        ('[hitster]\nfill_answer = "yes"', "true or false"),
        ('[fonts]\nbody = "Comic Sans"', ".ttf file"),
        ('logo = "own.toml"', "PNG or JPEG"),
        ("hitster = 3", "is a section"),
        ('extends = "own.toml"', "extends itself"),
        ("[hitster]\nink = #000000", "line 2"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(DeckforgeError) as error:
        load_theme(theme(tmp_path, text))
    assert message in str(error.value)
    assert "own.toml" in str(error.value)


def test_the_shipped_themes_differ_clearly(deckforge):
    default, rich, mono = (front(deckforge, name) for name in ("default", "rich", "mono"))
    coloured = [(numpy.ptp(sheet, axis=2) > 30).mean() for sheet in (mono, default, rich)]
    assert coloured[0] == 0
    assert 0.01 < coloured[1] < 0.2
    assert coloured[2] > 0.6


def test_a_logo_and_a_font_of_ones_own_are_printed(deckforge, tmp_path):
    Image.new("RGB", (80, 40), (0, 255, 255)).save(tmp_path / "logo.png")
    (tmp_path / "own.ttf").write_bytes(
        _package_file("fontpkg_fira_sans", "files/FiraSans-Light.ttf").read_bytes()
    )
    sheet = front(deckforge, theme(tmp_path, 'logo = "logo.png"\n[fonts]\ntitle = "own.ttf"'))
    assert (sheet == (0, 255, 255)).all(axis=2).sum() > 12 * 50
    assert b"FiraSans-Light" in Path("deck/cards.pdf").read_bytes()
    assert len(answers()) == 12


def test_a_file_that_is_no_font_is_refused(deckforge, tmp_path):
    own = theme(tmp_path, '[fonts]\ntitle = "own.toml"')
    outcome = deckforge("build", "hitster", "--playlist", write_playlist(songs(1)), "--theme", own)
    assert (outcome.code, "TrueType" in outcome.err) == (1, True)


def test_a_shipped_theme_is_named_in_any_case():
    assert load_theme("Rich") == load_theme("rich")
