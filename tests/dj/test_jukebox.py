"""Previews, against the stand-in for Deezer."""

import pytest

from deckforge.dj import jukebox
from deckforge.dj.bare_audio import bare_audio
from tests.dj.audio_files import ARTIST, TITLE, answers_in, write_song
from tests.dj.players import SPOTIFY, TELLING_LINK, running, song, write_deck
from tests.stand_ins.catalogue import Reply, redirect
from tests.stand_ins.deezer import CLIP_HOST

pytest_plugins = ["tests.stand_ins.services"]


@pytest.fixture
def recording(services, tmp_path_factory):
    clip = write_song(tmp_path_factory.mktemp("deezer") / "clip.mp3").read_bytes()
    return services.add(ARTIST, TITLE, clip=clip)


@pytest.mark.parametrize("link", ["https://www.deezer.com/track/1", SPOTIFY, TELLING_LINK])
def test_a_preview_comes_from_deezer_alone_when_needed_and_is_not_stored(
    services, recording, tmp_path, private_home, link
):
    with running(write_deck(tmp_path, song("K7MP", url=link)), previews=True) as player:
        assert player.ask("GET", "").ok
        assert services.requests == []
        assert player.audio("K7MP").content == bare_audio(recording.clip).content
        assert player.audio("K7MP", Range="bytes=0-1").status_code == 206
    assert [request.host for request in services.requests] == ["api.deezer.com", CLIP_HOST]
    assert answers_in(player.heard) == []
    assert b"dzcdn" not in player.heard
    assert [path.name for path in (*tmp_path.rglob("*"), *private_home.rglob("*"))] == ["deck.csv"]


def test_without_the_flag_no_service_is_asked(services, recording, tmp_path):
    with running(write_deck(tmp_path, song("K7MP", url=recording.deezer_url))) as player:
        assert player.audio("K7MP").status_code == 404
    assert services.requests == []


def test_the_own_file_comes_first_and_a_preview_stands_in_for_a_lost_one(services, recording, tmp_path):
    songs = song("K7MP", write_song(tmp_path / "own.wav")), song("M5MM", tmp_path / "lost.wav")
    with running(write_deck(tmp_path, *songs), previews=True) as player:
        assert player.audio("K7MP").headers["Content-Type"] == "audio/wav"
        assert services.requests == []
        assert player.audio("M5MM").headers["Content-Type"] == "audio/mpeg"


def test_a_card_played_again_later_gets_a_fresh_address(services, recording, tmp_path):
    codes = ["C2CC", "D3DD", "F4FF"]
    songs = [song(code, url=recording.deezer_url) for code in codes]
    with running(write_deck(tmp_path, *songs), previews=True) as player:
        assert all(player.audio(code).ok for code in [*codes, codes[0]])
    assert len(services.asked("api.deezer.com")) == 4


@pytest.mark.parametrize(
    ("where", "reply", "told"),
    [
        ("api.deezer.com", Reply(status=503), "Deezer has a fault"),
        ("api.deezer.com", Reply({"data": []}), "no preview"),
        (CLIP_HOST, Reply(status=403), "Deezer"),
        (CLIP_HOST, Reply(f"<h1>{TITLE}</h1>"), "damaged"),
        (CLIP_HOST, Reply(bytes(jukebox.LARGEST_PREVIEW + 1)), "too long"),
        (CLIP_HOST, redirect("https://open.spotify.com/clip.mp3"), "not its own"),
    ],
    ids=["fault", "unknown", "expired", "no audio", "endless", "elsewhere"],
)
def test_trouble_is_told_without_the_song_and_the_next_try_works(
    services, recording, tmp_path, where, reply, told
):
    services.override(where, reply)
    with running(write_deck(tmp_path, song("K7MP", url=SPOTIFY)), previews=True) as player:
        card = player.card("K7MP")
        assert told in card["silence"]
        assert card["link"] == SPOTIFY
        services.recover()
        assert player.audio("K7MP").ok
    assert answers_in(player.heard) == []
    assert services.asked("open.spotify.com") == []
