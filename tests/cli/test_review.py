import shlex
import shutil

import pytest

from deckforge.cli import console
from deckforge.songs.deck_file import read_deck
from deckforge.user_folders import cache_folder
from tests.stand_ins.musicbrainz import MusicBrainzStandIn
from tests.stand_ins.musicbrainz_catalogue import Catalogue, compilation, single

TITLES = ["Certain", "Doubtful", "Dubious", "Missing"]


@pytest.fixture
def build(deckforge, tmp_path, monkeypatch):
    monkeypatch.setattr(console, "has_terminal", lambda: True)
    catalogue = Catalogue().add("Owls", "Certain", single("Certain", "1984"))
    catalogue.add("Owls", "Doubtful", compilation("1990", title="Party"), compilation("1995"))
    catalogue.add("Owls", "Dubious", compilation("1970"), compilation("1975"))
    rows = "".join(f"Owls,{title},https://example.org/{title}\n" for title in TITLES)
    (tmp_path / "list.csv").write_text(f"artist,title,url\n{rows}")
    with MusicBrainzStandIn(catalogue) as server:

        def run(out, *flags):
            arguments = ("--playlist", "list.csv", "--out", out, "--musicbrainz-url", server.url, *flags)
            assert deckforge("build", "hitster", *arguments).code == 0
            return rows_of(tmp_path / out)

        yield run


def rows_of(folder):
    return [(song.year, song.status, song.printable) for song in read_deck(folder).songs]


def test_answers_are_saved_kept_by_a_build_and_remembered_for_later_decks(build, deckforge, tmp_path):
    build("one")
    outcome = deckforge("review", "one", stdin="\n2\nsoon\n9999\n0\n1961\n")
    assert "[1] 1990  compilation “Party”" in outcome.out
    assert outcome.out.count("none of the choices") == 3
    assert "Settled 3 of 3" in outcome.out
    expected = [(1984, "sure", True), (1990, "given", True), (1975, "given", True), (1961, "given", True)]
    assert rows_of(tmp_path / "one") == build("one") == expected
    shutil.rmtree(cache_folder())
    assert build("two") == expected
    assert "No year is in doubt" in deckforge("review", "one").out


@pytest.mark.parametrize("ending", ["q\n", ""])
def test_dropping_skipping_and_stopping(build, deckforge, ending):
    build("one")
    outcome = deckforge("review", "one/deck.csv", stdin=f"d\ns\n{ending}")
    assert (outcome.code, "Settled 1 of 3" in outcome.out) == (0, True)
    for folder in ("one", "two"):
        assert [printable for *_, printable in build(folder)] == [True, False, True, False]
    assert "1/2  Owls – Dubious" in deckforge("review", "one").out


def test_songs_held_back_by_only_sure_are_reviewed_and_then_printed(build, deckforge):
    assert [printable for *_, printable in build("one", "--only-sure")] == [True, False, False, False]
    deckforge("review", "one", stdin="\nq\n")
    assert [printable for *_, printable in build("one", "--only-sure")] == [True, True, False, False]


def test_without_a_terminal_it_lists_and_changes_nothing(build, deckforge, tmp_path, monkeypatch):
    before = build("one")
    monkeypatch.setattr(console, "has_terminal", lambda: False)
    outcome = deckforge("review", "one", stdin="1950\n")
    assert "3/3  Owls – Missing" in outcome.out
    assert rows_of(tmp_path / "one") == before


def test_a_missing_deck_is_named(deckforge):
    outcome = deckforge("review", "nowhere")
    assert (outcome.code, "nowhere" in outcome.err) == (1, True)


def test_it_fits_a_terminal_and_its_command_can_be_pasted(build, deckforge):
    build("my $deck")
    lines = (
        deckforge("review", "my $deck", stdin="\nq\n").out.replace("(quit): ", "(quit): 1984\n").splitlines()
    )
    assert max(map(len, lines)) < 80
    assert shlex.split(lines[-1])[-1] == "my $deck/deck.csv"
    assert '"' not in lines[-1]  # a shell would expand $deck between double quotes
