"""The clients against the services' own recorded answers, served over HTTP."""

import json

import pytest

from deckforge.errors import DeckforgeError
from deckforge.lookup.cache import Cache
from deckforge.lookup.links import find_links, name_songs, second_opinions
from deckforge.playlists.service_links import read_link
from deckforge.services.deezer import find_preview
from deckforge.songs.song import Song, Status
from tests.stand_ins import spotify
from tests.stand_ins.catalogue import Reply

pytest_plugins = ["tests.stand_ins.services"]

RHAPSODY = Song("Queen", "Bohemian Rhapsody", 1975, status=Status.CHECK, isrc="GBUM71029604")


@pytest.fixture
def serve(shared, services):
    def serve(start, name, **when):
        content = (shared / "playlists" / "responses" / f"{name}.json").read_bytes()
        reply = spotify.page(json.loads(content)) if name.startswith("spotify") else Reply(content)
        services.override(start, reply, **when)

    return serve


def run(look_up, song, **options):
    with Cache() as cache:
        return look_up([song], cache=cache, **options)[0][0]


def test_spotify_playlist(serve):
    serve("open.spotify.com/embed/playlist", "spotify_embed_playlist")
    playlist = read_link("spotify:playlist:37i9dQZF1DXcBWIGoYBM5M")
    assert (playlist.name, len(playlist.songs), playlist.notices) == ("Today’s Top Hits", 50, [])
    assert playlist.songs[0].artist == "Ariana Grande"
    assert len({song.url for song in playlist.songs}) == 50
    assert any(", " in song.artist for song in playlist.songs)


def test_spotify_track(serve):
    serve("open.spotify.com/embed/track", "spotify_embed_track")
    song = run(name_songs, Song("", "", url="spotify:track:4uLU6hMCjMI75M1A2tKUQC"))
    assert (song.name, song.album_year, song.year) == ("Rick Astley – Never Gonna Give You Up", 1987, None)


def test_deezer_playlist_over_two_pages(serve):
    serve("api.deezer.com/playlist/908622995/tracks", "deezer_playlist_tracks_page1")
    serve("api.deezer.com/playlist/9200461/tracks", "deezer_playlist_tracks_2026_last_page")
    serve("api.deezer.com/playlist/908622995", "deezer_playlist")
    playlist = read_link("https://www.deezer.com/fr/playlist/908622995")
    assert (playlist.name, len(playlist.songs)) == ("Bain moussant", 27)
    assert (playlist.songs[25].name, playlist.songs[25].isrc) == (
        "Elvis Presley – Suspicious Minds",
        "USRC16908317",
    )
    assert "has 60 songs, but Deezer shows only 27" in playlist.notices[0]


@pytest.mark.parametrize(
    ("name", "words"), [("deezer_error_800", "deleted"), ("deezer_error_quota", "too many")]
)
def test_deezer_errors(serve, name, words):
    serve("api.deezer.com", name)
    with pytest.raises(DeckforgeError, match=words):
        read_link("https://www.deezer.com/playlist/1")


def test_deezer_track_and_its_signed_preview(serve):
    serve("api.deezer.com/track", "deezer_track_2025_signed_preview")
    song = run(name_songs, Song("", "", url="https://www.deezer.com/track/2947516331"))
    assert (song.name, song.album_year) == ("Lady Gaga, Bruno Mars – Die With A Smile", 2024)
    assert "hdnea=" in find_preview(song)


def test_deezer_search(serve):
    serve("api.deezer.com/search", "deezer_search")
    assert run(find_links, Song("Dave Brubeck", "Soliloquy")).url == "https://www.deezer.com/track/1495381112"
    assert run(find_links, Song("Queen", "Soliloquy")).url == ""


def test_an_unplayable_isrc_gives_way_to_a_search(serve, services):
    serve("api.deezer.com/track/isrc:GBUM71029604", "deezer_track_by_isrc_2026_unplayable")
    playable = services.add("Queen", "Bohemian Rhapsody")
    assert run(find_links, RHAPSODY).url == playable.deezer_url


def test_itunes_search(serve):
    serve("itunes.apple.com/search", "itunes_search_2026", times=1)
    serve("itunes.apple.com/search", "itunes_search_empty")
    assert run(find_links, RHAPSODY, service="apple").url == "https://music.apple.com/us/song/6781024437"
    assert run(second_opinions, RHAPSODY).evidence == "iTunes agrees: 1975"
    assert run(find_links, Song("Nobody", "Nothing"), service="apple").url == ""


def test_itunes_look_up_skips_the_albums_own_row(serve):
    serve("itunes.apple.com/lookup", "itunes_lookup_album")
    assert (
        run(name_songs, Song("", "", url="https://music.apple.com/gb/song/1")).name
        == "Another Level – Freak Me"
    )


def test_youtube_playlist(serve):
    serve("music.youtube.com/youtubei/v1/browse", "ytmusic_browse_chart_raw")
    playlist = read_link("https://music.youtube.com/playlist?list=OLAK5uy_mzYnlaHgFOvLaxqIPnnouEr-idiUn4NIM")
    assert (playlist.name, len(playlist.songs), playlist.notices) == ("Trending 20 Spain", 20, [])
    sure = {song.name for song in playlist.songs if not song.name_doubt}
    assert {"Bruno Mars – I Just Might", "Clarent – Bienvenida", "Kapo – OHANANA"} <= sure
    assert playlist.songs[3].name_doubt  # a fan's lyric video, title first
