"""Chooses which songs get a card, so that the deck plays well."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from deckforge.songs.links import canonical_link
from deckforge.songs.names import artist_key, song_key
from deckforge.songs.song import Song, Status


def shape(
    songs: Sequence[Song],
    *,
    limit: int | None = None,
    years: tuple[int, int] | None = None,
    max_per_artist: int | None = None,
    exclude: Sequence[Song] = (),
) -> list[Song]:
    """The same songs in the same order, with `left_out` set on those not chosen.

    A song that is already left out or has no year is not touched and takes no place.
    """
    pool = {index: song for index, song in enumerate(songs) if song.year is not None and not song.left_out}
    reasons: dict[int, str] = {}

    def leave_out(reason: str, is_unwanted: Callable[[Song], bool]) -> None:
        for index in [index for index, song in pool.items() if is_unwanted(song)]:
            reasons[index] = reason
            del pool[index]

    if exclude:
        printed = {mark for song in exclude for mark in _marks(song)}
        leave_out("--exclude: already printed", lambda song: not printed.isdisjoint(_marks(song)))
    if years:
        first, last = years
        leave_out(f"--years {first}-{last}", lambda song: not first <= (song.year or 0) <= last)
    if limit is not None or max_per_artist is not None:
        reasons |= _thin_out(pool, limit, max_per_artist)
    return [
        replace(song, left_out=reasons[index]) if index in reasons else song
        for index, song in enumerate(songs)
    ]


def _marks(song: Song) -> set[str]:
    """What a song is known by: its names, and its link, which outlasts a corrected spelling."""
    names = song_key(song.artist, song.title) if song.title else ""
    return {names, canonical_link(song.url), song.audio_file} - {""}


def _thin_out(pool: dict[int, Song], limit: int | None, max_per_artist: int | None) -> dict[int, str]:
    """Pick one song at a time from the emptiest year; the rest get their reason."""
    artists = {index: artist_key(song.artist) or f"#{index}" for index, song in pool.items()}
    songs_by = Counter(artists.values())
    waiting: dict[int, list[int]] = defaultdict(list)
    for index in sorted(
        pool, key=lambda index: _preference(pool[index], songs_by[artists[index]]), reverse=True
    ):
        waiting[pool[index].year or 0].append(index)

    picked: set[int] = set()
    cards_by: Counter[str] = Counter()
    cards_in: Counter[int] = Counter()

    def is_full(index: int) -> bool:
        return max_per_artist is not None and cards_by[artists[index]] >= max_per_artist

    room = len(pool) if limit is None else limit
    while waiting and len(picked) < room:
        # A round gives every year one card. The last round, which cannot, takes years at even steps.
        fewest = min(cards_in[year] for year in waiting)
        round_years = _evenly(sorted(y for y in waiting if cards_in[y] == fewest), room - len(picked))
        for year in sorted(
            round_years, key=lambda year: len(waiting[year])
        ):  # a year with no choice goes first
            queue = waiting[year]
            while queue and is_full(queue[-1]):
                queue.pop()
            if queue:
                index = queue.pop()
                picked.add(index)
                cards_by[artists[index]] += 1
                cards_in[year] += 1
            if not queue:
                del waiting[year]
    return {
        index: f"--max-per-artist {max_per_artist}" if is_full(index) else f"--limit {limit}"
        for index in pool.keys() - picked
    }


def _preference(song: Song, songs_by_artist: int) -> tuple[bool, bool, int, bytes]:
    """Lowest first: songs that can be played, trusted years, rarer artists, then a fixed shuffle.

    The shuffle goes by name, so sorting the playlist another way gives the same deck.
    """
    shuffle = hashlib.sha256(song.name.encode(errors="replace")).digest()
    return not (song.url or song.audio_file), song.status is Status.CHECK, songs_by_artist, shuffle


def _evenly(years: list[int], count: int) -> list[int]:
    if count >= len(years):
        return years
    return [years[(2 * step + 1) * len(years) // (2 * count)] for step in range(count)]
