"""`make accuracy PLAYLIST=…`: hides a playlist's years, looks them up live, and compares."""

import argparse
import os
import sys
import tempfile
from dataclasses import replace
from unittest.mock import patch

from deckforge.cli.console import progress_bars, say, warn
from deckforge.errors import DeckforgeError
from deckforge.lookup.cache import Cache
from deckforge.lookup.years import find_years
from deckforge.playlists.read import read_playlist
from deckforge.songs.song import Song, Status
from deckforge.songs.titles import spoken_title


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("playlist", help='a list with known years, or "starter"')
    parser.add_argument("--musicbrainz-url", default=os.environ.get("MUSICBRAINZ_URL"))
    parser.add_argument("--refresh", action="store_true", help="ask again for what is cached")
    options = parser.parse_args(arguments)
    if not options.playlist:
        parser.error("name a playlist: make accuracy PLAYLIST=starter")
    try:
        _measure(options.playlist, options.musicbrainz_url, options.refresh)
    except DeckforgeError as error:
        sys.exit(f"Error: {error}")


def _measure(playlist: str, url: str | None, refresh: bool) -> None:
    known = [song for song in read_playlist(playlist).songs if song.year and song.title]
    if not known:
        raise DeckforgeError(f"{playlist} has no song with a year to compare with.")
    hidden = [
        replace(song, title=spoken_title(song.title), year=None, status=Status.UNKNOWN) for song in known
    ]
    # The real cache lets a long run go on later; the empty home keeps reviewed years out of the score.
    with (
        Cache(refresh=refresh) as cache,
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, DECKFORGE_HOME=home),
        progress_bars() as progress,
    ):
        found, notices = find_years(hidden, cache=cache, musicbrainz_url=url, progress=progress)
    if notices:
        for notice in notices:
            warn(notice)
        raise DeckforgeError("The look-up did not finish, so there is no figure.")
    pairs = [(song, given.year or 0) for song, given in zip(found, known, strict=True)]
    for song, year in pairs:
        if song.year != year:
            say(f"{song.status:<8}{song.year or '-':>5} for {year}  {song.name}  {song.evidence}")
    say(f"\n{'status':<9}{'songs':>6}{'exact':>8}{'within a year':>15}{'over 2 years off':>18}")
    for status in (Status.SURE, Status.CHECK, Status.UNKNOWN):
        _row(status, [pair for pair in pairs if pair[0].status is status])
    _row("all", pairs)
    say(f"Wrong but sure: {sum(song.status is Status.SURE and song.year != year for song, year in pairs)}")


def _row(name: str, pairs: list[tuple[Song, int]]) -> None:
    if pairs:
        gaps = [abs(song.year - year) for song, year in pairs if song.year]
        counts = gaps.count(0), sum(gap <= 1 for gap in gaps), sum(gap > 2 for gap in gaps)
        exact, near, far = (count / len(pairs) for count in counts)
        say(f"{name:<9}{len(pairs):>6}{exact:>8.0%}{near:>15.0%}{far:>18.0%}")


if __name__ == "__main__":
    main()
