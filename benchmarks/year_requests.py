"""Requests that a 308-song deck costs, counted by the stand-in, over made-up songs."""

import os
import tempfile
from dataclasses import replace
from unittest.mock import patch

from deckforge.lookup.cache import Cache
from deckforge.lookup.years import find_years
from deckforge.songs.song import Song, Status
from tests.stand_ins.musicbrainz import MusicBrainzStandIn
from tests.stand_ins.musicbrainz_generated import generated

SONGS = 308


def main() -> None:
    catalogue, songs, years = generated(SONGS, with_isrc=True)
    plain = [replace(song, isrc="") for song in songs]
    absent = [
        Song(f"Nobody {at}", f"Nothing {at}") if at % 10 == 0 else song for at, song in enumerate(plain)
    ]
    print(
        f"Year look-up: {SONGS} made-up songs with {len(catalogue.recordings):,} recordings, on the stand-in"
    )
    print(f"{'playlist':<26}{'cold':>6}{'a song':>8}{'warm':>6}{'exact':>7}{'sure':>6}{'wrong but sure':>16}")
    with MusicBrainzStandIn(catalogue) as server:
        for name, playlist in (
            ("artist and title", plain),
            ("with ISRC", songs),
            ("a tenth not in the data", absent),
        ):
            counts = []
            with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, DECKFORGE_HOME=home):
                for _ in ("cold", "warm"):
                    server.requests.clear()
                    with Cache() as cache:
                        found, _ = find_years(playlist, cache=cache, musicbrainz_url=server.url)
                    counts.append(len(server.requests))
            right = [song.year == year for song, year in zip(found, years, strict=True)]
            sure = [
                is_right for song, is_right in zip(found, right, strict=True) if song.status is Status.SURE
            ]
            print(
                f"{name:<26}{counts[0]:>6}{counts[0] / SONGS:>8.2f}{counts[1]:>6}"
                f"{sum(right):>7}{len(sure):>6}{sure.count(False):>16}"
            )


if __name__ == "__main__":
    main()
