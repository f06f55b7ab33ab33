"""Finds songs and links that are in a deck twice. Each song is filed under keys: no pairs are compared."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.songs.links import parse_link
from deckforge.songs.names import artist_key, bare_title, credited_artists, name_key, song_key, title_key
from deckforge.songs.song import Song

SONG_TWICE = Kind("song-twice", "H1")
SONGS_ALIKE = Kind("songs-alike", "H1", Severity.WARNING)
LINK_TWICE = Kind("link-twice", "H3")

_SLIP_LENGTHS = range(7, 80)  # a shorter name is one letter away from other real names
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NUMBERS = re.compile(r"\d+|\b[IVX]+\b(?!['’]| [A-Za-z])")


def place_of(song: Song) -> str:
    """Where the user finds the song: its row, and its card if it has one."""
    return ", ".join(filter(None, (song.origin, song.code and f"card {song.code}"))) or song.name


def check_repeats(songs: Sequence[Song]) -> Iterator[Finding]:
    """A song is named once, for the surest sign."""
    named = [song for song in songs if song.title]
    reported: set[int] = set()

    def fresh(pairs: Iterable[tuple[Song, Song]]) -> Iterator[tuple[Song, Song]]:
        for song, first in pairs:
            if id(song) not in reported:
                reported.add(id(song))
                yield song, first

    for song, first in fresh(_sharing(named, lambda song: [song_key(song.artist, song.title)])):
        problem = f"{_dated(song)} is the same song as {_dated(first)} ({place_of(first)})."
        yield SONG_TWICE.at(place_of(song), problem, "Delete one of the rows, and keep the earlier year.")
    for song, first in fresh(_sharing(songs, _recording)):
        problem = f"{song.name} has the same link as {first.name} ({place_of(first)})."
        yield LINK_TWICE.at(place_of(song), problem, "Listen to it, and give the other song its own link.")
    for song, first in fresh(_alike(named)):
        problem = f"{_dated(song)} may be the same song as {_dated(first)} ({place_of(first)})."
        yield SONGS_ALIKE.at(place_of(song), problem, "If it is, delete one of the rows.")


def _dated(song: Song) -> str:
    return f"{song.name}, {song.year}" if song.year else song.name


def _sharing(
    songs: Sequence[Song], keys: Callable[[Song], Iterable[Hashable]]
) -> Iterator[tuple[Song, Song]]:
    """Each song that shares a key with an earlier one, and that one."""
    filed: dict[Hashable, Song] = {}
    for song in songs:
        firsts = [filed.setdefault(key, song) for key in keys(song)]
        if first := next((first for first in firsts if first is not song), None):
            yield song, first


def _recording(song: Song) -> list[str]:
    # The whole link counts: one long video can hold several songs, each with its start time.
    link = parse_link(song.url)
    return [link.url] if link else [song.audio_file] if song.audio_file and not song.url else []


def _alike(songs: Sequence[Song]) -> Iterator[tuple[Song, Song]]:
    artists = Counter(artist_key(song.artist) for song in songs)
    titles = Counter(title_key(song.title) for song in songs)
    same_artist = [song for song in songs if artists[artist_key(song.artist)] > 1]
    yield from _sharing([song for song in songs if titles[title_key(song.title)] > 1], _artist_spellings)
    yield from _sharing(same_artist, _title_spellings)
    # "(I Can't Get No) Satisfaction" and "Satisfaction", but not "Wall (Part 1)" and "Wall (Part 2)".
    whole = {song_key(song.artist, song.title): song for song in same_artist}
    for song in same_artist:
        short = _BRACKETS.sub("", song.title).strip()
        if (
            short
            and short != song.title
            and (other := whole.get(song_key(song.artist, short), song)) is not song
        ):
            yield song, other


def _artist_spellings(song: Song) -> list[tuple[str, str]]:
    names = [name_key(name) for name in credited_artists(song.artist)]
    return [(title_key(song.title), spelling) for name in names for spelling in _slips(name)]


def _title_spellings(song: Song) -> list[tuple[str, ...]]:
    artist, numbers = artist_key(song.artist), _NUMBERS.findall(bare_title(song.title))
    return [(artist, spelling, *numbers) for spelling in _slips(title_key(song.title))]


def _slips(key: str) -> list[str]:
    """Two keys that differ by one wrong, missing or swapped letter have one of these in common."""
    if len(key) not in _SLIP_LENGTHS:
        return [key]
    return [key, *(key[:at] + key[at + 1 :] for at in range(len(key)))]
