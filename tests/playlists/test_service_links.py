import locale

import pytest

from deckforge.errors import DeckforgeError
from deckforge.playlists import service_links
from deckforge.playlists.service_links import read_link
from deckforge.services import web
from tests.stand_ins import deezer, spotify
from tests.stand_ins.catalogue import Reply, redirect
from tests.stand_ins.services import HANG_UP, SILENCE

pytest_plugins = ["tests.stand_ins.services"]

every_service = pytest.mark.parametrize("service", ["spotify", "deezer", "youtube"])


def playlist_of(services, length, **details):
    return services.add_playlist(
        "Fest på taket", [services.add("Band", f"Song {n}") for n in range(length)], **details
    )


def refusal(url, **options):
    with pytest.raises(DeckforgeError) as raised:
        read_link(url, **options)
    return str(raised.value)


@every_service
def test_a_playlist_is_read_with_its_name_and_no_key(services, service):
    songs = [services.add("Кино", "Группа крови"), services.add("AC/DC", "T.N.T. - Live </script>")]
    url = services.add_playlist("Fest på taket", songs).url(service)
    playlist = read_link(url + ("&" if "?" in url else "?") + "si=personal")
    assert (playlist.name, playlist.notices) == ("Fest på taket", [])
    assert [(song.artist, song.title, song.url, song.year) for song in playlist.songs] == [
        (song.artist, song.title, getattr(song, f"{service}_url"), None) for song in songs
    ]
    assert playlist.songs[1].origin == "Fest på taket, song 2"
    for request in services.requests:
        assert request.headers["User-Agent"] == web.USER_AGENT
        assert "Authorization" not in request.headers
        assert not {"key", "access_token", "si"} & set(request.query)


@pytest.mark.parametrize("service", ["deezer", "youtube"])
def test_every_page_is_followed(services, service):
    playlist = read_link(playlist_of(services, 450).url(service))
    assert [song.title for song in playlist.songs] == [f"Song {n}" for n in range(450)]
    assert playlist.notices == []


@pytest.mark.parametrize(
    ("service", "page"), [("deezer", "api.deezer.com"), ("youtube", "music.youtube.com/you")]
)
def test_a_failed_later_page_is_an_error_and_not_a_short_deck(services, service, page):
    services.override(page, Reply(status=503), after=2)
    assert "fault at its end" in refusal(playlist_of(services, 250).url(service))


def test_a_spotify_playlist_of_300_says_that_it_may_be_cut(services):
    playlist = read_link(playlist_of(services, 300).url("spotify"))
    (notice,) = playlist.notices
    assert len(playlist.songs) == 100
    assert all(words in notice for words in ("may be cut", "Exportify", "paste the links"))
    assert read_link(playlist_of(services, 99).url("spotify")).notices == []


@pytest.mark.parametrize("service", ["deezer", "youtube"])
def test_fewer_songs_than_the_service_counts_is_said(services, service):
    (notice,) = read_link(playlist_of(services, 3, hidden=1200).url(service)).notices
    assert "has 1,203 songs" in notice and "only 3" in notice


@pytest.mark.parametrize("service", ["deezer", "youtube"])
def test_paging_stops_past_the_song_limit(services, service, monkeypatch):
    monkeypatch.setattr(service_links, "MAX_SONGS", 120)
    assert "the limit" in refusal(playlist_of(services, 900).url(service))
    assert len(services.requests) <= 4


@every_service
def test_episodes_and_unplayable_tracks_are_reported(services, service):
    entries = [
        services.add("Band", "Fine"),
        services.add("Host", "Episode 12", episode=True),
        services.add("Band", "Withdrawn", playable=False),
    ]
    playlist = read_link(services.add_playlist("Mixed", entries).url(service))
    assert [(song.title, bool(song.url)) for song in playlist.songs] == [("Fine", True), ("Withdrawn", False)]
    episode, unplayable = playlist.notices
    assert '"Episode 12" is a podcast episode' in episode
    assert "cannot play 1 song" in unplayable and "Band – Withdrawn" in unplayable


def test_spotify_joins_artists_plainly_and_a_local_file_has_no_link(services):
    entries = [services.add("Queen; David Bowie", "Under Pressure"), services.add("Us", "Demo", on=())]
    duet, local = read_link(services.add_playlist("Mixed", entries).url("spotify")).songs
    assert (duet.artist, local.name, local.url) == ("Queen, David Bowie", "Us – Demo", "")


def test_video_titles_become_artist_and_title(services):
    videos = [
        services.add("Old Tapes", "a-ha - Take On Me (Official Video) [HD]", video="UGC"),
        services.add("Toto", "Africa", video="OMV"),
        services.add("Old Tapes", "Africa", video="UGC"),
        services.add("", "[Deleted video]", video="UGC", playable=False),
    ]
    playlist = read_link(services.add_playlist("Videos", videos).url("youtube"))
    assert [(song.name, bool(song.name_doubt)) for song in playlist.songs] == [
        ("a-ha – Take On Me", False),
        ("Toto – Africa", False),
        ("Old Tapes – Africa", True),
    ]
    assert playlist.notices == [
        "Videos, song 4: this entry has been removed from YouTube, so it gets no card."
    ]


def test_youtube_leaves_the_locale_alone(services, monkeypatch):
    chosen = ["nb_NO"]
    monkeypatch.setattr(locale, "setlocale", lambda _, name=None: chosen.append(name) if name else chosen[-1])
    read_link(playlist_of(services, 1).url("youtube"))
    assert chosen[-1] == "nb_NO"


def test_a_video_played_from_a_playlist_means_the_playlist_unless_it_is_a_mix(services):
    video = playlist_of(services, 3).recordings[0].youtube_url
    assert len(read_link(f"{video}&list=PL1&index=1").songs) == 3
    assert [song.url for song in read_link(f"{video}&list=RDv0000000001").songs] == [video]


@pytest.mark.parametrize("service", ["spotify", "deezer"])
def test_an_album_is_read_like_a_playlist(services, service):
    assert len(read_link(playlist_of(services, 3).url(service).replace("playlist", "album")).songs) == 3


def test_short_links_are_followed(services):
    playlist = playlist_of(services, 2)
    services.override("spotify.link/a", redirect("https://spotify.app.link/a?_p=1"))
    services.override(
        "spotify.app.link/a", Reply(f'<a href="{playlist.url("spotify")}?si=1&amp;x=2">Open</a>')
    )
    services.override("open.spotify.com/s/b", redirect(playlist.url("spotify")))
    target = "https%3A%2F%2Fwww.deezer.com%2Fplaylist%2F1%3Fhost%3D5"
    services.override("link.deezer.com/s/c", redirect(f"https://link.deezer.com/?dest={target}&x=1"))
    for short in ("https://spotify.link/a", "https://open.spotify.com/s/b", "https://link.deezer.com/s/c"):
        assert len(read_link(short).songs) == 2


def test_a_short_link_that_leads_elsewhere_is_not_followed(services):
    services.override("spotify.link/away", redirect("https://other.example/"))
    for short in ("https://spotify.link/away", "https://deezer.page.link/dead"):
        assert "leads to no playlist" in refusal(short)
    assert services.asked("other.example") == []


@pytest.mark.parametrize(
    ("service", "export"), [("spotify", "Exportify"), ("deezer", "TuneMyMusic"), ("youtube", "Takeout")]
)
@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply(status=404), "deleted or private"),
        (Reply(status=403), "refused the request"),
        (Reply(status=429), "too many requests"),
        (Reply(status=502), "fault at its end"),
        (Reply("<html>Log in to the hotel's Wi-Fi</html>"), "cannot read"),
        (Reply({"contents": 5, "title": None, "data": 5}), "cannot read"),
        (HANG_UP, "cannot be reached"),
        (SILENCE, "did not answer in time"),
    ],
)
def test_each_failure_has_its_message_and_the_export(services, monkeypatch, service, export, reply, words):
    if reply is SILENCE:
        monkeypatch.setattr(web, "ANSWER_SECONDS", 0.05)
    services.override("", reply)
    message = refusal(playlist_of(services, 1).url(service))
    assert words in message and export in message


@every_service
def test_private_deleted_and_empty_playlists(services, service):
    private = playlist_of(services, 1, private=True)
    assert ("says that it is private" if service == "deezer" else "private") in refusal(private.url(service))
    del services.playlists[private.number]
    assert "deleted" in refusal(private.url(service))
    assert "holds no songs" in refusal(playlist_of(services, 0).url(service))


def test_deezers_quota_is_told_from_a_missing_playlist(services):
    services.override("api.deezer.com", deezer.error(4))
    assert "too many requests" in refusal(playlist_of(services, 1).url("deezer"))


def test_spotifys_token_is_in_no_error(services):
    services.override("open.spotify.com", spotify.entity_page({"name": "No track list"}))
    with pytest.raises(DeckforgeError) as raised:
        read_link(playlist_of(services, 1).url("spotify"))
    assert spotify.TOKEN not in str(raised.getrepr(funcargs=True))


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("https://music.apple.com/gb/playlist/party/pl.u-abc", "Export Playlist"),
        ("https://tidal.example/playlist/1", "no Spotify, Deezer or YouTube link"),
        ("https://www.deezer.com/artist/1", "an artist's page on Deezer, not a playlist"),
        ("https://open.spotify.com/collection/tracks", "a page on Spotify"),
        ("https://www.youtube.com/playlist?list=RDabcdefghijk", "no fixed songs"),
        ("https://music.youtube.com/playlist?list=LM", "only you can see"),
        ("https://open.spotify.com/playlist/cutshort", "malformed"),
    ],
)
def test_links_that_cannot_be_read_are_refused_without_a_request(services, url, words):
    assert words in refusal(url)
    assert services.requests == []


def test_offline_asks_nobody(services):
    assert "--offline" in refusal(playlist_of(services, 1).url("deezer"), offline=True)
    assert services.requests == []
