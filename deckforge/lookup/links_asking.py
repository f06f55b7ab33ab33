"""Asks the services about many songs: cache first, and no more questions to a service that is down."""

import threading
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from deckforge.lookup.cache import Cache
from deckforge.services.apple import home_country
from deckforge.services.clients import Clients
from deckforge.services.track import Track
from deckforge.services.trouble import ServiceError, Trouble
from deckforge.services.web import Network
from deckforge.songs.links import Link, parse_link
from deckforge.songs.names import song_key
from deckforge.songs.song import Song

FOUND_DAYS = 90
MISSING_DAYS = 7
FAILURES_IN_A_ROW = 3
_FORMAT = "v1"  # of the cached tracks; answers in another format are asked for again


class UnansweredError(Exception):
    """The service could not be asked, which says nothing about the song."""


@dataclass
class _Run:
    network: Network = field(default_factory=Network)
    down: dict[str, ServiceError] = field(default_factory=dict)
    silent: dict[str, ServiceError] = field(default_factory=dict)  # tried again once any service answers
    said_no_network: bool = False


# A build opens one cache and hands it to each of its look-ups.
_RUNS: WeakKeyDictionary[Cache, _Run] = WeakKeyDictionary()


class Asker(ExitStack):
    """Without a cache every answer is fresh."""

    def __init__(
        self, cache: Cache | None, *, offline: bool = False, stop: threading.Event | None = None
    ) -> None:
        super().__init__()
        self.failures: dict[str, ServiceError] = {}
        self._cache = cache
        self._offline = offline
        self._run = _RUNS.setdefault(cache, _Run()) if cache else _Run()
        self._clients = self.enter_context(Clients(self._run.network, stop))
        self._in_a_row: Counter[str] = Counter()

    def expand(self, link: Link) -> Link | None:
        if link.kind != "short":
            return link

        def ask() -> str:
            target = self._clients.expand(link)
            return target.url if target else ""

        return parse_link(self._answer(link.service, f"short {link.url}", ask))

    def track(self, link: Link) -> Track | None:
        def ask() -> dict[str, Any]:
            track = self._clients.tracks[link.service].track(link)
            return asdict(track) if track else {}

        fields = self._answer(link.service, f"track {link.url}", ask)
        return Track(**fields) if fields else None

    def recordings(self, service: str, song: Song) -> list[Track]:
        key = f"search {song_key(song.artist, song.title)}"
        # iTunes gives all its releases for one request; a second one from Deezer may cost another.
        key, most = (f"{key} {home_country()}", None) if service == "apple" else (f"{key} {song.isrc}", 1)

        def ask() -> list[dict[str, Any]]:
            return [asdict(track) for track in islice(self._clients.searches[service].recordings(song), most)]

        return [Track(**fields) for fields in self._answer(service, key, ask)]

    def notices(self, consequence: str) -> list[str]:
        """What went wrong, as "<cause>, so <consequence>. <advice>"."""
        errors = list(self.failures.values())
        if not errors:
            return []
        if not self._run.network.has_answered:
            if self._run.said_no_network:
                return []
            self._run.said_no_network = True
        causes = " and ".join(error.cause for error in errors)
        kept = " Answers so far are kept." if self._run.network.has_answered else ""
        return [f"{causes}, so {consequence}. {errors[0].trouble.advice}{kept}"]

    def _answer(self, service: str, key: str, ask: Callable[[], Any]) -> Any:
        kind = f"{service} {_FORMAT}"
        if self._cache and (known := self._cache.get(kind, key)) is not None:
            return known
        if not self._offline:
            try:
                answer = self._ask(service, ask)
            except ServiceError as error:
                self.failures[service] = error
            else:
                if self._cache:
                    self._cache.put(kind, key, answer, expires_days=FOUND_DAYS if answer else MISSING_DAYS)
                return answer
        if self._cache and (old := self._cache.get(kind, key, stale=True)) is not None:
            return old
        raise UnansweredError

    def _ask(self, service: str, ask: Callable[[], Any]) -> Any:
        run = self._run
        if known := run.down.get(service) or (not run.network.has_answered and run.silent.get(service)):
            raise known.with_traceback(None)
        try:
            answer = ask()
        except ServiceError as error:
            self._in_a_row[service] += 1
            # These two come only after several tries; the others may concern just this song.
            is_final = error.trouble in (Trouble.UNREACHABLE, Trouble.QUOTA)
            if not run.network.has_answered:
                run.silent[service] = error
            elif is_final or self._in_a_row[service] >= FAILURES_IN_A_ROW:
                run.down[service] = error
            raise
        self._in_a_row[service] = 0
        return answer
