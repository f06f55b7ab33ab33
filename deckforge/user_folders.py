"""The user's own folders. DECKFORGE_HOME puts all three in one place."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """Answers from services: safe to delete."""
    return _home("cache") or platformdirs.user_cache_path("deckforge", appauthor=False)


def data_folder() -> Path:
    """Saved games and the years that the user has settled."""
    return _home("data") or platformdirs.user_data_path("deckforge", appauthor=False)


def config_folder() -> Path:
    """Settings that hold in every folder, such as the printer's offset."""
    return _home("config") or platformdirs.user_config_path("deckforge", appauthor=False)


def _home(part: str) -> Path | None:
    home = os.environ.get("DECKFORGE_HOME")
    return Path(home) / part if home else None
