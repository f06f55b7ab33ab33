import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

import deckforge as api
from deckforge.builds import folder
from deckforge.builds.folder import default_folder
from tests.printed_deck import answers, deck_rows, edit, link, row_of, songs, write_playlist


def contents(path="deck"):
    return {file.name: file.read_bytes() for file in Path(path).iterdir()}


def test_the_starter_deck_builds_with_no_network(deckforge):
    outcome = deckforge("build", "hitster", "--playlist", "starter")
    assert (outcome.code, outcome.err) == (0, "")
    assert set(contents("output/starter")) == {
        "cards.pdf",
        "deck.csv",
        "rules.pdf",
        "review.html",
        "build.json",
    }
    decades = Counter(row["year"][:3] for row in deck_rows("output/starter"))
    assert decades.total() >= 200
    assert sorted(decades) == [str(decade) for decade in range(195, 203)]
    assert (
        Path("output/starter/deck.csv")
        .read_bytes()
        .startswith(b"\xef\xbb\xbfcode,artist,title,year,url,status")
    )


def test_every_real_list_builds_as_it_is(shared, tmp_path):
    for path in sorted((shared / "songs").glob("*.csv")):
        build = api.build_hitster(path, tmp_path / path.stem, songs=api.SongOptions(offline=True, limit=12))
        assert build.printed == 12, path
        assert len([song for song in build.deck.songs if song.faults]) <= 2, path


def test_the_same_input_gives_the_same_bytes(tmp_path):
    rows = [*songs(5), ("周杰倫", "稻香", 2008, link("a")), ("أم كلثوم", "أنت عمري", 1964, link("b"))]
    playlist = write_playlist(rows, tmp_path / "party.csv")
    api.build_hitster(playlist, tmp_path / "here")
    command = [sys.executable, "-m", "deckforge", "build", "hitster", "--offline", "--playlist", playlist]
    subprocess.run(
        [*command, "--out", tmp_path / "there"], check=True, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    first = contents(tmp_path / "here")
    assert first == contents(tmp_path / "there")
    api.build_hitster(playlist, tmp_path / "here")
    api.build_hitster(tmp_path / "there")
    assert first == contents(tmp_path / "here") == contents(tmp_path / "there")


def test_songs_that_cannot_be_printed_are_named_with_their_rows_and_kept(build):
    rows = [
        ("A", "Good", 1980, link(1)),
        ("B", "No year", "", link(2)),
        ("C", "No link", 1982, ""),
        ("D", "Far future", 19999, link(4)),
        ("E", "Typo", 1984, "h" + link(5)),
        ("F", "", 1985, link(6)),
        ("G", "1979", 1995, link(7)),
        ("H", "An album", 1987, link(8).replace("track", "album")),
    ]
    outcome = build(write_playlist(rows))
    assert set(answers()) == {link(1), link(7)}
    assert "1979.0" not in answers()[link(7)]
    assert len(deck_rows()) == 8
    for row, fault in {3: "year", 4: "link", 5: "19999", 6: "hhttps", 7: "title", 9: "album"}.items():
        assert any(f"row {row})" in line and fault in line for line in outcome.out.splitlines())
    assert "--playlist deck/deck.csv" in outcome.out


def test_an_error_on_a_printed_card_is_not_passed_as_success(build):
    outcome = build(write_playlist([("A", "One", 1980, link(1)), ("B", "Two", 1990, link(1))]), code=1)
    assert "row 3" in outcome.err
    assert "before you print" in outcome.out


def test_an_albums_date_is_never_printed_as_the_year(build):
    header = ("Track URI", "Track Name", "Artist Name(s)", "Album Release Date")
    playlist = write_playlist([("spotify:track:" + "a" * 22, "Tune", "Band", "2011-01-01")], header=header)
    outcome = build(playlist, code=1)
    assert (row_of("Tune")["year"], row_of("Tune")["status"]) == ("", "unknown")
    assert "No song can have a card" in outcome.err
    assert not Path("deck/cards.pdf").exists()


def test_the_same_song_twice_is_one_card_that_plays_the_ordinary_version(build):
    rows = [
        ("Queen", "Bites The Dust - Live", 1986, link(1)),
        ("QUEEN", "Bites The Dust - Remastered 2011", 1980, link(2)),
    ]
    rows += [("Queen", "Bites the Dust", 1980, link(3)), ("Cult", "(Don't Fear) The Reaper", 1976, link(4))]
    outcome = build(write_playlist(rows))
    assert set(answers()) == {link(3), link(4)}
    assert "1980" in answers()[link(3)]
    assert "(Don't Fear) The Reaper" in answers()[link(4)]
    assert "row 2" in outcome.err
    assert "twice" in outcome.err


def test_the_card_shows_the_title_as_people_say_it(build):
    build(write_playlist([("Queen", "Another One Bites The Dust - Remastered 2011", 1980, link(1))]))
    assert "Another One Bites The Dust" in answers()[link(1)]
    assert "Remastered" not in answers()[link(1)]


def test_playlists_merge_and_a_printed_deck_can_be_excluded(build, deckforge):
    old, new = write_playlist(songs(6)[:4], "old.csv"), write_playlist(songs(6)[2:], "new.csv")
    assert deckforge("build", "hitster", "--playlist", old).code == 0
    build(old, "--playlist", new)
    assert len(answers()) == 6
    build(old, "--playlist", new, "--exclude", "output/old")
    assert set(answers()) == {link(4), link(5)}


def test_a_deck_file_keeps_its_shape_until_it_is_given_another(build):
    build(write_playlist(songs(30)), "--limit", "5", "--years", "1960-1999")
    chosen = set(answers())
    assert len(chosen) == 5
    build("deck/deck.csv")
    assert set(answers()) == chosen
    build("deck/deck.csv", "--limit", "8")
    assert len(answers()) == 8
    build()
    assert len(answers()) == 30


def test_only_sure_holds_back_doubtful_years(build):
    build(write_playlist(songs(3)))
    edit("Tune 001", status="check")
    assert "Tune 001" in build("deck/deck.csv").out
    assert len(answers()) == 3
    assert "held back" in build("deck/deck.csv", "--only-sure").out
    assert set(answers()) == {link(0), link(2)}


@pytest.mark.parametrize("failure", [KeyboardInterrupt, OSError(28, "No space left on device")])
def test_a_failed_or_interrupted_build_leaves_the_earlier_output_whole(
    build, deckforge, monkeypatch, failure
):
    build(write_playlist(songs(3)))
    before, written = contents(), []

    def fail_at_the_third_file(descriptor):
        written.append(descriptor)
        if len(written) == 3:
            raise failure

    monkeypatch.setattr(os, "fsync", fail_at_the_third_file)
    assert deckforge("build", "hitster", "--playlist", write_playlist(songs(9)), "--out", "deck").code != 0
    assert contents() == before


def test_a_build_with_no_printable_song_leaves_the_earlier_output_whole(build):
    build(write_playlist(songs(3)))
    before = contents()
    build(write_playlist([("Other", "Song", "", "")]), code=1)
    assert contents() == before


def test_a_users_own_file_called_deck_csv_is_not_overwritten(build):
    Path("deck").mkdir()
    playlist = write_playlist(songs(2), "deck/deck.csv")
    before = contents()
    assert "would be overwritten" in build(playlist, code=1).err
    assert contents() == before


def test_a_deck_file_saved_during_the_build_is_not_overwritten(build, monkeypatch):
    build(write_playlist(songs(2)))

    def look_up_slowly(songs, *_):
        edit("Tune 000", year="1999")
        return songs, []

    monkeypatch.setattr("deckforge.builds.hitster.look_up", look_up_slowly)
    assert "saved during the build" in build(code=1).err
    assert row_of("Tune 000")["year"] == "1999"


@pytest.mark.parametrize(
    "name", ["../../up", "/etc/x", "C:\\x", "..", "NUL", "a\x1b[31m\n", "~", "-rf", "é" * 400]
)
def test_a_decks_name_stays_a_name_in_the_file_system(name):
    path = default_folder(name)
    assert path.parent == Path("output")
    assert path.name[0] not in ".~-"
    assert path.name.isprintable()
    assert path.name != "NUL"
    assert len(path.name.encode()) <= 255


def test_a_folder_name_has_only_letters_that_the_file_system_can_store(monkeypatch):
    assert default_folder("Blå fest") == Path("output/Blå fest")
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert default_folder("Blå fest") == Path("output/Bl fest")


def test_a_title_cannot_command_the_terminal(build):
    outcome = build(write_playlist([*songs(1), ("\x1b[2JBand", "[red]Tune\x07", "", "")]))
    assert "[red]Tune" in outcome.out
    assert not {"\x1b", "\x07"} & set(outcome.out + outcome.err)


def test_only_changed_prints_corrections_and_additions_like_the_rest(build):
    rows = songs(15)
    build(write_playlist(rows[:14]), "--theme", "rich", "--paper", "letter")
    edit("Tune 003", year="1999")
    outcome = build(write_playlist(rows), "--only-changed")
    assert set(answers()) == {link(3), link(14)}
    assert "Letter" in outcome.out
    assert folder.read_record(Path("deck")).theme == "rich"
    assert "nothing to print" in build("party.csv", "--only-changed").out
    assert set(answers()) == {link(3), link(14)}


def test_building_in_place_keeps_the_look_and_the_language_until_others_are_given(build):
    flags = ("--theme", "mono", "--paper", "letter", "--layout", "fold", "--card-size", "60", "--lang", "nb")
    build(write_playlist(songs(3)), *flags)
    first = contents()
    build("deck/deck.csv")
    assert contents() == first
    build("deck/deck.csv", "--theme", "rich")
    record = folder.read_record(Path("deck"))
    assert (record.theme, record.layout, record.lang) == ("rich", "fold", "nb")
    build("party.csv")
    record = folder.read_record(Path("deck"))
    assert (record.theme, record.layout, record.lang) == ("default", "long-edge", "en")


def test_reprinting_lost_cards_does_not_forget_a_changed_one(build):
    build(write_playlist(songs(5)))
    edit("Tune 003", year="1999")
    build("party.csv", "--cards", f"{row_of('Tune 000')['code'].lower()}, {row_of('Tune 001')['code']}")
    assert set(answers()) == {link(0), link(1)}
    build("party.csv", "--only-changed")
    assert set(answers()) == {link(3)}
    assert "ZZZZ" in build("party.csv", "--cards", "zzzz", code=1).err


def test_the_manual_layout_replaces_the_duplex_file(build):
    build(write_playlist(songs(13)))
    outcome = build("party.csv", "--layout", "manual", "--preview")
    assert {name for name in contents() if name.startswith("cards")} == {
        "cards-fronts.pdf",
        "cards-backs.pdf",
    }
    assert "sheet 1" in outcome.out
    with Image.open("deck/preview.png") as preview:
        assert preview.width > preview.height


@pytest.mark.parametrize(
    ("flags", "code", "advice"),
    [
        (["--card-size", "big"], 2, "63x88"),
        (["--card-size", "45"], 1, "50 mm"),
        (["--card-size", "200"], 1, "--paper a3"),
        (["--back-offset", "40,0"], 2, "1.5,-2"),
        (["--years", "1999-1960"], 2, "1960-1999"),
        (["--service", "spotify"], 2, "only come from the playlist"),
        (["--theme", "pink"], 1, "default, mono, rich"),
    ],
)
def test_a_bad_flag_says_what_to_type(build, flags, code, advice):
    assert advice in " ".join(build(write_playlist(songs(1)), *flags, code=code).err.split())
    assert not Path("deck").exists()


def test_a_file_with_several_playlists_lets_the_user_choose(build):
    header = ("Track name", "Artist name", "Year", "Link", "Playlist name", "Type")
    rows = [
        (f"Tune {n}", "Band", 1980, link(n), name, "Playlist")
        for n, name in enumerate(["Rock", "Pop", "Jazz"])
    ]
    assert "2. Pop" in build(write_playlist(rows, header=header), code=1).err
    build("party.csv", "--choose", "rock", "--choose", "3")
    assert set(answers()) == {link(0), link(2)}


def test_every_public_name_exists():
    assert all(getattr(api, name).__name__ == name for name in api.__all__)
