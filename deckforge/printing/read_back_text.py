"""Whether the text that is read from a PDF is the text that was to be printed."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from deckforge.printing.read_back import Ink
from deckforge.printing.shaping import is_invisible
from deckforge.printing.text import ELLIPSIS, missing_characters

# PDFium gives a hyphen that ends a line a code of its own.
_HYPHENS = dict.fromkeys((0x2, 0xFFFE, 0x2010, 0x2011), "-")


def joined(inks: Iterable[Ink]) -> str:
    return " ".join(" ".join(ink.text for ink in inks).split())


def says(printed: str, text: str) -> bool:
    """Whether the print is the text, or its start and an ellipsis."""
    seen, wanted = _letters(printed), _letters(text)
    if is_shortened(printed, text):
        seen = seen.replace(ELLIPSIS, "")
        wanted = wanted.replace(ELLIPSIS, "")[: len(seen)]
    return Counter(seen) == Counter(wanted) if _is_reordered(text) else seen == wanted


def is_shortened(printed: str, text: str) -> bool:
    return ELLIPSIS in printed and bool(Counter(_letters(text)) - Counter(_letters(printed)))


def _is_reordered(text: str) -> bool:
    """Runs are drawn from the left, which for Hebrew and Arabic is not the order of reading."""
    return any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in text)


def _letters(text: str) -> str:
    """What can be seen, less the spaces, which line breaks eat. PDFium spells ligatures out."""
    text = text.translate(_HYPHENS)
    missing = missing_characters(text)
    kept = (
        character if character == ELLIPSIS else unicodedata.normalize("NFKD", character)
        for character in text
        if character not in missing and not is_invisible(character)
    )
    return "".join("".join(kept).split())
