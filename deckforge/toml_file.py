"""Reads the TOML files that users edit: themes and settings."""

import codecs
import tomllib
from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from deckforge.errors import DeckforgeError


def read_toml(path: Path) -> dict[str, Any]:
    content = path.read_bytes()
    # Notepad may save UTF-16, a byte-order mark or the Windows code page.
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    try:
        return tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except tomllib.TOMLDecodeError as error:
        raise DeckforgeError(
            f'{path}: {error}. Each line reads key = "value", with straight quotes and / in paths.'
        ) from error


def nearest(key: str, known: Iterable[str]) -> str:
    """The known key that was most likely meant, also when it stands in the wrong section."""

    def likeness(name: str) -> float:
        whole = SequenceMatcher(None, key.lower(), name).ratio()
        last = SequenceMatcher(None, key.lower().rpartition(".")[2], name.rpartition(".")[2]).ratio()
        return whole + 2 * last

    return max(known, key=likeness)
