"""Where games are saved, and finding them again."""

import json
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.game_log import NotASavedGame, peek
from deckforge.user_folders import data_folder

_POINTER_VERSION = 1


@dataclass(frozen=True, slots=True)
class Listed:
    path: Path
    title: str
    played: float
    over: bool


def new_path(game: str) -> Path:
    return _unused_name(game, ".jsonl")


def remember(path: Path) -> None:
    """Lets a bare `deckforge score` find a game that is saved in a place of the user's choice."""
    if path.resolve() not in _paths():
        from deckforge.atomic import write_file

        pointer = {"version": _POINTER_VERSION, "path": str(path.resolve())}
        write_file(_unused_name("elsewhere", ".json"), json.dumps(pointer).encode())


def resumable() -> tuple[list[Listed], list[str]]:
    """Unfinished games, newest first, and why others cannot be resumed.

    The game played last is listed even if it is over, since its win can still be undone.
    """
    games, problems = [], []
    for path in _paths():
        try:
            header, over = peek(path)
            names = ", ".join(player["name"] for player in header["setup"]["players"])
            games.append(Listed(path, f"{header['game'].capitalize()}: {names}", path.stat().st_mtime, over))
        except (OSError, NotASavedGame, LookupError, TypeError, AttributeError):
            continue  # deleted, or replaced by something else
        except DeckforgeError as error:
            problems.append(str(error))
    games.sort(key=lambda game: game.played, reverse=True)
    return [game for game in games if not game.over] + [game for game in games[:1] if game.over], problems


def _folder() -> Path:
    return data_folder() / "games"


def _unused_name(stem: str, suffix: str) -> Path:
    return _folder() / f"{stem}-{time.strftime('%Y-%m-%d-%H%M')}-{os.urandom(3).hex()}{suffix}"


def _paths() -> set[Path]:
    return {*_folder().resolve().glob("*.jsonl"), *_pointed_at()}


def _pointed_at() -> Iterator[Path]:
    for file in _folder().glob("elsewhere-*.json"):
        try:
            pointer = json.loads(file.read_bytes())
            if pointer["version"] == _POINTER_VERSION and Path(pointer["path"]).is_file():
                yield Path(pointer["path"])
        except (OSError, ValueError, LookupError, TypeError):
            continue
