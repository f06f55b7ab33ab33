"""What every reader shares: entries become songs, and what is no song becomes a notice."""

import datetime
import html
import re
from collections.abc import Callable
from urllib.parse import unquote_plus

from deckforge.errors import DeckforgeError
from deckforge.plain_text import one_line
from deckforge.playlists.playlist import Playlist
from deckforge.songs.links import parse_link
from deckforge.songs.song import Song, Status
from deckforge.tables import parse_year

MAX_SONGS = 20_000
LONGEST_NAME = 1_000

Choose = Callable[[list[str]], list[str]]
"""Gets the names of a file's playlists and returns those wanted."""

_NO_YEAR = {"", "-", "–", "?", "n/a", "#n/a", "na", "nan", "none", "null", "unknown"}
_ISRC = re.compile(r"[A-Z]{2}[A-Z0-9]{3}[0-9]{7}")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# UTF-8 that a program took for Windows-1252 and saved again: "BeyoncÃ©", "Donâ€™t".
_GARBLED = re.compile("[ÃÂÅÄÐÑ][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â€|[ã-í][^\x00-\x7f\xc0-\xff]{2}")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_ENTITY = re.compile(r"&(?:amp|quot|apos|nbsp|[lr]squo|[A-Za-z](?:acute|grave|uml|ring|slash)|#x?\w{2,5});")


def add_song(
    playlist: Playlist,
    origin: str,
    artist: str = "",
    title: str = "",
    *,
    url: str = "",
    year: str = "",
    album_date: str = "",
    isrc: str = "",
    recording: str = "",
    audio_file: str = "",
    name_doubt: str = "",
) -> None:
    """Add an entry as its source wrote it. `year` is the user's word; `album_date` is only a hint."""
    if len(playlist.songs) >= MAX_SONGS:
        raise too_many_songs(origin)
    if max(len(artist), len(title)) > LONGEST_NAME:
        raise DeckforgeError(
            f"{origin}: a name of over {LONGEST_NAME:,} characters is no artist or title. Shorten it."
        )
    url = _one_line(url)
    if url.startswith("spotify:local:"):
        local_artist, _, local_title, *_ = [*map(unquote_plus, url.split(":")[2:]), "", ""]
        artist, title, url = artist or local_artist, title or local_title, ""
    if url.startswith("spotify:") or "/episode/" in url:
        link = parse_link(url)
        if link and link.kind == "episode":
            report(playlist, origin, title or url, "is a podcast episode")
            return
        url = link.url if link else url
    given = parse_year(year) or None
    isrc = isrc.replace("-", "").replace(" ", "").upper()
    recording_id = _UUID.search(recording.lower())
    song = Song(
        _name(artist),
        _name(title),
        year=given,
        url=url,
        status=Status.GIVEN if given else Status.UNKNOWN,
        isrc=isrc if _ISRC.fullmatch(isrc) else "",
        album_year=_album_year(album_date),
        recording_id=recording_id[0] if recording_id else "",
        audio_file=audio_file,
        name_doubt=name_doubt,
        origin=origin,
    )
    if not song.name:
        report(playlist, origin, "", "has no artist, title or link (a removed track?)")
        return
    if given is None and parse_year(year) != 0 and year.strip().lower() not in _NO_YEAR:
        playlist.notices.append(
            f'{origin}: "{one_line(year)[:40]}" is not a year, so {song.name} counts as having none. '
            "Write the year with four digits, such as 1984."
        )
    playlist.songs.append(song)


def report(playlist: Playlist, origin: str, name: str, problem: str) -> None:
    entry = f'"{one_line(name)[:100]}"' if name else "this entry"
    playlist.notices.append(f"{origin}: {entry} {problem}, so it gets no card.")


def too_many_songs(where: str) -> DeckforgeError:
    return DeckforgeError(f"{where}: more than {MAX_SONGS:,} songs, which is the limit. Split the playlist.")


def text_of(value: object) -> str:
    """A value from JSON or a property list as text; several names are joined."""
    if isinstance(value, list):
        return ", ".join(item for item in value if isinstance(item, str))
    return "" if value is None or isinstance(value, dict | bool) else str(value)


def chosen(names: list[str], source: str, choose: Choose | None) -> list[int]:
    """Which of a file's playlists to read, by position."""
    if len(names) < 2:
        return list(range(len(names)))
    positions: dict[str, int] = {}
    for position, name in enumerate(names):
        label = name = one_line(name) or "(no name)"
        copy = 1
        while label in positions:
            copy += 1
            label = f"{name} ({copy})"
        positions[label] = position
    wanted = choose(list(positions)) if choose else []
    if not wanted or any(name not in positions for name in wanted):
        listing = "".join(f"\n  {name}" for name in positions)
        raise DeckforgeError(
            f"{source} holds {len(names)} playlists. Pick one or more with --choose NAME:{listing}"
        )
    return [positions[name] for name in dict.fromkeys(wanted)]


def _album_year(date: str) -> int | None:
    year = parse_year(date) or 0
    if 10_000 <= year < 70_000:  # a spreadsheet's count of days
        year = (datetime.date(1899, 12, 30) + datetime.timedelta(days=year)).year
    return year if 1900 < year < 2100 else None  # services write 0000 and 1900 for a date they do not know


def _name(text: str) -> str:
    if not text.isascii() and _GARBLED.search(text):
        text = _ungarbled(text)
    if "&" in text and "<" not in text:  # copied from a web page's source: "Simon &amp; Garfunkel"
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _one_line(_COLOUR_CODE.sub("", text).replace("\u200b", ""))


def _one_line(text: str) -> str:
    is_plain = text.isascii() and text.isprintable() and "  " not in text
    return text.strip() if is_plain else one_line(text)


def _ungarbled(text: str) -> str:
    try:
        return b"".join(char.encode("latin-1" if char < "\u0100" else "cp1252") for char in text).decode()
    except UnicodeError:
        return text
