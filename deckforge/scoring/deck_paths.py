"""Helps someone who is asked for a deck's folder."""

import os
from pathlib import Path

_BUILDS = Path("output")


def built_decks(table_name: str) -> list[str]:
    """Lines that offer the latest builds holding such a table."""
    tables = sorted(_BUILDS.glob(f"*/{table_name}"), key=lambda table: table.lstat().st_mtime, reverse=True)
    return [f"  deck {table.parent}" for table in tables[:3]]


def typed_path(typed: str) -> Path:
    """A path as typed or dragged into the terminal, or just the name of a build."""
    text = os.path.expanduser(typed.strip("'\""))  # noqa: PTH111 (Path.expanduser raises for unknown users)
    candidates = (text, text.replace("\\ ", " "), str(_BUILDS / text))
    return Path(next(filter(os.path.exists, candidates), text))
