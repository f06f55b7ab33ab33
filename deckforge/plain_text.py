"""Keeps users' text from acting as commands in a terminal, in a shell or on a card."""

import re
import shlex
import unicodedata
from pathlib import Path

# Control characters, lone surrogates, and the marks that reorder the text around them.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")


def without_controls(text: str) -> str:
    """The text with line breaks and tabs kept, and nothing else that a terminal would obey."""
    return _CONTROLS.sub("", text)


def one_line(text: str) -> str:
    """The text on one line: composed accents, single spaces, no control characters."""
    return unicodedata.normalize("NFC", " ".join(without_controls(" ".join(text.split())).split()))


def pasteable(path: Path) -> str:
    """For a command that we suggest. Double quotes where they will do, as Windows knows no others."""
    text = path.as_posix()
    if shlex.quote(text) == text or any(character in text for character in '$`"!\\'):
        return shlex.quote(text)
    return f'"{text}"'
