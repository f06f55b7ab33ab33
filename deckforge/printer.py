"""What is known about the user's printer: its paper, and how far its backs are off."""

import json
import locale
import os
import re
from pathlib import Path

from deckforge.atomic import write_file
from deckforge.errors import DeckforgeError
from deckforge.printing.setup import Layout, Paper
from deckforge.user_folders import config_folder

LARGEST_OFFSET = 6  # mm; more would push a card's text off the printable area
_FORMAT = 1
_LETTER_COUNTRIES = re.compile(
    r"_(US|CA|MX|PH|CL|CO|CR|DO|GT|NI|PA|PR|SV|VE|BZ|United States|Canada|Mexico|Philippines)\b"
)


def local_paper() -> Paper:
    named = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)
    return Paper.LETTER if _LETTER_COUNTRIES.search(name) else Paper.A4


def remembered_offset(layout: Layout) -> tuple[float, float]:
    """In mm. Each way of turning the sheet has an offset of its own."""
    return _offsets().get(layout, (0, 0))


def remember_offset(layout: Layout, offset: tuple[float, float]) -> None:
    stored = {"format": _FORMAT, "back_offset_mm": _offsets() | {layout.value: offset}}
    write_file(_file(), (json.dumps(stored) + "\n").encode())


def _file() -> Path:
    return config_folder() / "printer.json"


def _offsets() -> dict[str, tuple[float, float]]:
    if not _file().is_file():
        return {}
    try:
        stored = json.loads(_file().read_bytes())
        if stored["format"] > _FORMAT:
            raise DeckforgeError(f"{_file()} was written by a newer deckforge. Upgrade deckforge to use it.")
        return {layout: (float(x), float(y)) for layout, (x, y) in stored["back_offset_mm"].items()}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise DeckforgeError(f"{_file()} is damaged. Delete it and run `deckforge calibrate`.") from error
