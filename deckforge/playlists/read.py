"""Whatever the user has becomes a playlist. The format is told by content, not by the file's name."""

import re
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.input_files import read_file, read_stream
from deckforge.plain_text import one_line
from deckforge.playlists.columns import Wishes, find_header, parse_wishes
from deckforge.playlists.entries import MAX_SONGS, Choose, too_many_songs
from deckforge.playlists.playlist import Playlist
from deckforge.playlists.table import read_text_table, read_workbook
from deckforge.resources import SOURCES
from deckforge.songs.links import parse_link
from deckforge.tables import MAX_ROWS, find_separators, head_rows, parse_year
from deckforge.text_decoding import decode
from deckforge.workbooks import is_workbook

OpenLink = Callable[[str], Playlist]

_LONGEST_LINE = 100_000
# Lines around a list copied from a chat or a web page: a code fence, a table's rule, a comment.
_WRAPPING = re.compile(r"^(?:```\w*|\|?(?: ?:?-{3,}+:? ?\|?)++|// .*) *$", re.M)


def read_playlist(
    source: str, *, columns: str = "", choose: Choose | None = None, open_link: OpenLink | None = None
) -> Playlist:
    """Read a file, a music folder, a link, "-" (standard input) or "starter". Titles stay as written."""
    wishes = parse_wishes(columns)
    if not source.strip():
        raise DeckforgeError("--playlist is empty. Give it a file, a folder, a link or the word starter.")
    if source == "-":
        name, default_name = "standard input", "playlist"
        playlist = _read_content(_standard_input(), name, None, wishes, choose, open_link)
    elif parse_link(source) or re.match(r"\s*(?:\w{2,}://|spotify:)", source):
        if open_link is None:
            raise DeckforgeError(f"{source} is a link, and only a file or a folder can be read here.")
        return open_link(source.strip())
    else:
        path = _path(source)
        if source == "starter" and not path.is_file():
            path, wishes = SOURCES / "starter.csv", Wishes()
        if _is_folder(path):
            from deckforge.playlists.music_folder import read_folder

            name = default_name = path.resolve().name
            playlist = read_folder(path)
        else:
            name, default_name = path.name, path.stem
            playlist = _read_content(read_file(path), name, path.parent, wishes, choose, open_link)
    if len(playlist.songs) > MAX_SONGS:
        raise too_many_songs(name)
    if not playlist.songs:
        reasons = "".join(f"\n  {notice}" for notice in playlist.notices[:5])
        raise DeckforgeError(f"{name} holds no songs. Add some, or export the playlist again.{reasons}")
    playlist.name = one_line(playlist.name) or one_line(default_name) or "playlist"
    return playlist


def _path(source: str) -> Path:
    # Windows' "Copy as path" adds quotes, and a quoted ~ reaches us unexpanded.
    if len(source) > 2 and source[0] == source[-1] == '"':
        source = source[1:-1]
    return Path.home() / source[2:] if source.startswith(("~/", "~\\")) else Path(source)


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # reading it as a file names the cause


def _standard_input() -> bytes:
    if sys.stdin is None:
        return b""
    return read_stream(sys.stdin.buffer, "standard input")


def _read_content(
    content: bytes,
    name: str,
    folder: Path | None,
    wishes: Wishes,
    choose: Choose | None,
    open_link: OpenLink | None,
) -> Playlist:
    if is_workbook(content):
        return read_workbook(content, name, wishes, choose)
    if re.match(rb"ID3[\x02-\x04]|fLaC\x00|OggS\x00|....ftyp|RIFF....WAVE", content, re.S):
        raise DeckforgeError(f"{name} is a music file, not a playlist. Give the folder that it is in.")
    text, guess = decode(content, name)
    playlist = _read_text(text, name, folder, wishes, choose, open_link)
    if guess and (
        names := [song.name for song in playlist.songs if not (song.artist + song.title).isascii()]
    ):
        example = max(names, key=lambda text: sum(not letter.isascii() for letter in text))
        playlist.notices.append(
            f'{name} does not say how its letters are encoded; read as {guess}, it has "{example}". '
            'If that is misspelt, save the file as "CSV UTF-8" or UTF-8 text.'
        )
    return playlist


def _read_text(
    text: str,
    name: str,
    folder: Path | None,
    wishes: Wishes,
    choose: Choose | None,
    open_link: OpenLink | None,
) -> Playlist:
    text = text.replace("\xa0", " ").rstrip()
    start = _WRAPPING.sub("", text[:10_000]).lstrip()
    if not text:
        return Playlist("", [])
    if re.match(r"<(?:[?!]|(?:\w+:)?(?:playlist|plist|html|smil|asx)\b|\w++ \w++.*=)", start, re.I):
        from deckforge.playlists.xml_files import read_xml

        return read_xml(_unwrapped(text).lstrip(), name, folder, choose)
    if re.match(r'\{\s*["}]|\[\s*[{\["\]]', start):
        from deckforge.playlists.json_files import read_json

        return read_json(_unwrapped(text), name, folder, choose)
    _refuse_oversized(text, name)
    text = _unwrapped(text)
    if re.search(r"^ *(?:\[playlist\] *$|File1 *=)", start, re.I | re.M):
        from deckforge.playlists.player_lists import read_pls

        return read_pls(text, name, folder)
    if re.search(r"^[ \t]*#EXT(?:M3U|INF)", start, re.I | re.M):
        from deckforge.playlists.player_lists import read_m3u

        return read_m3u(text, name, folder)
    table, separators = find_separators(text)
    if separator := _table_separator(table, separators, wishes):
        return read_text_table(table, separator, name, wishes, choose)

    from deckforge.playlists.lines import read_lines
    from deckforge.playlists.player_lists import lists_files, read_m3u

    if lists_files(start):
        return read_m3u(text, name, folder)
    return read_lines(list(enumerate(text.split("\n"), 1)), name, wishes, open_link)


def _unwrapped(text: str) -> str:
    return _WRAPPING.sub("", text) if "```" in text or "---" in text or "// " in text else text


def _refuse_oversized(text: str, name: str) -> None:
    """Before any parsing, so that the answer comes at once."""
    for count, line in enumerate(re.finditer(r"\w.*", text), 1):
        if count > MAX_ROWS:
            raise too_many_songs(name)
        if line.end() - line.start() > _LONGEST_LINE:
            raise DeckforgeError(
                f"{name} has a line of over {_LONGEST_LINE:,} characters. A playlist has one song a line."
            )
    if text.count("\n") > 1_100_000:  # a spreadsheet can save every one of its million rows, empty
        raise too_many_songs(name)


def _table_separator(text: str, separators: list[str], wishes: Wishes) -> str:
    """The separator if the text is a table; "" if it is lines, which may hold commas too."""
    for separator in separators:
        rows = head_rows(text, separator)
        header = find_header(rows, wishes)
        if header and len(header.cells) > 1:
            return separator
    rows = head_rows(text, separators[0])
    if (header := find_header(rows, wishes)) and header is rows[0] and " - " not in header.cells[0]:
        return separators[0]
    filled = [[cell for cell in row.cells if cell] for row in rows]
    width, alike = Counter(len(row.cells) for row in rows).most_common(1)[0] if rows else (0, 0)
    if width < 2 or sum(len(cells) > 1 for cells in filled) < len(rows) * 0.7:
        return ""
    if wishes.named or len(wishes.order) > 2:
        return separators[0]
    # "ABBA - Waterloo, 1974" is a line; "ABBA,Waterloo - Remastered,1974" is a row.
    names = [[cell for cell in cells if not (parse_year(cell) or parse_link(cell))] for cells in filled]
    dashed = sum(bool(re.search(" [-–—] ", " ".join(cells))) or not cells for cells in names)
    is_spaced = separators[0] == "," and not re.search(r",[^\s\d]", text[:10_000])
    if dashed > len(rows) / 2 and (is_spaced or sum(len(cells) < 2 for cells in names) > len(rows) / 2):
        return ""
    return separators[0] if alike >= len(rows) / 2 else ""
