"""Joins the songs of this build with the folder's deck file, so that no edit and no code is lost."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deckforge.builds.gather import identity
from deckforge.songs.codes import new_code
from deckforge.songs.song import Song, Status

GONE = "no longer in the playlist"
DELETED = "deleted from deck.csv"


def earlier_rows(songs: Sequence[Song], rows: Sequence[Song]) -> list[Song | None]:
    """For each song its row in the deck file, found by the surest sign first."""
    signs: list[Callable[[Song], object]] = [
        lambda song: song.code and (song.code, identity(song)),
        lambda song: song.source and (song.source, identity(song)),
        lambda song: song.source,
        identity,
        lambda song: song.url or song.audio_file,  # a name was mended in the playlist
    ]
    found: list[Song | None] = [None] * len(songs)
    free = list(rows)
    for sign in signs:
        waiting: dict[object, list[Song]] = {}
        for row in free:
            waiting.setdefault(sign(row), []).append(row)
        for at, song in enumerate(songs):
            if found[at] is None and (mark := sign(song)) and waiting.get(mark):
                found[at] = waiting[mark].pop(0)
        taken = set(map(id, found))
        free = [row for row in free if id(row) not in taken]
    return found


def merged(song: Song, row: Song | None) -> Song:
    """The song with the row's code, the user's corrections, and what earlier look-ups found."""
    if row is None:
        return song
    corrections = row.corrected - song.corrected
    # The playlist repeats a year that --recheck-years has disputed.
    was_doubted = (
        not song.code and song.year == row.year and row.status is Status.CHECK and not row.is_looked_up
    )
    changes: dict[str, Any] = {name: getattr(row, name) for name in corrections}
    if not song.title:
        changes |= {"artist": row.artist, "title": row.title, "listed_as": row.listed_as}
        changes |= {"name_doubt": row.name_doubt, "album_year": row.album_year, "isrc": row.isrc}
    if corrections & {"artist", "title"}:
        changes["name_doubt"] = ""
    if not song.url:
        changes["url"] = row.url
    song = replace(
        song,
        **changes,
        code=song.code or row.code,
        corrected=song.corrected | corrections,
        notes=tuple((dict(row.notes) | dict(song.notes)).items()),
    )
    was_found = song.year is None and row.is_looked_up and identity(song) == identity(row)
    return with_year_of(song, row) if "year" in corrections or was_found or was_doubted else song


def with_year_of(song: Song, other: Song) -> Song:
    return replace(
        song,
        year=other.year,
        unread_year=other.unread_year,
        status=other.status,
        is_looked_up=other.is_looked_up,
        evidence=other.evidence,
        musicbrainz=other.musicbrainz,
        candidates=other.candidates,
    )


def merge(songs: Sequence[Song], rows: Sequence[Song], codes: Mapping[str, str]) -> list[Song]:
    """`codes` has every playlist entry that the folder has seen, also those whose row is deleted."""
    found = earlier_rows(songs, rows)
    joined = []
    for song, row in zip(songs, found, strict=True):
        if rows and row is None and not song.code and song.source in codes:
            song = replace(song, left_out=DELETED, corrected=song.corrected | {"left_out"})
        joined.append(merged(song, row))
    taken, taken_sources = set(map(id, found)), {row.source for row in found if row}
    for row in rows:
        if id(row) not in taken:
            # The user adds a song by typing a row, or by copying one.
            is_users = not row.source or row.source in taken_sources or "left_out" in row.corrected
            joined.append(row if is_users else replace(row, left_out=GONE))
    return _with_codes(joined, codes)


def _with_codes(songs: list[Song], codes: Mapping[str, str]) -> list[Song]:
    """A code is never given to another song: its card may be printed already."""
    reserved = set(codes.values()) | {song.code for song in songs}
    used: set[str] = set()
    coded = list(songs)
    # A row copied to add a song repeats a code; the row whose name is unedited keeps it.
    for at in sorted(range(len(songs)), key=lambda at: (not songs[at].code, "title" in songs[at].corrected)):
        song = songs[at]
        code = song.code or codes.get(song.source, "")
        if not code or code in used:
            is_copy = bool(song.code and song.corrected & {"artist", "title"})
            song = replace(song, source="") if is_copy else song
            code = new_code(song.source or identity(song), reserved)
            reserved.add(code)
        used.add(code)
        coded[at] = replace(song, code=code)
    return coded
