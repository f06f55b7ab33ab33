"""The one way out to the streaming services: paced, retried, time-limited, and only to their hosts."""

import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import urljoin, urlsplit

import requests

from deckforge import __version__
from deckforge.services.trouble import ServiceError, StoppedError, Trouble

USER_AGENT = f"deckforge/{__version__} (print-and-play card games)"
FIRST_ANSWER_SECONDS = 3.0  # the time limit until some service has answered
ANSWER_SECONDS = 9.0
BODY_SECONDS = 60.0
SILENCES_MEANING_NO_NETWORK = 2  # one alone may be a single service that is blocked
ATTEMPTS = 3
LONGEST_WAIT_SECONDS = 60.0
MOST_REDIRECTS = 5

T = TypeVar("T")


class Clock:
    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float, stop: threading.Event) -> None:
        stop.wait(seconds)


CLOCK = Clock()


def trouble_by_status(response: requests.Response) -> Trouble | None:
    status = response.status_code
    if status < 400:
        return None
    if status >= 500:
        return Trouble.BROKEN
    return {404: Trouble.GONE, 410: Trouble.GONE, 429: Trouble.QUOTA}.get(status, Trouble.REFUSED)


def redirect_target(url: str, response: requests.Response) -> str:
    try:
        return urljoin(url, response.headers["Location"])
    except ValueError:
        return ""  # which no site owns


@dataclass(frozen=True, slots=True)
class Site:
    name: str
    domains: tuple[str, ...]  # with their subdomains
    interval: float  # seconds from one request to the next
    quota_wait: float  # seconds, after "too many requests" with no Retry-After
    trouble_in: Callable[[requests.Response], Trouble | None] = trouble_by_status

    def owns(self, url: str) -> bool:
        # By netloc, not hostname: a port or a user name is no part of a service's address.
        try:
            scheme, host = urlsplit(url)[:2]
        except ValueError:
            return False
        plain = host.replace("-", "").replace(".", "").isalnum()
        return scheme == "https" and plain and any(f".{host}".endswith(f".{d}") for d in self.domains)


@dataclass
class Network:
    """What one run has learnt about the connection, so that it waits for a dead one only once."""

    patient: bool = False  # for work that is lost without its answer
    has_answered: bool = False
    silences: int = 0
    _turns: dict[str, float] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def take_turn(self, site: Site) -> float:
        """Books the next request to a service, among all threads. Gives the seconds to wait."""
        with self._lock:
            now = CLOCK.now()
            turn = max(now, self._turns.get(site.name, now))
            self._turns[site.name] = turn + site.interval
        return turn - now

    @property
    def seems_absent(self) -> bool:
        return not self.has_answered and self.silences >= SILENCES_MEANING_NO_NETWORK

    @property
    def time_limit(self) -> float:
        return ANSWER_SECONDS if self.patient or self.has_answered else FIRST_ANSWER_SECONDS


class Web(requests.Session):
    """A session for one service. A request returns a good answer or raises ServiceError."""

    def __init__(
        self, site: Site, network: Network | None = None, stop: threading.Event | None = None
    ) -> None:
        super().__init__()
        self.site = site
        self.network = network or Network(patient=True)
        self._stop = stop or threading.Event()

    def request(self, method: str, url: str, **options: Any) -> requests.Response:  # type: ignore[override]
        follow = options.pop("allow_redirects", True)
        for _ in range(MOST_REDIRECTS + 1):
            if not self.site.owns(url):
                raise ServiceError(self.site.name, Trouble.ELSEWHERE)
            response = self._with_retries(method, url, options)
            if not (follow and response.is_redirect):
                return response
            response.close()
            url, options = redirect_target(url, response), {**options, "params": None}
        raise ServiceError(self.site.name, Trouble.UNEXPECTED)

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Keeps requests from acting on a redirect: `request` checks the host first."""

    def _with_retries(self, method: str, url: str, options: dict[str, Any]) -> requests.Response:
        for attempt in range(1, ATTEMPTS + 1):
            self._keep_pace()
            pause: float | None = None
            try:
                response = self._exchange(method, url, options)
            except requests.RequestException:
                trouble = Trouble.UNREACHABLE
                # A connection that has worked in this run is worth another try.
                pause = attempt if self.network.has_answered else None
            else:
                if (found := self.site.trouble_in(response)) is None:
                    return response
                response.close()
                trouble = found
                if trouble in (Trouble.QUOTA, Trouble.BROKEN):
                    usual = attempt * (self.site.quota_wait if trouble is Trouble.QUOTA else 1)
                    asked = response.headers.get("Retry-After", "")
                    pause = int(asked) if asked.isdecimal() else usual
            if pause is None or pause > LONGEST_WAIT_SECONDS or attempt == ATTEMPTS:
                break
            self._sleep(pause)
        raise ServiceError(self.site.name, trouble)

    def _keep_pace(self) -> None:
        if self.network.seems_absent:
            raise ServiceError(self.site.name, Trouble.UNREACHABLE)
        self._sleep(self.network.take_turn(self.site))

    def _sleep(self, seconds: float) -> None:
        if seconds > 0:
            CLOCK.sleep(seconds, self._stop)
        if self._stop.is_set():
            raise StoppedError

    def _exchange(self, method: str, url: str, options: dict[str, Any]) -> requests.Response:
        if stand_in := os.environ.get("DECKFORGE_SERVICES_URL"):
            url = f"{stand_in.rstrip('/')}/{url.removeprefix('https://')}"
        headers = requests.structures.CaseInsensitiveDict(options.get("headers") or {})
        headers["User-Agent"] = USER_AGENT
        ours = {"headers": headers, "timeout": ANSWER_SECONDS + 1, "allow_redirects": False, "stream": True}
        send = super().request
        response = self._within(self.network.time_limit, lambda: send(method, url, **{**options, **ours}))
        self.network.has_answered = True
        if not options.get("stream"):
            self._within(BODY_SECONDS, lambda: response.content)
        return response

    def _within(self, seconds: float, work: Callable[[], T]) -> T:
        """A socket's time-out bounds neither a name look-up nor a trickle, so wait from outside."""
        outcome: Future[T] = Future()

        def run() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        deadline = time.monotonic() + seconds
        while not wait([outcome], timeout=0.1).done:
            if self._stop.is_set():
                raise StoppedError
            if time.monotonic() > deadline:
                self.network.silences += 1
                raise ServiceError(self.site.name, Trouble.TIMEOUT)
        return outcome.result()
