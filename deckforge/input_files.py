"""Reads a user's file whole, within a limit far above real use."""

from pathlib import Path
from typing import BinaryIO

from deckforge.errors import DeckforgeError

MAX_MEGABYTES = 100
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def read_file(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise DeckforgeError(f"{path} is a folder. Name a file in it.")
        if path.stat().st_size > MAX_BYTES:
            raise too_large(str(path))
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except FileNotFoundError as error:
        raise DeckforgeError(
            f"There is no file {path}. Check the spelling, and put a name with spaces in quotes."
        ) from error
    except OSError as error:
        raise DeckforgeError(
            f"Cannot read {path}: {error.strerror}. Close any program that has it open and try again."
        ) from error


def read_stream(stream: BinaryIO, name: str) -> bytes:
    content = bytearray()
    while chunk := stream.read(1 << 20):
        content += chunk
        if len(content) > MAX_BYTES:
            raise too_large(name)
    return bytes(content)


def too_large(name: str) -> DeckforgeError:
    return DeckforgeError(
        f"{name} holds more than {MAX_MEGABYTES} MB, which is the limit. "
        "Check that it is the right file, or export a smaller part."
    )
