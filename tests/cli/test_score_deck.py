import json
import os
import subprocess
import sys

import pytest

from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS

BOTH_GAMES = pytest.mark.parametrize("path", ["starter", SHIPPED_MONSTERS], ids=["hitster", "snippsnapper"])


@BOTH_GAMES
def test_the_report_fits_a_terminal_and_shows_its_workings(deckforge, path):
    result = deckforge("score", "deck", path, "--games", 10)
    assert (result.code, result.err) == (0, "")
    assert max(map(len, result.out.splitlines())) < 80
    for words in (
        "95% intervals",
        "simulation assumes",
        "Minutes are an estimate",
        "Grade ",
        "Advice",
        "███",
    ):
        assert words in result.out


def test_json_for_hitster(deckforge):
    data = json.loads(
        deckforge("score", "deck", "starter", "--json", "--games", 20, "--players", 6, "--seed", 9).out
    )
    assert [data[key] for key in ("version", "game", "players", "games", "seed")] == [
        1,
        "hitster",
        [6],
        20,
        9,
    ]
    assert set(data["figures"]) >= {
        "cards_used",
        "ran_out",
        "misplaced",
        "equal_years",
        "first_player_advantage",
    }
    assert all(figure["low"] <= figure["value"] <= figure["high"] for figure in data["figures"].values())
    assert sum(bar["value"] for bar in data["charts"]["decades"]) == data["cards"]


def test_json_for_snippsnapper_lists_every_table_size_and_monster(deckforge):
    data = json.loads(deckforge("score", "deck", SHIPPED_MONSTERS, "--json", "--games", 10).out)
    assert list(data["by_players"]) == [str(players) for players in range(4, 13)]
    assert len(data["charts"]["swing"]) == 54
    assert data["charts"]["consequence_swing"]


def test_consequences_can_be_left_out(deckforge):
    result = deckforge("score", "deck", SHIPPED_MONSTERS, "--games", 10, "--players", 4, "--no-consequences")
    assert "No consequence is played." in result.out
    assert "Consequences that swing" not in result.out


def test_notices_go_to_stderr_and_leave_the_json_whole(deckforge, tmp_path):
    rows = "".join(f"Band {n},Song {n},{1960 + n % 60}\n" for n in range(100))
    (tmp_path / "list.csv").write_text(f"artist,title,year\nAnn,Slip,19999\n{rows}")
    result = deckforge("score", "deck", "list.csv", "--json", "--games", 10)
    assert "Ann – Slip (list.csv, row 2)" in result.err
    assert json.loads(result.out)["notices"] == result.err.splitlines()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("starter", "--players", 1), "2 to 20 players"),
        (("starter", "--players", 0), "2 to 20 players"),
        ((SHIPPED_MONSTERS, "--players", 3), "4 to 12 players"),
        ((SHIPPED_MONSTERS, "--players", 13), "4 to 12 players"),
        (("starter", "--games", 0), "--games"),
        (("starter", "--no-consequences"), "a Hitster deck has none"),
    ],
)
def test_wrong_usage(deckforge, arguments, message):
    result = deckforge("score", "deck", *arguments)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_one_playlist_of_several_can_be_chosen(deckforge, tmp_path):
    rows = "".join(
        f"Band {n},Song {n},{1960 + n % 60},{'Party' if n < 90 else 'Quiet'}\n" for n in range(100)
    )
    (tmp_path / "all.csv").write_text(f"artist,title,year,playlist name\n{rows}")
    assert "--choose" in deckforge("score", "deck", "all.csv").err
    assert "90 songs" in deckforge("score", "deck", "all.csv", "--choose", "party", "--games", 10).out


def test_a_missing_file_is_an_error(deckforge):
    result = deckforge("score", "deck", "nothing.csv")
    assert result.code == 1
    assert "There is no file nothing.csv" in result.err


@BOTH_GAMES
def test_the_same_seed_gives_the_same_report_in_another_process_and_on_an_old_console(path):
    def run(**environment):
        command = [
            sys.executable,
            "-m",
            "deckforge",
            "score",
            "deck",
            path,
            "--games",
            "20",
            "--players",
            "5",
        ]
        done = subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
        return done.stdout.decode()

    modern = run(PYTHONHASHSEED="1", PYTHONIOENCODING="utf-8")
    assert modern.replace("█", "#") == run(PYTHONHASHSEED="2", PYTHONIOENCODING="ascii") != modern


@pytest.mark.parametrize("edition", ["edition-de.csv", "edition-pl.csv"])
def test_official_editions_play_well(deckforge, shared, edition):
    result = deckforge("score", "deck", shared / "songs" / edition, "--games", 50)
    assert "308 songs" in result.out
    assert "Grade A" in result.out
