"""Files as version 1 of each format wrote them. They must open in every release, so never regenerate them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from deckforge import read_deck
from tests.printed_deck import answers

BUILD = ("build", "hitster", "--playlist", "party.csv", "--offline")


@pytest.fixture(autouse=True)
def stored(tmp_path, private_home):
    shutil.copytree(Path(__file__).with_name("v1"), tmp_path, dirs_exist_ok=True)
    shutil.copytree(tmp_path / "home", private_home, dirs_exist_ok=True)


def cards(folder):
    return {song.code: (song.title, song.year, song.status) for song in read_deck(Path(folder)).cards}


def test_a_built_folder_keeps_its_codes_its_correction_and_what_was_printed(deckforge):
    assert "nothing to print" in deckforge(*BUILD, "--out", "deck", "--only-changed").out
    assert deckforge(*BUILD, "--out", "deck").code == 0
    assert cards("deck") == {
        "H4HC": ("Blå måne", 1984, "given"),
        "N5JC": ("+1", 1998, "given"),
        "X5KV": ("Paper Moon", 1975, "sure"),
        "R6VW": ("Rain", 1961, "given"),
    }
    assert "1998" in answers()["https://www.deezer.com/track/2"]


def test_a_new_folder_gets_the_same_codes_the_cached_and_reviewed_years_and_the_offset(
    deckforge, private_home
):
    (private_home / "cache").mkdir()
    with closing(sqlite3.connect(private_home / "cache/lookups.sqlite")) as database:
        database.executescript(Path("lookups.sql").read_text(encoding="utf-8"))
    assert "moved by 1.5,-2 mm" in deckforge(*BUILD, "--out", "new").out
    assert cards("new") == cards("deck") | {"N5JC": ("+1", 1999, "given")}


def test_saved_games_resume(deckforge):
    def players(log):
        return json.loads(deckforge("score", "--save", log, "--json").out)["players"]

    assert [(each["timeline"], each["tokens"]) for each in players("hitster.jsonl")] == [
        ([1975, 1984], 3),
        ([1999], 5),
    ]
    assert [each["points"] for each in players("snippsnapper.jsonl")] == [55, -10, -30, 15]
