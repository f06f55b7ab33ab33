"""Fills in what the playlist lacks: names, years and links. With nothing lacking, nothing is asked."""

import threading
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from deckforge.builds.gather import tidied
from deckforge.builds.merge import with_year_of
from deckforge.builds.options import SongOptions
from deckforge.progress import Progress
from deckforge.songs.links import parse_link
from deckforge.songs.song import Song, Status

if TYPE_CHECKING:
    from deckforge.lookup.cache import Cache

_LookUp = Callable[[Sequence[Song]], tuple[list[Song], list[str]]]


def look_up(
    songs: list[Song], from_playlists: Container[str], options: SongOptions, progress: Progress
) -> tuple[list[Song], list[str]]:
    """The songs in their order, and notices. `from_playlists` has the sources that no deck file gave."""
    wants_year, wants_link = partial(_wants_year, options, from_playlists), partial(_wants_link, options)
    if not any(_wants_name(song) or wants_year(song) or wants_link(song) for song in songs):
        return songs, []
    from deckforge.lookup.cache import Cache
    from deckforge.lookup.links import find_links, name_songs

    notices: list[str] = []
    with Cache(refresh=options.refresh) as cache:
        named = _some(
            songs,
            _wants_name,
            partial(name_songs, cache=cache, offline=options.offline, progress=progress),
            notices,
        )
        songs = [
            new if new.title == old.title else tidied(new) for old, new in zip(songs, named, strict=True)
        ]

        from concurrent.futures import ThreadPoolExecutor

        stop, link_notices = threading.Event(), list[str]()
        link = partial(
            find_links,
            cache=cache,
            offline=options.offline,
            progress=progress,
            service=options.service,
            stop=stop,
        )
        with ThreadPoolExecutor(1) as beside:
            try:
                linking = beside.submit(_some, songs, wants_link, link, link_notices)
                dated = _some(songs, wants_year, partial(_date, options, cache, progress), notices)
                linked = linking.result()
            finally:
                stop.set()
    songs = [replace(song, url=other.url) for song, other in zip(dated, linked, strict=True)]
    return songs, list(dict.fromkeys(notices + link_notices))


def _some(
    songs: Sequence[Song], wants: Callable[[Song], bool], ask: _LookUp, notices: list[str]
) -> list[Song]:
    places = [at for at, song in enumerate(songs) if wants(song)]
    answered = list(songs)
    if places:
        answers, said = ask([songs[at] for at in places])
        notices += said
        for at, song in zip(places, answers, strict=True):
            answered[at] = song
    return answered


def _date(
    options: SongOptions, cache: "Cache", progress: Progress, songs: Sequence[Song]
) -> tuple[list[Song], list[str]]:
    from deckforge.lookup.links import second_opinions
    from deckforge.lookup.years import find_years

    undated = Song("", "")
    found, notices = find_years(
        [with_year_of(song, undated) if song.is_looked_up else song for song in songs],
        cache=cache,
        musicbrainz_url=options.musicbrainz_url,
        offline=options.offline,
        recheck=options.recheck_years,
        progress=progress,
    )
    second_opinion = partial(second_opinions, cache=cache, offline=options.offline, progress=progress)
    found = _some(found, lambda song: song.status is Status.CHECK, second_opinion, notices)
    return list(map(_after_look_up, songs, found)), notices


def _after_look_up(old: Song, new: Song) -> Song:
    if new.year is None:
        # Asking again and getting no answer must not cost the year that the deck had.
        return with_year_of(new, old) if old.year else new
    return replace(
        new, is_looked_up=new.status is not Status.GIVEN and (old.is_looked_up or old.year is None)
    )


def _is_wanted(song: Song) -> bool:
    return not song.left_out or song.left_out.startswith("--")


def _wants_name(song: Song) -> bool:
    link = parse_link(song.url) if song.url else None
    if link is None or link.service == "other" or not _is_wanted(song):
        return False
    return link.kind == "short" or (link.kind == "track" and not song.title)


def _wants_year(options: SongOptions, from_playlists: Container[str], song: Song) -> bool:
    if not song.title or song.unread_year or not _is_wanted(song):
        return False
    if song.status is Status.GIVEN:
        return options.recheck_years
    # A doubt may have been settled since, in a review or by an answer that failed to come.
    is_open = song.status is Status.CHECK and song.source in from_playlists
    return song.year is None or (song.is_looked_up and (options.refresh or is_open))


def _wants_link(options: SongOptions, song: Song) -> bool:
    if not song.title or "url" in song.corrected or not _is_wanted(song):
        return False
    return bool(options.service) or not (song.url or song.audio_file)
