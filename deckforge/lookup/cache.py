"""Answers from services, in one SQLite file that several builds can share."""

import json
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from deckforge.errors import DeckforgeError
from deckforge.user_folders import cache_folder

FORMAT = 1
_DAY = 86400
_LONGEST_QUEUE = 60  # seconds; a turn further ahead was booked before the clock was set back
_TABLES = f"""
    CREATE TABLE IF NOT EXISTS answers (
        kind TEXT, key TEXT, value TEXT NOT NULL, stored REAL NOT NULL, expires REAL, PRIMARY KEY (kind, key)
    );
    CREATE TABLE IF NOT EXISTS turns (service TEXT PRIMARY KEY, at REAL NOT NULL);
    PRAGMA user_version = {FORMAT};
"""


class Cache:
    """Every `put` is committed at once. A damaged file is rebuilt; an unusable one gives way to memory.

    With `refresh`, what earlier runs stored counts as missing.
    """

    def __init__(self, path: Path | None = None, *, refresh: bool = False) -> None:
        self.path = path or cache_folder() / "lookups.sqlite"
        self.notice = ""  # set when answers cannot be kept
        self._refresh = refresh
        self._fresh: set[tuple[str, str]] = set()
        self._lock = threading.Lock()
        self._database: sqlite3.Connection | None = None
        self._closed = False
        self._run("SELECT 1")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
            self._disconnect()

    def get(self, kind: str, key: str, *, stale: bool = False) -> Any | None:
        """With `stale`, also what has expired or awaits a refresh: for when the service cannot be asked."""
        if self._refresh and not stale and (kind, key) not in self._fresh:
            return None
        row = self._run("SELECT value, expires FROM answers WHERE kind = ? AND key = ?", kind, ascii(key))
        try:
            if row and (stale or row[1] is None or row[1] > time.time()):
                return json.loads(row[0])
        except (ValueError, TypeError):
            pass  # a damaged row is a missing one
        return None

    def put(self, kind: str, key: str, value: Any, *, expires_days: float | None = None) -> None:
        now = time.time()
        expires = None if expires_days is None else now + expires_days * _DAY
        text = json.dumps(value, separators=(",", ":"))
        self._run(
            "INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?, ?)", kind, ascii(key), text, now, expires
        )
        self._fresh.add((kind, key))

    def drop_expired(self, kind: str) -> None:
        self._run("DELETE FROM answers WHERE kind = ? AND expires < ?", kind, time.time())

    def take_turn(self, service: str, interval: float) -> float:
        """Book a request to a service, among all builds that share the file. Gives the seconds to wait."""
        now = time.time()
        row = self._run(
            "INSERT INTO turns VALUES (?1, ?2) ON CONFLICT (service) "
            "DO UPDATE SET at = CASE WHEN at > ?2 + ?4 THEN ?2 + ?3 ELSE max(at + ?3, ?2) END RETURNING at",
            service,
            now,
            interval,
            _LONGEST_QUEUE,
        )
        return max(0.0, float(row[0]) - now) if row else interval

    def _run(self, statement: str, *values: object) -> Any:
        with self._lock:
            if self._closed:  # a thread may outlive an interrupted build
                return None
            for attempt in range(3):
                try:
                    self._database = self._database or self._connect()
                    rows = self._database.execute(statement, values).fetchall()
                    return rows[0] if rows else None
                except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
                    self._disconnect()
                    if _is_damage(error) and attempt == 0:
                        self._remove_files()
                    elif attempt == 1:
                        self._use_memory(error)
            return None

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self.path, timeout=5, isolation_level=None, check_same_thread=False)
        try:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise DeckforgeError(
                    f"{self.path} was written by a newer deckforge. Upgrade deckforge, or delete that file: "
                    "it only holds answers that can be fetched again."
                )
            with suppress(sqlite3.OperationalError):  # another build is switching it on just now
                database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = NORMAL")
            if version < FORMAT:
                database.executescript(f"BEGIN IMMEDIATE; {_TABLES} COMMIT;")
        except BaseException:
            database.close()
            raise
        return database

    def _disconnect(self) -> None:
        if self._database is not None:
            with suppress(sqlite3.Error):
                self._database.close()
            self._database = None

    def _remove_files(self) -> None:
        for ending in ("", "-wal", "-shm", "-journal"):
            with suppress(OSError):
                Path(f"{self.path}{ending}").unlink()

    def _use_memory(self, error: Exception) -> None:
        self.notice = (
            f"Cannot use the cache {self.path} ({error}), so the next build will ask again. "
            "Check that the folder can be written and that the disk has room."
        )
        self._database = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._database.executescript(_TABLES)


def _is_damage(error: Exception) -> bool:
    """As opposed to a lock, a full disk or a missing right, where the file must be left alone."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damaged = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return code in damaged or isinstance(error, UnicodeDecodeError)
