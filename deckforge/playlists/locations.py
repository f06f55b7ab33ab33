"""Where a playlist says that a song is: a link, a file on this computer, or a file's name alone."""

import re
from pathlib import Path
from urllib.parse import unquote

from deckforge.playlists.entries import add_song
from deckforge.playlists.lines import split_names
from deckforge.playlists.playlist import Playlist
from deckforge.songs.links import parse_link

AUDIO_ENDING = re.compile(r"\.(?:mp3|m4a|m4p|aac|flac|ogg|oga|opus|wav|aiff?|wma|ape|wv|mpc)$", re.I)
PLAYABLE = {".mp3", ".m4a", ".flac", ".ogg", ".oga", ".opus", ".wav"}
FROM_FILE_NAME = "artist and title are read from the file's name"


def is_link(location: str) -> bool:
    return bool(re.match(r"https?://|spotify:", location, re.I))


def best_location(locations: list[str], identifiers: list[str]) -> str:
    """XSPF and JSPF may list several places for a track, and may keep a service's link as an identifier."""
    links = [
        text for text in (*locations, *identifiers) if (link := parse_link(text)) and link.kind == "track"
    ]
    return next(iter(links + locations), "")


def local_file(location: str, folder: Path | None) -> Path | None:
    """The music file, if it is on this computer. A relative location starts at `folder`."""
    text = _path_text(location)
    # Merely asking after //server/share makes Windows log in to that server.
    if not AUDIO_ENDING.search(text) or text.startswith("//") or "://" in text:
        return None
    paths = [(folder or Path()) / each for each in (text, unquote(text))]
    if text.startswith("Macintosh HD"):
        paths.append(Path(text.removeprefix("Macintosh HD").replace(":", "/")))
    try:
        return next((path.absolute() for path in paths if path.is_file()), None)
    except (OSError, ValueError):
        return None


def playable(path: Path | None) -> str:
    """The path if the DJ can play its kind. Otherwise "", and the song gets a link like any other."""
    return str(path) if path and path.suffix.lower() in PLAYABLE else ""


def names_in_path(location: str) -> tuple[str, str]:
    """Artist and title as far as a file's name tells them."""
    *folders, file_name = _path_text(location).split("/")
    stem = AUDIO_ENDING.sub("", file_name).replace("_", " ").strip()
    if (names := split_names(stem)) and not re.fullmatch(r"(?:\d-)?\d\d?\.?", names[0]):
        artist = re.sub(r"^(?:0\d[ .]|\d{1,3}\.)\s*(?=\S)", "", names[0])
        return artist, re.sub(r"^(?:.* - )?\d\d(?: - |\. ?)|^.* - \d\d ", "", names[1])
    numbered = re.fullmatch(r"(?:\d-)?\d\d(?: - |[ .-] ?)(.+)", stem)
    if numbered and (names := split_names(numbered[1])):
        return names
    # Music apps file a song as Artist/Album/01 Title.
    return (folders[-2] if numbered and len(folders) > 1 else ""), numbered[1] if numbered else stem


def add_located(
    playlist: Playlist,
    origin: str,
    location: str,
    folder: Path | None,
    artist: str = "",
    title: str = "",
    recording: str = "",
) -> None:
    """Add a song by what the playlist calls it; its file's tags, or else its file's name, fill the gaps."""
    if is_link(location) or not location:
        add_song(playlist, origin, artist, title, url=location, recording=recording)
        return
    if path := local_file(location, folder):
        from deckforge.playlists.music_folder import add_file

        add_file(playlist, origin, path, location, artist, title, recording)
        return
    doubt = ""
    if not (artist and title):
        named_artist, named_title = names_in_path(location)
        artist, title, doubt = artist or named_artist, title or named_title, FROM_FILE_NAME
    add_song(playlist, origin, artist, title, recording=recording, name_doubt=doubt)


def _path_text(location: str) -> str:
    if location.lower().startswith("file:"):
        location = unquote(re.sub(r"^file:(?://(?:localhost)?(?=/))?", "", location, flags=re.I))
        location = re.sub(r"^/(?=[A-Za-z]:)", "", location)
    return location.replace("\\", "/")
