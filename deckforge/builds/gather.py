"""Playlists become one list of songs: titles as people say them, links cut short, no song twice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from deckforge.builds.options import SongOptions
from deckforge.builds.record import digest
from deckforge.errors import DeckforgeError
from deckforge.plain_text import one_line
from deckforge.playlists.playlist import Playlist
from deckforge.progress import Progress
from deckforge.songs.deck import Deck
from deckforge.songs.deck_file import DECK_FILE, is_deck_file, read_deck
from deckforge.songs.links import canonical_link, link_problem
from deckforge.songs.names import song_key
from deckforge.songs.song import Song, Status
from deckforge.songs.titles import spoken_title, version_of

Chooser = Callable[[list[str]], list[str]]
"""Given the playlists that a file holds, returns those to use."""


def deck_file_at(source: str) -> Path | None:
    """The deck file that the source names, itself or by its folder."""
    try:
        return next(filter(is_deck_file, (Path(source), Path(source, DECK_FILE))), None)
    except (OSError, ValueError):  # a link can be too long to be a path
        return None


def gather(sources: Sequence[str], options: SongOptions, choose: Chooser | None, progress: Progress) -> Deck:
    decks = [_read(source, options, choose, progress) for source in sources]
    notices = [notice for deck in decks for notice in deck.notices]
    songs = _without_repeats([song for deck in decks for song in deck.songs], notices)
    if not songs:
        problem = f"There are no songs in {', '.join(sources) or 'an empty list of playlists'}."
        raise DeckforgeError(" ".join([problem, *notices]))
    return Deck(one_line(" + ".join(dict.fromkeys(deck.name for deck in decks))), songs, notices)


def identity(song: Song) -> str:
    """Equal for the same song."""
    return song_key(song.artist, song.title) if song.title else song.url or song.audio_file or song.artist


def tidied(song: Song) -> Song:
    listed = one_line(song.title)
    title = spoken_title(listed)
    return replace(
        song,
        artist=one_line(song.artist),
        title=title,
        listed_as=listed if title != listed else song.listed_as,
        url=canonical_link(one_line(song.url)),
    )


def _read(source: str, options: SongOptions, choose: Chooser | None, progress: Progress) -> Deck:
    if path := deck_file_at(source):
        return read_deck(path)

    from deckforge.playlists.read import read_playlist

    def open_link(url: str) -> Playlist:
        from deckforge.playlists.service_links import read_link

        return read_link(url, offline=options.offline, progress=progress)

    playlist = read_playlist(source, columns=options.columns, choose=choose, open_link=open_link)
    return Deck(playlist.name, [_entry(tidied(song)) for song in playlist.songs], playlist.notices)


def _entry(song: Song) -> Song:
    evidence = song.evidence or ("Given in the playlist." if song.status is Status.GIVEN else "")
    return replace(song, source=digest(identity(song))[:12], evidence=evidence)


def _without_repeats(songs: list[Song], notices: list[str]) -> list[Song]:
    """A deck file's rows all stay: they may hold the user's work."""
    kept: list[Song] = []
    seen: dict[str, int] = {}
    for song in songs:
        at = seen.get(song.source, seen.get(identity(song)))
        if at is None or song.code or song.corrected:
            seen.setdefault(identity(song), len(kept))
            if song.source:
                seen.setdefault(song.source, len(kept))
            kept.append(song)
            continue
        first = kept[at]
        kept[at] = first if first.code else _combined(first, song)
        notice = f"{song.name} is listed twice ({first.origin}; {song.origin}) and gets one card."
        if first.year and song.year and first.year != song.year:
            notice += f" The years differ, {first.year} and {song.year}: the card says {kept[at].year}."
        notices.append(notice)
    return kept


def _combined(first: Song, second: Song) -> Song:
    """The link that plays the ordinary version, and the earliest year."""
    both = (first, second)
    played = min(both, key=lambda song: (bool(link_problem(song.url)), bool(version_of(song.listed_as))))
    dated = min(both, key=lambda song: (bool(song.year_fault), song.year or 0))
    return replace(
        played,
        year=dated.year,
        status=dated.status,
        evidence=dated.evidence,
        isrc=played.isrc or first.isrc or second.isrc,
        album_year=min((song.album_year for song in both if song.album_year), default=None),
        audio_file=played.audio_file or first.audio_file or second.audio_file,
    )
