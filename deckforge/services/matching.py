"""Whether a service's track is the song. Pure: it asks nobody."""

import re
from collections.abc import Iterable

from deckforge.services.track import Track
from deckforge.songs.names import same_artist, same_title
from deckforge.songs.song import Song
from deckforge.songs.titles import spoken_title, version_of

_SOUNDS_LIKE_THE_ORIGINAL = ("", "remaster", "edit")
_IMITATION = re.compile(
    r"\b(?:karaoke|tribute|in the style of|made famous|originally performed|cover (?:band|versions?)"
    r"|backing tracks?|lullaby (?:renditions|versions))\b",
    re.IGNORECASE,
)
# "Live at Wembley" and "Queen Live!", but not "Live Through This" or "Born to Live".
_CONCERT_ALBUM = re.compile(
    r"\blive (?:at|in|from|aus|im|à|au|en|['’]?\d+)\b|(?<!\bto )(?<!long )\blive\W*$|\bunplugged\b"
    r"|\b(?:in concert|en concert|en public|en vivo|ao vivo|en directo|dal vivo)\b",
    re.IGNORECASE,
)


def search_words(song: Song) -> str:
    """Services list one artist, and find nothing for a long credit."""
    return f"{song.artist.split(', ')[0]} {spoken_title(song.title)}".strip()[:200]


def originals(song: Song, tracks: Iterable[Track]) -> list[Track]:
    """The playable tracks that are this artist's studio recording of the song, the plainest first."""
    found = [
        track
        for track in tracks
        if track.playable
        and same_title(song.title, track.title)
        and same_artist(song.artist, track.artist)
        and not _is_other_version(song, track)
    ]
    return sorted(found, key=lambda track: version_of(track.title) == "edit")


def is_same_recording(song: Song, track: Track) -> bool:
    """For a track found by the song's ISRC, which can sit on two songs."""
    return track.playable and same_title(song.title, track.title)


def _is_other_version(song: Song, track: Track) -> bool:
    if version_of(track.title) not in (*_SOUNDS_LIKE_THE_ORIGINAL, version_of(song.title)):
        return True
    own_words = f"{song.artist} {song.title}".casefold()
    marks = _IMITATION.findall(f"{track.artist} {track.album}") + _CONCERT_ALBUM.findall(track.album)
    if any(mark.casefold() not in own_words for mark in marks):
        return True
    return version_of(track.album) not in (*_SOUNDS_LIKE_THE_ORIGINAL, version_of(song.title))
