"""Writes that either happen in full or leave the earlier file whole."""

import os
import uuid
from collections.abc import Mapping
from pathlib import Path

from deckforge.errors import DeckforgeError


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Replace the files, in order, only once every one of them is safely on disk."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                # Windows refuses to replace a file that a viewer holds; find out before replacing any.
                path.open("ab").close()
            staged[path] = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.part")
            with staged[path].open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        for path, part in staged.items():
            part.replace(path)
    except OSError as error:
        raise DeckforgeError(
            f"Cannot write {path}: {error.strerror}. Close any program that has it open, "
            "check that the disk has room, or choose another folder."
        ) from error
    finally:
        for part in staged.values():
            part.unlink(missing_ok=True)
