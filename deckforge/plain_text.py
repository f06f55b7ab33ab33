"""Keeps users' text from acting as commands in a terminal or on a card."""

import re
import unicodedata

# Control characters, lone surrogates, and the marks that reorder the text around them.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")


def without_controls(text: str) -> str:
    """The text with line breaks and tabs kept, and nothing else that a terminal would obey."""
    return _CONTROLS.sub("", text)


def one_line(text: str) -> str:
    """The text on one line: composed accents, single spaces, no control characters."""
    return unicodedata.normalize("NFC", " ".join(without_controls(" ".join(text.split())).split()))
