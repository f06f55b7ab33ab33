"""Searches through musicbrainzngs. The library builds each request; our transport carries it."""

import os
import re
import threading
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

import musicbrainzngs
from musicbrainzngs import musicbrainz as library

from deckforge import __version__
from deckforge.errors import DeckforgeError
from deckforge.lookup.cache import Cache
from deckforge.lookup.records import Hit, parse_group, parse_recording
from deckforge.lookup.transport import FailedError, NoContactError, Patience, Transport

PUBLIC_URL = "https://musicbrainz.org"
PUBLIC_INTERVAL = 1.1  # seconds between requests
PAGE_SIZE = 100  # a larger limit silently becomes 25
PATIENCE = Patience()
_DEFAULT_CONTACT = "deckforge command-line tool; its user has not set DECKFORGE_CONTACT"
_LIBRARY_LOCK = threading.Lock()


class Entity(StrEnum):
    """The values are the keys of the hits in an answer."""

    RECORDING = "recordings"
    GROUP = "release-groups"


class Page(NamedTuple):
    hits: list[Hit]
    total: int


class Server(NamedTuple):
    root: str  # host, port and any path before /ws/2
    https: bool
    is_public: bool


def parse_server(url: str | None) -> Server:
    text = (url or PUBLIC_URL).strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        host = (parts.hostname or "").rstrip(".")
        is_valid = bool(host) and parts.port != 0 and not re.search(r"\s", text)
    except ValueError:
        is_valid = False
    if not is_valid or parts.scheme not in ("http", "https", ""):
        raise DeckforgeError(
            f"“{url}” is not the address of a MusicBrainz server. Write it like http://localhost:5000."
        )
    is_public = host == "musicbrainz.org" or host.endswith(".musicbrainz.org")
    https = is_public or parts.scheme == "https" or (not parts.scheme and parts.port in (None, 443))
    return Server(parts.netloc + parts.path.rstrip("/").removesuffix("/ws/2"), https, is_public)


class MusicBrainz:
    def __init__(self, url: str | None, cache: Cache) -> None:
        self.server = parse_server(url)
        self._cache = cache
        self._transport = Transport(self._take_turn, PATIENCE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._transport.close()

    @property
    def name(self) -> str:
        address = self.server.root.rpartition("@")[2]  # without a password
        return "MusicBrainz" if self.server.is_public else f"MusicBrainz at {address}"

    def search(self, entity: Entity, query: str, offset: int = 0) -> Page:
        """Raises the transport's errors."""
        try:
            return self._search(entity, query, offset)
        except NoContactError:
            self.ping()  # a hard query may have outlasted the short first wait
            return self._search(entity, query, offset)

    def ping(self) -> None:
        """Raises unless the service answers an easy question."""
        self._search(Entity.RECORDING, 'recording:"deckforge"', 0)

    def _search(self, entity: Entity, query: str, offset: int) -> Page:
        is_group = entity is Entity.GROUP
        search = musicbrainzngs.search_release_groups if is_group else musicbrainzngs.search_recordings
        with self._in_charge_of_library():
            body = search(query=query, limit=PAGE_SIZE, offset=offset)
        try:
            hits: list[Hit] = [parse_group(hit) if is_group else parse_recording(hit) for hit in body[entity]]
            # Without a count, a full page has to be taken for a cut one.
            return Page(hits, int(body.get("count", len(hits) + (len(hits) >= PAGE_SIZE))))
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise FailedError("the answer is not MusicBrainz data") from error

    def _take_turn(self) -> float:
        return self._cache.take_turn("musicbrainz", PUBLIC_INTERVAL) if self.server.is_public else 0.0

    def _read(self, opener: object, request: urllib.request.Request, body: object = None) -> dict[str, Any]:
        return self._transport.get_json(request.full_url, request.get_header("User-agent", ""))

    @contextmanager
    def _in_charge_of_library(self) -> Iterator[None]:
        """Its settings are process-wide, so they are put back for whoever else uses it."""
        settings = {
            "_safe_read": self._read,  # its own has no time-out or compression, and ignores Retry-After
            "ws_format": "json",  # its XML parser drops first-release-date
            "parser_fun": library.mb_parser_null,
            "do_rate_limit": False,  # the transport paces retries and other builds too
            "hostname": self.server.root,
            "https": self.server.https,
        }
        with _LIBRARY_LOCK:
            before = {name: getattr(library, name) for name in (*settings, "_useragent", "_client")}
            try:
                vars(library).update(settings)
                musicbrainzngs.set_useragent("deckforge", __version__, _contact())
                yield
            finally:
                vars(library).update(before)


def _contact() -> str:
    contact = re.sub(r"[^ -~]|[()]", "", os.environ.get("DECKFORGE_CONTACT", "")).strip()
    return contact or _DEFAULT_CONTACT
