"""Whether a link that the user chose plays the card's song.

Far more lenient than matching.py: a user may spell a name otherwise, or want a live video.
"""

import re
import unicodedata
from enum import Enum, auto

from rapidfuzz import fuzz

from deckforge.services.track import Track
from deckforge.songs.names import bare_title, credited_artists, name_key, same_artist
from deckforge.songs.song import Song
from deckforge.songs.titles import version_of

_ALIKE = 80  # of 100, by edit distance
_SHORT_NAME = 5  # letters; a name this short is one letter from another, and turns up inside words


class Likeness(Enum):
    SAME = auto()
    IMITATION = auto()
    OTHER_ARTIST = auto()
    UNCLEAR = auto()
    OTHER_SONG = auto()


def likeness(song: Song, track: Track) -> Likeness:
    has_artist = _has_artist(song, track)
    if not _has_title(song, track):
        is_unclear = (
            (track.video_text and has_artist)  # a video's title is free text
            or _mentions(song.title, bare_title(track.title))
            or _mentions(track.title, bare_title(song.title))
            or not _scripts(song.title) & _scripts(track.title)  # it may be the same name
        )
        return Likeness.UNCLEAR if is_unclear else Likeness.OTHER_SONG
    words = track.video_text or f"{track.artist} {track.title}"
    is_karaoke = "karaoke" in words.casefold() and "karaoke" not in song.name.casefold()
    imitations = {"karaoke", "cover", "instrumental"} - {version_of(song.title)}
    if is_karaoke or version_of(track.title) in imitations:
        return Likeness.IMITATION
    # Many a video names no artist, and its channel is whoever uploaded it.
    return Likeness.SAME if has_artist or (track.video_text and track.doubt) else Likeness.OTHER_ARTIST


def _has_artist(song: Song, track: Track) -> bool:
    """Looks both ways, since either credit may name more artists, joined in any way."""
    if not song.artist or same_artist(song.artist, track.artist):
        return True
    return _mentions(song.artist, credited_artists(track.artist)[0]) or any(
        _mentions(track.video_text or track.artist, name) for name in credited_artists(song.artist)
    )


def _has_title(song: Song, track: Track) -> bool:
    ours, theirs = _title_parts(song.title), _title_parts(track.title)
    if any(_are_alike(name_key(a), name_key(b)) for a in ours for b in theirs):
        return True
    return bool(track.video_text) and any(_mentions(track.video_text, part) for part in ours)


def _are_alike(a: str, b: str) -> bool:
    return a == b or (min(len(a), len(b)) > _SHORT_NAME and fuzz.ratio(a, b) >= _ALIKE)


def _title_parts(title: str) -> list[str]:
    """The whole title, and the parts by which it also goes: "Escape (The Piña Colada Song)"."""
    whole = bare_title(title)
    parts = [part.strip() for part in re.split(r"[()\[\]:]| [-–/] ", whole)]
    return [whole, *(part for part in parts if part)]


def _mentions(text: str, name: str) -> bool:
    key, text_key = name_key(name), name_key(text)
    if not key:
        return False
    if len(key) > _SHORT_NAME or not key.isascii():
        return len(text_key) >= len(key) and fuzz.partial_ratio(key, text_key) >= _ALIKE
    words = [name_key(word) for word in re.findall(r"[\w'’$]+", text)]
    return any("".join(words[i:j]) == key for i in range(len(words)) for j in range(i + 1, i + 6))


def _scripts(text: str) -> set[str]:
    found = {
        unicodedata.name(letter, "").partition(" ")[0] for letter in bare_title(text) if letter.isalpha()
    }
    return found or {"LATIN"}
