import pytest

from deckforge.lookup.health import KNOWN_YEARS
from deckforge.services import probe
from tests.stand_ins.musicbrainz import MusicBrainzStandIn
from tests.stand_ins.musicbrainz_catalogue import Catalogue, single


def known_songs(years_off=0):
    catalogue = Catalogue()
    for song, year in KNOWN_YEARS.items():
        catalogue.add(song.artist, song.title, single(song.title, str(year + years_off)))
    return catalogue


def test_it_asks_the_service_afresh_and_compares_the_years(deckforge, monkeypatch):
    monkeypatch.setattr(probe, "probe_services", lambda: [probe.Probe("Deezer", True, "songs")])
    with MusicBrainzStandIn(known_songs()) as server:
        healthy = deckforge("doctor", "--musicbrainz-url", server.url)
        server.serve(known_songs(years_off=1))
        wrong = deckforge("doctor", "--musicbrainz-url", server.url)
    assert (healthy.code, "works  Deezer: songs" in healthy.out) == (0, True)
    assert (wrong.code, "Waterloo came out as 1975, not 1974" in wrong.out) == (1, True)


def test_without_a_network_every_service_is_named(deckforge):
    outcome = deckforge("doctor")
    assert outcome.code == 1
    assert all(
        f"FAILS  {name}" in outcome.out for name in ("MusicBrainz: no connection", "Deezer", "Spotify")
    )
    assert "check this computer's network" in outcome.out


@pytest.mark.parametrize("url", ["ftp://localhost", "http://"])
def test_a_malformed_address_is_wrong_usage(deckforge, url):
    assert deckforge("doctor", "--musicbrainz-url", url).code == 2
