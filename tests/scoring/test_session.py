"""Saving, resuming and undoing, through the command line."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest

from deckforge.game_log import GameLog
from deckforge.terminal_text import columns

TWO = "hitster --players Ann,Bo:pro"
WON = "1979|1990|2|1984"  # with --target 2


def test_bare_score_resumes_exactly_after_any_entry(score, deck):
    typed = ["C2CC", "D3DD", "F4FF", "1", "bo 2", "reveal", "y", "y", "buy bo", "H5HH", "undo", "J6JJ"]
    whole = score(f"{TWO} --deck party --save elsewhere/whole", "|".join(typed))
    stepwise = score(f"{TWO} --deck party")
    for line in typed:
        prompt = next(text for text in reversed(stepwise.lines) if " > " in text)
        os.utime("elsewhere/whole", (0, 0))
        stepwise = score("", f"|{line}")
        assert prompt + line in stepwise.lines
    assert stepwise.standings["players"] == whole.standings["players"]
    assert whole.column("timeline") == [[1979], [1984, 1990, 2011]]


@pytest.mark.parametrize("change", ["moved", "edited"])
@pytest.mark.parametrize("command", ["--save game", f"{TWO} --deck party --save game"])
def test_a_game_resumes_whole_whatever_became_of_its_deck(score, deck, change, command):
    score(f"{TWO} --deck party --save game", "C2CC|D3DD")
    if change == "moved":
        shutil.rmtree(deck)
    else:
        (deck / "deck.csv").write_bytes((deck / "deck.csv").read_bytes().replace(b"1984", b"1950"))
    assert score(command, "https://www.deezer.com/track/3|2|n").column("timeline")[0] == [1979, 1984]


def test_undo_goes_back_past_a_win_and_past_leaving(score):
    assert score(f"{TWO} --target 2", WON).standings["winners"] == ["Ann"]
    reopened = score("", "1|undo")
    assert "(finished) Hitster: Ann, Bo" in reopened.text
    assert (reopened.standings["over"], reopened.column("cards")) == (False, [1, 1])
    assert score("", "|undo 3|undo").column("cards") == [0, 0]


def test_a_new_game_leaves_every_unfinished_one_resumable(score):
    for n in range(7):
        os.utime(score(f"hitster --players A{n},B", str(1970 + n)).standings["saved_in"], (n, n))
    oldest = score("", "more|7")
    assert oldest.column("timeline") == [[1970], []]


def test_bare_score_finds_a_game_that_was_saved_elsewhere(score, tmp_path, monkeypatch):
    score(f"{TWO} --save game", "1979")
    monkeypatch.chdir(tmp_path.parent)
    assert score("", "y").standings["saved_in"] == str(tmp_path / "game")
    (tmp_path / "game").unlink()
    assert "Saved games" not in score("", "q").text


@pytest.mark.parametrize(
    "command",
    ["hitster --players Cy,Di", f"{TWO} --target 3", "snippsnapper --players A,B,C,D", "hitster --coop"],
)
def test_save_never_overwrites_another_game(score, deckforge, command):
    score(f"{TWO} --save game", "1979")
    before = Path("game").read_bytes()
    outcome = deckforge("score", *command.split(), "--save", "game", stdin="1990\n")
    assert (outcome.code, "holds another game" in outcome.err) == (1, True)
    assert Path("game").read_bytes() == before


@pytest.mark.parametrize("content", [b"my notes", b"\n", b'{"a": 1}\n', b"%PDF\xff\x00"])
def test_save_never_overwrites_another_file(deckforge, content):
    Path("notes").write_bytes(content)
    outcome = deckforge("score", *TWO.split(), "--save", "notes", stdin="1979\n")
    assert (outcome.code, Path("notes").read_bytes()) == (1, content)


@pytest.mark.parametrize("place", [".", "file/game"])
def test_save_in_an_impossible_place_is_explained(deckforge, place):
    Path("file").touch()
    outcome = deckforge("score", *TWO.split(), "--save", place)
    assert (outcome.code, outcome.err.startswith("Error: ")) == (1, True)


def test_a_second_scorer_is_turned_away(score, deckforge):
    score(f"{TWO} --save game", "1979")
    with GameLog(Path("game")):
        assert "another scorer" in deckforge("score", "--save", "game", stdin="1990\n").err
        assert "another scorer" in score("", "|1990").text
    assert score("--save game").column("cards") == [1, 0]


def test_a_torn_last_line_is_mentioned_and_typed_again(score):
    score(f"{TWO} --save game", "1979|1990")
    Path("game").write_bytes(Path("game").read_bytes()[:-9])
    assert "cut short" in score("", "|1991").text
    assert score("--save game").column("timeline") == [[1979], [1991]]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [(b'"gap": 2', b'"gap": 9', 4), (b": 1990", b": null", 3), (b'"place"', b"7", 4), (b'"pro"', b"[]", 1)],
)
def test_a_log_edited_into_nonsense_names_its_line(score, deckforge, old, new, line):
    score(f"{TWO} --save game", WON)
    Path("game").write_bytes(Path("game").read_bytes().replace(old, new))
    outcome = deckforge("score", "--save", "game")
    assert (outcome.code, f"damaged at line {line}." in outcome.err) == (1, True)


def test_an_entry_that_cannot_be_saved_is_not_confirmed(score, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    score(f"{TWO} --target 2 --save game", "1979|1990|2")
    monkeypatch.setattr(os, "fsync", full)
    game = score("--save game", "1984|undo")
    assert (game.text.count("No space left"), "wins" in game.text, "Took back" in game.text) == (
        2,
        False,
        False,
    )
    assert game.column("cards") == [1, 1]


def test_json_with_no_input_prints_the_latest_standings(score, deckforge):
    assert score("").standings == {"version": 1, "game": None}
    played = score(f"{TWO} --target 2", WON)
    assert score("").standings == played.standings
    assert json.loads(deckforge("score", "--json", *TWO.split()).out)["game"] == "hitster"


WORDS = {
    "hitster --players Ann,Bo:pro,Cy:expert --target 4": "1|2|1979|1984|y|n|a 1|b 2|buy b|buy c 1960|skip",
    "hitster --players Ann,Bo --coop": "1|2|3|1979|1984|1990|y|n|buy|buy 1960|skip|ann 1",
    f"{TWO} --deck party": "C2CC|D3DD|F4FF|H5HH|J6JJ|1|2|y|n|r|b 2|buy b|skip|other|other 1950|1984|end",
    "snippsnapper --players Ann,Bo,Cy,Di --best-of 3": "0|0|3|20+5|10/0|0/4|30/2|15/1|fix b|fix d|200",
}


@pytest.mark.parametrize("command", WORDS)
def test_after_random_typing_the_log_replays_to_what_was_on_screen(score, deck, monkeypatch, command):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    words, finished = [*WORDS[command].split("|") * 2, "undo", "undo 2", "?!", ""], 0
    for seed in range(12):
        typed = "|".join(random.Random(seed).choices(words, k=150))
        live = score(f"{command} --save {seed}", f"{typed}|show")
        shown_at = max(at for at, line in enumerate(live.lines) if line.endswith("> show"))
        resumed = score(f"--save {seed}", "show")
        assert resumed.lines[shown_at - len(live.lines) :] == live.lines[shown_at:], seed
        assert max(columns(line) for line in live.lines[:-3] if " > " not in line) < 80
        finished += "The game is over" in live.text
    assert finished
