"""HTTP for MusicBrainz: paced, compressed, with time-outs and retries that end."""

import json
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

import requests

from deckforge.plain_text import one_line

_BUSY = (429, 503)
_SHUT_OUT = (401, 403, 407)


class RefusedError(Exception):
    """The server will not take this request; a smaller or another one may do."""


class FailedError(Exception):
    """Several tries brought no usable answer."""


class UnreachableError(Exception):
    """There is no point in asking anything else."""


class NoContactError(UnreachableError):
    """The server has never answered, and did not this time."""


@dataclass(frozen=True, slots=True)
class Patience:
    """In seconds. Two tries at first contact keep "no network" well under 15 s."""

    first_contact: float = 4
    silence: float = 10
    whole_answer: float = 40
    first_pause: float = 0.25
    longest_pause: float = 3
    longest_retry_after: float = 120
    tries_when_busy: int = 8  # at times every second request gets a 503
    tries_when_broken: int = 4
    tries_when_silent: int = 2


class Transport:
    def __init__(self, take_turn: Callable[[], float], patience: Patience) -> None:
        """`take_turn` gives the seconds to wait before the next request."""
        self._take_turn = take_turn
        self._patience = patience
        self._session = requests.Session()
        self._not_before = 0.0
        self._has_answered = False

    def close(self) -> None:
        self._session.close()

    def get_json(self, url: str, user_agent: str) -> dict[str, Any]:
        patience = self._patience
        busy = broken = silent = 0
        while True:
            time.sleep(max(0.0, self._not_before - time.monotonic()))
            time.sleep(self._take_turn())
            try:
                response = self._get(url, user_agent)
            except (requests.RequestException, TimeoutError) as error:
                problem, is_silent = _describe(error)
                silent, broken = silent + is_silent, broken + (not is_silent)
                if is_silent and not self._has_answered:
                    raise NoContactError(problem) from error
            else:
                self._has_answered = True
                body, problem = _read(response)
                if not problem:
                    return body
                is_busy = response.status_code in _BUSY or (response.ok and "error" in body)
                if response.status_code in _SHUT_OUT:
                    raise FailedError(problem)
                if 400 <= response.status_code < 500 and not is_busy and response.status_code != 408:
                    raise RefusedError(problem)
                busy, broken = busy + is_busy, broken + (not is_busy)
                self._heed_retry_after(response)
            pause = min(patience.first_pause * 2 ** (busy + broken + silent - 1), patience.longest_pause)
            self._not_before = max(self._not_before, time.monotonic() + pause)
            if (
                busy >= patience.tries_when_busy
                or broken >= patience.tries_when_broken
                or silent >= patience.tries_when_silent
            ):
                raise FailedError(problem)

    def _get(self, url: str, user_agent: str) -> requests.Response:
        """In a thread of its own: no socket time-out ends a hung name look-up or a trickle."""
        patience = self._patience
        silence = patience.silence if self._has_answered else patience.first_contact
        headers = {"User-Agent": user_agent, "Accept": "application/json"}
        started: Future[None] = Future()
        finished: Future[requests.Response] = Future()

        def fetch() -> None:
            try:
                with self._session.get(url, headers=headers, timeout=silence, stream=True) as response:
                    started.set_result(None)
                    _ = response.content
                finished.set_result(response)
            except Exception as error:
                failure = (
                    error
                    if isinstance(error, requests.RequestException)
                    else requests.RequestException(error)
                )
                (finished if started.done() else started).set_exception(failure)

        threading.Thread(target=fetch, daemon=True).start()
        started.result(silence)
        return finished.result(patience.whole_answer)

    def _heed_retry_after(self, response: requests.Response) -> None:
        wait = _seconds(response.headers.get("Retry-After", "").strip())
        if wait > self._patience.longest_retry_after:
            raise UnreachableError(f"it asks for a pause of {wait / 60:.0f} minutes")
        self._not_before = time.monotonic() + wait


def _read(response: requests.Response) -> tuple[dict[str, Any], str]:
    """The body, and what is wrong with the answer."""
    try:
        body = json.loads(response.content)
    except (ValueError, RecursionError):
        body = None
    if not response.ok:
        return {}, f"HTTP {response.status_code}"
    if not isinstance(body, dict):
        return {}, "the answer is not MusicBrainz data"
    return body, f"it says: {one_line(str(body['error']))[:100]}" if "error" in body else ""


def _describe(error: Exception) -> tuple[str, bool]:
    """The problem in words, and whether nobody seems to be there."""
    if isinstance(error, requests.Timeout | TimeoutError) or "timed out" in str(error):
        return "no answer in time", True
    if isinstance(error, requests.exceptions.SSLError):
        return "no secure connection", True
    if isinstance(error, requests.ConnectionError) and "Connection aborted" not in str(error):
        return "no connection", True
    return "the connection broke", False


def _seconds(retry_after: str) -> float:
    try:
        if retry_after.isdecimal():
            return float(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0.0
