"""M3U and PLS, the text playlists of music players."""

import re
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.playlists.entries import MAX_SONGS, too_many_songs
from deckforge.playlists.lines import split_names
from deckforge.playlists.locations import AUDIO_ENDING, add_located, is_link
from deckforge.playlists.playlist import Playlist


def lists_files(text: str) -> bool:
    """Whether the text is an M3U of the plain kind: a music file on each line."""
    lines = [line for line in map(str.strip, text.split("\n")) if line and not line.startswith("#")]
    return sum(bool(AUDIO_ENDING.search(line)) and "http" not in line for line in lines) > len(lines) / 2


def read_m3u(text: str, name: str, folder: Path | None) -> Playlist:
    if "#EXT-X-TARGETDURATION" in text or "#EXT-X-STREAM-INF" in text:
        raise DeckforgeError(f"{name} describes a video or radio stream, not a list of songs.")
    playlist = Playlist("", [])
    entries: list[tuple[int, str, str, str]] = []  # line, label, artist, location
    label_line, label, artist = 0, "", ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if info := re.match(r'#EXTINF\s*:(?:[^,"]++|"[^"]*+")*+,?(.*)', line, re.I):
            if label:
                entries.append((label_line, label, artist, ""))
            label_line, label = number, info[1].strip()
        elif title := re.match(r"#(?:PLAYLIST:|name=)(.*)", line, re.I):
            playlist.name = title[1]
        elif line.upper().startswith("#EXTART:"):
            artist = line[8:]
        elif line and not line.startswith("#"):
            entries.append((label_line or number, label, artist, line))
            label_line, label, artist = 0, "", ""
        if len(entries) > MAX_SONGS:
            raise too_many_songs(name)
    if label:
        entries.append((label_line, label, artist, ""))
    for number, label, artist, location in entries:
        _add(playlist, f"{name}, line {number}", label, location, folder, artist)
    return playlist


def read_pls(text: str, name: str, folder: Path | None) -> Playlist:
    entries: dict[int, dict[str, str]] = {}
    for field in re.finditer(r"^[ \t]*(File|Title)(\d{1,9})[ \t]*[=:](.*)", text, re.I | re.M):
        entries.setdefault(int(field[2]), {})[field[1].lower()] = re.sub(r'^"(.*)"$', r"\1", field[3].strip())
        if len(entries) > MAX_SONGS:
            raise too_many_songs(name)
    playlist = Playlist("", [])
    for number, entry in sorted(entries.items()):
        _add(playlist, f"{name}, entry {number}", entry.get("title", ""), entry.get("file", ""), folder)
    return playlist


def _add(
    playlist: Playlist, origin: str, label: str, location: str, folder: Path | None, artist: str = ""
) -> None:
    if AUDIO_ENDING.search(label) and location and not is_link(location):
        label = ""  # a player's stand-in for missing tags
    title = label
    if (names := split_names(label)) and artist.strip() in ("", names[0]):
        artist, title = names
        # Apple's apps write "Title - Artist". The file's own path gives that away.
        folders = location.replace("\\", "/").split("/")[:-1]
        before, _, after = label.rpartition(" - ")
        if after in folders[-2:-1] and artist not in folders[-2:-1]:
            artist, title = after, before
    add_located(playlist, origin, location, folder, artist, title)
