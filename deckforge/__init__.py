"""Print-and-play card games. The names in ``__all__`` are the public API; the rest is private."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from deckforge.builds.hitster import build_hitster
    from deckforge.builds.options import PrintOptions, SongOptions
    from deckforge.builds.snippsnapper import build_snippsnapper
    from deckforge.errors import DeckforgeError
    from deckforge.songs.deck_file import read_deck
    from deckforge.validation.validate import validate

__version__ = "0.1.0"
__all__ = [
    "DeckforgeError",
    "PrintOptions",
    "SongOptions",
    "build_hitster",
    "build_snippsnapper",
    "read_deck",
    "validate",
]

# Imported on first use, so that the command line starts fast.
_MODULES = {
    "DeckforgeError": "errors",
    "PrintOptions": "builds.options",
    "SongOptions": "builds.options",
    "build_hitster": "builds.hitster",
    "build_snippsnapper": "builds.snippsnapper",
    "read_deck": "songs.deck_file",
    "validate": "validation.validate",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'deckforge' has no attribute {name!r}")
    return getattr(import_module(f"deckforge.{_MODULES[name]}"), name)
