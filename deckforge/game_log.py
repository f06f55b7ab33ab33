"""A saved game: lines of JSON that are only ever added to, each on disk before it counts.

The first line says what is played. Then come the deck's cards, one a line, so that the game needs
no other file, and then the entries. An undo is a line too.
"""

import json
import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import FileIO
from pathlib import Path
from typing import Any

from deckforge.errors import DeckforgeError

FORMAT = "deckforge saved game"
VERSION = 1

Record = dict[str, Any]


class NotASavedGame(DeckforgeError):
    pass


@dataclass(slots=True)
class SavedGame:
    header: Record
    cards: list[Record]
    entries: list[tuple[int, Record]] = field(default_factory=list)  # with their line; none that is undone
    lines: int = 0
    torn: bool = False  # the last line was cut short, and is left out

    def add(self, record: Record) -> None:
        self.lines += 1
        if "undo" not in record:
            self.entries.append((self.lines, record))
        elif type(record["undo"]) is int and 0 < record["undo"] <= len(self.entries):
            del self.entries[-record["undo"] :]
        else:
            raise ValueError("nothing to undo")


class GameLog:
    """The right to add to a saved game. One scorer holds it at a time, until it closes or dies."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        if path.exists() and not path.is_file():
            raise DeckforgeError(f"{path} is not a file. Name a file, such as friday.jsonl.")
        try:
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.open("ab").close()
            self._file = FileIO(path, "r+")
        except OSError as error:
            raise DeckforgeError(f"Cannot open {path}: {error.strerror}. Choose another file.") from error
        if not _lock(self._file):
            self._file.close()
            raise DeckforgeError(f"{path} is open in another scorer. Go on there, or quit that one first.")
        self._size = os.fstat(self._file.fileno()).st_size
        self._end = 0  # of the last whole line
        self._separator = b""

    def __enter__(self) -> "GameLog":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.close()

    def start(self, header: Mapping[str, Any], cards: Sequence[Record]) -> SavedGame:
        if self._size:
            raise DeckforgeError(f"{self.path} exists already and is left alone. Choose another file.")
        first = {"format": FORMAT, "version": VERSION, **header, "cards": len(cards)}
        self._write([first, *cards])
        _sync_folder(self.path.parent)
        return SavedGame(first, list(cards), lines=1 + len(cards))

    def read(self) -> SavedGame:
        self._file.seek(0)
        _parse_header(self._file.read(1 << 16).partition(b"\n")[0], self.path)  # before reading a huge file
        self._file.seek(0)
        content = self._file.readall()
        saved, self._end = _parse(content, self.path)
        self._separator = b"" if content[: self._end].endswith(b"\n") else b"\n"
        return saved

    def append(self, record: Record) -> None:
        self._write([record])

    def _write(self, records: Sequence[Record]) -> None:
        self._check_untouched()
        text = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
        # A file name can hold lone surrogates; this handler writes them as JSON's own escapes.
        content = self._separator + text.encode(errors="backslashreplace")
        try:
            self._file.truncate(self._end)  # drops a torn line
            self._file.seek(self._end)
            written = 0
            while written < len(content):
                written += self._file.write(content[written:])
            os.fsync(self._file.fileno())
        except OSError as error:
            self._size = self._file.truncate(self._end)
            raise DeckforgeError(
                f"Cannot save to {self.path}: {error.strerror}. Make room and type it again."
            ) from error
        self._end = self._size = self._end + len(content)
        self._separator = b""

    def _check_untouched(self) -> None:
        """Locks do not stop an editor, and some network drives have none."""
        held = os.fstat(self._file.fileno())
        if not (
            self.path.exists() and os.path.samestat(held, self.path.stat()) and held.st_size == self._size
        ):
            raise DeckforgeError(
                f"Not saved: another program has moved or changed {self.path}. Type quit, then resume it."
            )


def peek(path: Path) -> tuple[Record, bool]:
    """The header, and whether the game is over, without holding the log or reading all of it."""
    with path.open("rb") as file:
        header = _parse_header(file.readline(1 << 16), path)
        file.seek(max(0, file.seek(0, os.SEEK_END) - 4096))
        last = _record(file.read().rstrip().rpartition(b"\n")[2])
    return header, bool(last and last.get("over"))


def damaged(path: Path, line: int) -> DeckforgeError:
    return DeckforgeError(
        f"{path} is damaged at line {line}. Mend that line, or delete it and all below to resume there."
    )


def _parse(content: bytes, path: Path) -> tuple[SavedGame, int]:
    """The game, and how many bytes of the content it is made of."""
    lines = content.rstrip().split(b"\n")
    header = _parse_header(lines[0], path)
    count = header["cards"]
    cards = [card for line in lines[1 : 1 + count] if (card := _record(line)) and "do" not in card]
    if len(cards) != count:
        raise DeckforgeError(f"{path} is damaged: lines 2 to {count + 1} should hold the deck's cards.")
    saved = SavedGame(header, cards, lines=1 + len(cards))
    for number, line in enumerate(lines[saved.lines :], saved.lines + 1):
        record = _record(line)
        if record is None and number == len(lines):
            saved.torn = True
            return saved, len(content.rstrip()) - len(line)
        if not line.strip():
            saved.lines += 1
            continue
        if record is None:
            raise damaged(path, number)
        try:
            saved.add(record)
        except ValueError:
            raise damaged(path, number) from None
    return saved, len(content)


def _parse_header(line: bytes, path: Path) -> Record:
    header = _record(line)
    if header is None or header.get("format") != FORMAT or type(header.get("version")) is not int:
        raise NotASavedGame(f"{path} is not a saved game, and is left alone. Choose another file.")
    if header["version"] > VERSION:
        raise DeckforgeError(f"{path} was saved by a newer deckforge. Upgrade to resume it.")
    if type(header.get("cards")) is not int:
        raise damaged(path, 1)
    return header


def _record(line: bytes) -> Record | None:
    try:
        record = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def _lock(file: FileIO) -> bool:
    """False if another process holds the file. The system frees the lock when its holder dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(1 << 30)  # Windows lets nobody read a locked byte, so lock one beyond the end
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        return True  # a drive without locks
    return True


def _sync_folder(folder: Path) -> None:
    """Makes a new file's name outlast a power cut, on the systems that allow it."""
    try:
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
    except OSError:
        return
