"""Looking songs up on a stand-in, for the tests of this folder."""

import tempfile
from pathlib import Path

from deckforge.lookup.cache import Cache
from deckforge.lookup.transport import Patience
from deckforge.lookup.years import find_years
from tests.stand_ins.musicbrainz import MusicBrainzStandIn

HASTY = Patience(first_pause=0.001, longest_pause=0.001)


def look_up(server, songs, *, refresh=False, **options):
    """With the test's own cache."""
    with Cache(refresh=refresh) as cache:
        return find_years(songs, cache=cache, musicbrainz_url=server.url, **options)


def look_up_cold(server, songs):
    with tempfile.TemporaryDirectory() as folder, Cache(Path(folder) / "cache.sqlite") as cache:
        return find_years(songs, cache=cache, musicbrainz_url=server.url)[0]


def dated(catalogue, song, **server_options):
    with MusicBrainzStandIn(catalogue, **server_options) as server:
        return look_up_cold(server, [song])[0]
