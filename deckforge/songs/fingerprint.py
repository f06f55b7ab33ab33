"""The deck file's last column, by which a build tells the user's edits from what it wrote itself.

It reads `v1/SOURCE/HASHES/MARKS/SPELLINGS`: the playlist entry that the row came from, a hash of each
watched cell as written, which cells the user has corrected (then L if the year was looked up), and the
cells that hold more than ASCII.
"""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass

from deckforge.songs.song import Song

FORMAT = 1
WATCHED = ("artist", "title", "year", "url", "status", "left_out")
_SPELT = ("artist", "title", "url", "file", "deck")
_FINGERPRINT = re.compile(rf"v1/(\w*)/([0-9a-f]{{{8 * len(WATCHED)}}})/([0-5]*)(L?)/([\w=-]*)", re.ASCII)


@dataclass(frozen=True, slots=True)
class Fingerprint:
    source: str
    hashes: str
    corrected: frozenset[str]
    is_looked_up: bool
    spellings: dict[str, str]

    def edited(self, cells: Mapping[str, str]) -> set[str]:
        """The watched cells that differ from what was written."""
        return {
            name for at, name in enumerate(WATCHED) if _hash(cells[name]) != self.hashes[8 * at : 8 * at + 8]
        }

    def respelt(self, cells: Mapping[str, str], was_unicode: bool) -> dict[str, str]:
        """The cells with the letters back that a spreadsheet lost by saving in a Windows encoding."""
        lost = {
            name: written
            for name, written in self.spellings.items()
            if (not was_unicode or "?" in cells[name])
            and re.fullmatch(re.sub("[^\0-\x7f]", ".", _with_surrogates(re.escape(written))), cells[name])
        }
        return {**cells, **lost}


def write_fingerprint(song: Song, cells: Mapping[str, str]) -> str:
    hashes = "".join(_hash(cells[name]) for name in WATCHED)
    marks = "".join(str(at) for at, name in enumerate(WATCHED) if name in song.corrected)
    marks += "L" if song.is_looked_up else ""
    spellings = {name: cells[name] for name in _SPELT if not cells[name].isascii()}
    packed = json.dumps(spellings, ensure_ascii=False, separators=(",", ":")).encode() if spellings else b""
    return f"v{FORMAT}/{song.source}/{hashes}/{marks}/{base64.urlsafe_b64encode(packed).decode()}"


def read_fingerprint(text: str) -> Fingerprint | None:
    """None for a row that no build wrote, or whose fingerprint is damaged."""
    parts = _FINGERPRINT.fullmatch(text)
    if parts is None:
        return None
    try:
        packed = dict(json.loads(base64.urlsafe_b64decode(parts[5]) or "{}"))
    except (ValueError, TypeError):
        return None
    spellings = {name: str(packed[name]) for name in _SPELT if name in packed}
    corrected = frozenset(WATCHED[int(at)] for at in parts[3])
    return Fingerprint(parts[1], parts[2], corrected, bool(parts[4]), spellings)


def is_from_newer_release(text: str) -> bool:
    version = re.match(r"v(\d{1,4})/", text)
    return version is not None and int(version[1]) > FORMAT


def _hash(cell: str) -> str:
    return f"{zlib.crc32(cell.encode(errors='replace')):08x}"


def _with_surrogates(pattern: str) -> str:
    # Windows counts an emoji as two characters, and writes a "?" for each.
    return re.sub("[\U00010000-\U0010ffff]", "..?", pattern)
