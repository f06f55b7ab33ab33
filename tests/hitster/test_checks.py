"""Where the song checks draw their lines. Each finding's own test is in validation/test_sabotage.py."""

import subprocess
import sys

import pytest

from deckforge.hitster.checks import check_songs
from deckforge.songs.song import Song, Status


def song(artist="Band", title="Tune", year=1984, url="https://www.deezer.com/track/1", **more):
    return Song(artist, title, year, url, **{"status": Status.GIVEN} | more)


def ids(*songs, **options):
    return [finding.id for finding in check_songs(songs, **options)]


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (("Beyoncé", "Halo"), ("BEYONCE feat. X", "Halo - Single Version"), ["song-twice"]),
        (("Queen", "Bohemian Rhapsody"), ("Queen", "Bohemian Rapsody"), ["songs-alike"]),
        (("Metallica", "One"), ("Metalica", "One"), ["songs-alike"]),
        (
            ("Queen, David Bowie", "Under Pressure"),
            ("David Bowie & Queen", "Under Pressure"),
            ["songs-alike"],
        ),
        (("Stones", "Satisfaction"), ("Stones", "(I Can't Get No) Satisfaction"), ["songs-alike"]),
        (("U2", "One"), ("Metallica", "One"), []),
        (("Band", "Help"), ("Band", "Hell"), []),
        (("Band", "The Wall (Part 1)"), ("Band", "The Wall (Part 2)"), []),
        (("Band", "The Unforgiven"), ("Band", "The Unforgiven II"), []),
        (("Band", "The Unforgiven II"), ("Band", "The Unforgiven III"), []),
        (("Кино", "Кукушка"), ("Кино", "Группа крови"), []),
    ],
)
def test_which_songs_are_the_same(one, other, expected):
    assert ids(song(*one), song(*other, url="https://www.deezer.com/track/2")) == expected


def test_one_video_may_hold_two_songs():
    video = "https://music.youtube.com/watch?v=abcdefghijk"
    assert ids(song(url=video), song(title="Other", url=f"{video}&t=200")) == []


@pytest.mark.parametrize(
    ("listed_as", "year", "more", "is_suspect"),
    [
        ("Tune - 2011 Remaster", 2011, {}, True),
        ("Tune - 2011 Remaster", 1994, {}, False),
        ("Tune - Remastered", 2009, {}, True),
        ("Tune - Remastered", 1969, {}, False),
        ("Tune - Remastered", 1994, {"album_year": 2014}, False),
        ("Tune - Live", 1994, {"status": Status.SURE}, False),
        ("Tune - Live", 1994, {"corrected": frozenset({"year"})}, False),
        ("Tune - Live at the Hall, 1986", 1986, {}, True),
        ("Tune - Radio Edit", 2011, {}, False),
    ],
)
def test_a_version_is_suspect_only_with_a_late_year(listed_as, year, more, is_suspect):
    assert ids(song(year=year, listed_as=listed_as, **more)) == ["year-of-version"] * is_suspect


@pytest.mark.parametrize(
    ("url", "tells"),
    [
        ("https://example.org/music/Dancing%20Queen.mp3", True),
        ("https://example.org/dancingqueen_final.mp3", True),
        ("https://abba.example.org/7.mp3", True),
        ("https://example.org/1976/7.mp3", True),
        ("https://example.org/sabbath/19761.mp3", False),
        ("https://music.apple.com/no/song/dancing-queen/123", False),  # a build cuts the name out
    ],
)
def test_which_links_tell_the_answer(url, tells):
    assert ids(song("ABBA", "Dancing Queen", 1976, url)) == ["link-tells-answer"] * tells


def test_songs_that_were_left_out_are_not_judged_unless_for_their_letters():
    assert ids(song(), song(year=None, left_out="--limit 1"), song(title="𓀀", left_out="dull")) == []
    assert ids(song(title="𓀀", left_out="no font has 𓀀")) == ["character-missing"]


def test_an_audio_file_is_found_from_the_decks_folder(tmp_path):
    (tmp_path / "a.mp3").write_bytes(b"")
    (tmp_path / "a.wma").write_bytes(b"")
    assert ids(song(url="", audio_file="a.mp3"), folder=tmp_path) == []
    assert ids(song(url="", audio_file=str(tmp_path / "a.wma"))) == ["audio-unplayable"]


def test_the_checks_of_every_build_import_nothing_heavy():
    heavy = "{'numpy', 'pandas', 'colorspacious', 'pypdfium2', 'mutagen'}"
    script = f"import sys, deckforge.hitster.checks; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
