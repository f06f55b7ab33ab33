import pytest

from deckforge.services import probe
from deckforge.services.probe import KNOWN_SONG, probe_services
from tests.stand_ins.catalogue import Reply

pytest_plugins = ["tests.stand_ins.services"]


@pytest.fixture
def known(services, monkeypatch):
    recording = services.add(KNOWN_SONG.artist, KNOWN_SONG.title)
    services.add_playlist("Hits", [recording])
    monkeypatch.setattr(probe, "SPOTIFY_TRACK", recording.spotify_url)
    monkeypatch.setattr(probe, "KNOWN_PLAYLISTS", {"spotify": "1", "deezer": "1", "youtube": "PL1"})
    return recording


def failures():
    return {result.service: result.detail for result in probe_services() if not result.works}


def test_every_service_is_tried(known):
    assert [(result.service, result.works, result.detail) for result in probe_services()] == [
        ("Spotify", True, "songs, playlists"),
        ("Deezer", True, "songs, playlists, preview clips"),
        ("YouTube", True, "songs, playlists"),
        ("Apple Music", True, "songs"),
    ]


def test_a_failure_names_the_part_and_leaves_the_others_alone(known, services):
    services.override("open.spotify.com/embed/playlist", Reply("<html>a new design</html>"))
    (service, detail), *others = failures().items()
    assert (service, others) == ("Spotify", [])
    assert "playlists: Spotify gave an answer that deckforge cannot read" in detail


def test_a_wrong_answer_is_a_failure(known):
    known.title = "Together Forever"
    assert len(failures()) == 4


def test_with_no_network_nothing_works():
    assert ["cannot be reached" in detail for detail in failures().values()] == [True] * 4
