import csv
import io
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge.errors import DeckforgeError
from deckforge.input_files import MAX_BYTES
from deckforge.playlists.entries import MAX_SONGS
from deckforge.playlists.playlist import Playlist
from deckforge.playlists.read import read_playlist
from deckforge.songs.links import link_problem
from deckforge.songs.names import artist_key, song_key
from deckforge.songs.song import Song, Status
from deckforge.songs.titles import spoken_title

SAMPLES = Path(__file__).parent / "samples"
NAMES = [
    ("Åse Brødrene", "Blå måne"),
    ("Salt, Sugar & Söhne", "Café d’été (Encore une fois)"),
    ("None", "1979"),
    ("Señor Niño", "Uno - Dos"),
]
YEARS = [1984, 1999, 2003, 2021]
LINKS = [f"https://open.spotify.com/track/{letter * 22}" for letter in "ABCD"]
# What each sample holds of the four songs.
FORMATS = {
    "typed.csv": {"names", "year", "url"},
    "exportify.csv": {"names", "album_year", "url"},
    "tunemymusic.csv": {"names", "url"},
    "soundiiz.csv": {"names", "url"},
    "apple.txt": {"names", "album_year"},
    "apple.xml": {"names", "album_year"},
    "spotify.json": {"names", "url"},
    "party.jspf": {"names", "url"},
    "party.xspf": {"names", "url"},
    "party.m3u": {"names"},
    "party.pls": {"names"},
    "lines.txt": {"names"},
    "links.txt": {"url"},
}
SAVED_AS = {
    "clean": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "bare CR": lambda text: text.replace("\n", "\r").encode(),
    "empty lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "from a chat": lambda text: f"```\n{text}```\n".replace(" - ", "\xa0-\xa0").encode(),
    "garbled": lambda text: text.encode().decode("cp1252").encode(),
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_is_told_by_content_however_it_was_saved(read, name, saved_as):
    holds = FORMATS[name]
    playlist = read(SAVED_AS[saved_as](sample(name)))
    assert [(s.artist, s.title) for s in playlist.songs] == (NAMES if "names" in holds else [("", "")] * 4)
    assert [s.url for s in playlist.songs] == (LINKS if "url" in holds else [""] * 4)
    for field in ("year", "album_year"):
        assert [getattr(s, field) for s in playlist.songs] == (YEARS if field in holds else [None] * 4)
    assert {s.status for s in playlist.songs} == {Status.GIVEN if "year" in holds else Status.UNKNOWN}
    assert len(playlist.notices) == (saved_as == "Windows" and "names" in holds)


@pytest.mark.parametrize(
    "name", ["tunemymusic.csv", "apple.xml", "spotify.json", "party.jspf", "party.xspf", "party.m3u"]
)
def test_the_playlists_own_name_goes_before_the_files(read, name):
    assert read(sample(name)).name == "Party"
    assert read(sample("lines.txt")).name == "list"


@settings(max_examples=300)
@given(st.sampled_from(list(FORMATS)), st.data())
def test_a_damaged_file_gives_songs_or_a_message(read, name, data):
    content = sample(name).encode()
    start = data.draw(st.integers(0, len(content)))
    patch = data.draw(
        st.sampled_from([b"", b'"', b"\n", b",", b"\t", b"<", b"\x00", b"\xff", b"[]", b"null", b";"])
    )
    try:
        playlist = read(
            content[:start] + patch + content[start + data.draw(st.integers(0, 400)) :], choose=list
        )
    except DeckforgeError as error:
        assert "list.dat" in str(error)
    else:
        assert all(song.name and song.origin for song in playlist.songs)


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(sample("lines.txt").encode("utf-16"))))
    songs = read_playlist("-").songs
    assert [(song.artist, song.title) for song in songs] == NAMES
    assert songs[1].origin == "standard input, line 2"


def test_a_link_is_handed_on():
    link = "https://www.deezer.com/playlist/1"
    assert read_playlist(link, open_link=lambda url: Playlist(url, [Song("A", "B")])).name == link


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no songs"),
        ("artist,title\n", "holds no songs"),
        ("Dear Ann,\nthe party is on Friday.\nBring a cake\n", "does not look like a playlist"),
        ("<!DOCTYPE html><html></html>", "a web page"),
        ('{"name": "x"}', "neither JSPF nor"),
        ('{"playlists": [', "line 1: the JSON is damaged"),
        ("[" * 100_000, "no playlist looks like"),
        ('<?xml version="1.0"?><svg/>', "neither XSPF nor"),
        (b"\x89PNG\r\n", "a picture"),
        (b"ID3\x04\x00", "a music file"),
        ("x" * 200_000, "a line of over"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_playlist_is_refused(read, content, message):
    with pytest.raises(DeckforgeError, match=message):
        read(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(DeckforgeError, match="There is no file"):
        read_playlist(str(tmp_path / "nothing.csv"))


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(DeckforgeError, match="more than 100 MB"):
        read_playlist(str(tmp_path / "big.csv"))


@pytest.mark.parametrize(
    ("start", "song", "end"),
    [
        ("artist,title\n", "a,b\n", ""),
        ("", "a - b\n", ""),
        ("#EXTM3U\n", "a.mp3\n", ""),
        ("<playlist><trackList>", "<track><title>a</title></track>", "</trackList></playlist>"),
        ('{"playlist": {"track": [', '{"title": "a"},', "{}]}}"),
    ],
)
def test_the_song_limit(read, start, song, end):
    with pytest.raises(DeckforgeError, match="more than 20,000 songs"):
        read(start + song * (MAX_SONGS + 1) + end)


def test_a_list_at_the_limit_is_read(read):
    assert len(read("artist,title\n" + "a,b\n" * MAX_SONGS).songs) == MAX_SONGS


def test_csv_imports_no_other_formats_library():
    code = "import sys; from deckforge.playlists.read import *; read_playlist('starter'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"openpyxl", "mutagen", "defusedxml", "charset_normalizer", "requests"}.isdisjoint(loaded)


def test_the_starter_is_ready_to_print():
    starter = read_playlist("starter")
    songs = starter.songs
    assert (starter.name, starter.notices) == ("starter", [])
    assert (
        len(songs) == len({song_key(s.artist, s.title) for s in songs}) == len({s.url for s in songs}) >= 220
    )
    assert all(not link_problem(s.url) and spoken_title(s.title) == s.title for s in songs)
    decades = Counter(song.year // 10 * 10 for song in songs)
    assert sorted(decades) == list(range(1950, 2030, 10))
    assert min(decades.values()) >= 20
    assert max(Counter(artist_key(song.artist) for song in songs).values()) <= 3


def test_the_starters_years_and_links_are_the_references(shared):
    with (shared / "songs" / "reference.csv").open(encoding="utf-8") as file:
        reference = {(row["url"], int(row["year"])) for row in csv.DictReader(file)}
    assert {(song.url, song.year) for song in read_playlist("starter").songs} <= reference


def test_real_exports(shared):
    with (shared / "playlists" / "SOURCES.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        sources = [row for row in rows if row["file"].startswith("files/")]
    assert sources
    for source in sources:
        path = str(shared / "playlists" / source["file"])
        if source["songs"] == "0":
            with pytest.raises(DeckforgeError, match="holds no songs"):
                read_playlist(path)
            continue
        songs = read_playlist(path, choose=list).songs
        assert len(songs) == int(source["songs"]), path
        assert all(song.year is None for song in songs), path
        if source["first_artist"]:
            assert songs[0].artist.startswith(source["first_artist"]), path
            assert songs[0].title == source["first_title"], path


def test_real_song_lists_are_read_as_they_are(shared):
    paths = sorted((shared / "songs").glob("*.csv"))
    assert paths
    for path in paths:
        with path.open(encoding="utf-8-sig") as file:
            rows = [
                {key.lower(): " ".join(cell.split()) for key, cell in row.items()}
                for row in csv.DictReader(file)
            ]
        playlist = read_playlist(str(path))
        assert playlist.notices == []
        for song, row in zip(playlist.songs, rows, strict=True):
            assert song_key(song.artist, song.title) == song_key(row["artist"], row["title"])
            assert (song.year, song.url) == (int(row["year"]), row["url"])
