"""XML, JSON, M3U and PLS, beyond the plain samples."""

import json
import plistlib

import pytest

from deckforge.errors import DeckforgeError
from deckforge.playlists.locations import names_in_path

RECORDING = "11111111-2222-3333-4444-555555555555"
LINK = "https://www.deezer.com/track/1"


@pytest.mark.parametrize("entity", ['"lol"', 'SYSTEM "secret.txt"'])
def test_xml_entities_are_refused(read, entity):
    tracks = "<playlist><trackList><track><title>&a;</title></track></trackList></playlist>"
    with pytest.raises(DeckforgeError, match="XML entities"):
        read(f"<!DOCTYPE playlist [<!ENTITY a {entity}>]>{tracks}")


def test_an_apple_library(read):
    tracks = {
        "1": {"Name": "a", "Artist": "A"},
        "2": {"Name": "Chat", "Podcast": True},
        "3": {"Name": "c", "Album Artist": "C"},
    }
    lists = [
        {"Name": name, "Playlist Items": [{"Track ID": track} for track in ids]}
        for name, ids in (("Party", [1]), ("Empty", []), ("Party", [3, 2, 9, 1]))
    ]
    content = plistlib.dumps({"Tracks": tracks, "Playlists": lists})
    with pytest.raises(DeckforgeError, match=r"2 playlists.*\n  Party\n  Party \(2\)"):
        read(content)
    playlist = read(content, choose=lambda names: ["Party (2)"])
    assert [song.name for song in playlist.songs] == ["C – c", "A – a"]
    assert "podcast" in playlist.notices[0] and "removed" in playlist.notices[1]


def test_spotifys_account_data(read):
    items = [
        {"track": None, "localTrack": {"uri": "spotify:local:My+Band:Tape:Caf%C3%A9:200"}},
        {"track": None, "episode": {"episodeName": "Chat"}},
        {"track": {"trackName": "", "artistName": "", "trackUri": "spotify:track:" + "A" * 22}},
    ]
    content = json.dumps(
        {"playlists": [{"name": "Car", "items": items}, {"name": "Party", "items": items[:1]}]}
    )
    playlist = read(content, choose=lambda names: ["Car"])
    assert [(song.name, song.url) for song in playlist.songs] == [("My Band – Café", "")]
    assert '"Chat" is a podcast' in playlist.notices[0] and "removed" in playlist.notices[1]


def test_spotifys_liked_songs(facts):
    assert facts('// liked\n{"tracks": [{"artist": "A", "track": 1979}]}') == [("A", "1979", None)]


def test_jspf_identifiers(read):
    track = {
        "creator": "A",
        "title": "a",
        "identifier": [f"https://musicbrainz.org/recording/{RECORDING}", LINK],
    }
    [song] = read(json.dumps({"playlist": {"track": [track]}})).songs
    assert (song.recording_id, song.url) == (RECORDING, LINK)


def test_xspf_with_only_locations_is_doubted(read):
    track = "<track><location>file:///C:/Music/The%20Kites%20-%20Moon.mp3</location></track>"
    [song] = read(f"<playlist><trackList>{track}</trackList></playlist>").songs
    assert (song.name, song.url, song.audio_file) == ("The Kites – Moon", "", "")
    assert "file's name" in song.name_doubt


def test_m3u(read):
    playlist = read(
        '#EXTM3U\n#EXTINF:-1 group="a,b",A - One, Two\nhttps://example.org/1.mp3\n'
        "#EXTINF:200,Moon - The Kites\n/Music/The Kites/Sky/01 Moon.m4a\n"
        "#EXTINF:200,B - No file\n"
    )
    assert [(song.name, song.url) for song in playlist.songs] == [
        ("A – One, Two", "https://example.org/1.mp3"),
        ("The Kites – Moon", ""),
        ("B – No file", ""),
    ]


def test_m3u_without_a_header(facts):
    assert facts("Music\\A - a.mp3\nMusic\\B - b.flac\n") == [("A", "a", None), ("B", "b", None)]


def test_a_stream_is_no_playlist(read):
    with pytest.raises(DeckforgeError, match="stream"):
        read("#EXTM3U\n#EXT-X-TARGETDURATION:10\n#EXTINF:9,\npart1.ts\n")


def test_pls_goes_by_number_and_drops_quotes(facts):
    assert facts('[Playlist]\ntitle10 = "B - b"\nTitle2=A - a\n') == [("A", "a", None), ("B", "b", None)]


@pytest.mark.parametrize(
    "path",
    [
        "Kites - Moon.mp3",
        "03 - Kites - Moon.mp3",
        "03. Kites_-_Moon.MP3",
        "Kites/Sky/1-03 Moon.m4a",
        "Kites - Sky - 03 Moon.ogg",
    ],
)
def test_names_in_a_files_path(path):
    assert names_in_path(path) == ("Kites", "Moon")
