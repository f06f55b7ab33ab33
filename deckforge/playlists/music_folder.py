"""A folder of music files, read by their tags."""

import os
import re
from pathlib import Path
from typing import Any

from deckforge.errors import DeckforgeError
from deckforge.playlists.entries import MAX_SONGS, add_song, report, too_many_songs
from deckforge.playlists.locations import AUDIO_ENDING, FROM_FILE_NAME, names_in_path, playable
from deckforge.playlists.playlist import Playlist

# Each fact's tags in ID3, Vorbis and APE, MP4 and WMA, in lower case, best first.
_FREEFORM = "----:com.apple.itunes:"
_TAGS = {
    "artist": ("tpe1", "artist", "©art", "author", "tpe2", "albumartist", "aart", "wm/albumartist"),
    "title": ("tit2", "title", "©nam"),
    "original": (
        *("tdor", "txxx:originaldate", "txxx:originalyear", "originaldate", "originalyear", "original_year"),
        *(f"{_FREEFORM}originaldate", f"{_FREEFORM}originalyear", f"{_FREEFORM}original year"),
        *("wm/originalreleasetime", "wm/originalreleaseyear"),
    ),
    "date": ("tdrc", "tdrl", "date", "year", "©day", "wm/year"),
    "isrc": ("tsrc", "isrc", f"{_FREEFORM}isrc", "wm/isrc"),
    # Taggers call the recording's id "track id", for historical reasons.
    "recording": (
        *("ufid:http://musicbrainz.org", "musicbrainz_trackid"),
        *(f"{_FREEFORM}musicbrainz track id", "musicbrainz/track id"),
    ),
}
_MAX_ENTRIES = 25 * MAX_SONGS


def read_folder(folder: Path) -> Playlist:
    playlist = Playlist("", [])
    files = _music_files(folder, playlist)
    if not files:
        raise DeckforgeError(
            f"The folder {folder} holds no music files (such as MP3, M4A, FLAC or Ogg). "
            "Give a folder that does, or name a playlist file."
        )
    for path in files:
        location = path.relative_to(folder).as_posix()
        add_file(playlist, location, path.absolute(), location)
    return playlist


def add_file(
    playlist: Playlist,
    origin: str,
    path: Path,
    location: str,
    artist: str = "",
    title: str = "",
    recording: str = "",
) -> None:
    """Add a music file. What a playlist says about it goes before its tags."""
    if re.search("[\ud800-\udfff]", str(path)):
        report(playlist, origin, "", "has a file name in an old encoding (rename the file)")
        return
    tags = _read_tags(path)
    if tags is None and not (artist and title):
        report(playlist, origin, path.name, "is damaged or is not a music file")
        return
    audio_file, tags = "" if tags is None else playable(path), tags or {}
    artist, title, doubt = artist or tags.get("artist", ""), title or tags.get("title", ""), ""
    if not (artist and title):
        named_artist, named_title = names_in_path(location)
        artist, title, doubt = artist or named_artist, title or named_title, FROM_FILE_NAME
    add_song(
        playlist,
        origin,
        artist,
        title,
        year=tags.get("original", ""),
        album_date=tags.get("date", ""),
        isrc=tags.get("isrc", ""),
        recording=recording or tags.get("recording", ""),
        audio_file=audio_file,
        name_doubt=doubt,
    )


def _music_files(folder: Path, playlist: Playlist) -> list[Path]:
    def note_unreadable(error: OSError) -> None:
        playlist.notices.append(f"Cannot read {error.filename}: {error.strerror}. Its songs get no cards.")

    files: list[Path] = []
    entries = 0
    for parent, folders, names in os.walk(folder, onerror=note_unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(parent, name) for name in sorted(names) if AUDIO_ENDING.search(name) and name[0] != ".")
        files += filter(os.path.isfile, paths)
        entries += len(folders) + len(names)
        if len(files) > MAX_SONGS:
            raise too_many_songs(str(folder))
        if entries > _MAX_ENTRIES:
            raise DeckforgeError(
                f"{folder} holds over {_MAX_ENTRIES:,} files. Give the folder that has the music."
            )
    return files


def _read_tags(path: Path) -> dict[str, str] | None:
    """The facts that the file's tags hold; None if it is not music."""
    import mutagen

    try:
        audio = mutagen.File(path)
    except Exception:  # mutagen's parsers also fail with plain errors on damaged files
        return None
    if audio is None:
        return None
    tags = {key.lower(): _texts(value) for key, value in (audio.tags or {}).items() if key.lower() in _WANTED}
    found = {fact: next((tags[key] for key in keys if tags.get(key)), []) for fact, keys in _TAGS.items()}
    return {
        fact: ", ".join(texts) if fact == "artist" else texts[0] for fact, texts in found.items() if texts
    }


def _texts(tag: Any) -> list[str]:
    values = getattr(tag, "text", None) or getattr(tag, "data", None) or tag
    texts = (
        value.decode(errors="replace") if isinstance(value, bytes) else str(value)
        for value in (values if isinstance(values, list) else [values])
    )
    parts = (part.strip() for text in texts for part in text.split("\x00"))
    return list(dict.fromkeys(filter(None, parts)))


_WANTED = {key for keys in _TAGS.values() for key in keys}
