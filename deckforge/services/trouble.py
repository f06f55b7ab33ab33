"""The ways in which asking a service fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

from deckforge.errors import DeckforgeError


class Trouble(Enum):
    """Each value completes a sentence that starts with the service's name."""

    UNREACHABLE = "cannot be reached"
    TIMEOUT = "did not answer in time"
    QUOTA = "has had too many requests from this address for now"
    BROKEN = "has a fault at its end"
    REFUSED = "refused the request"
    UNEXPECTED = "gave an answer that deckforge cannot read"
    ELSEWHERE = "pointed to an address that is not its own"
    PRIVATE = "says that it is private"
    GONE = "does not have it"

    @property
    def advice(self) -> str:
        if self in (Trouble.UNREACHABLE, Trouble.TIMEOUT):
            return "Check the internet connection and run the command again."
        if self in (Trouble.QUOTA, Trouble.BROKEN):
            return "Run the command again in a few minutes."
        return "Try again later; `deckforge doctor` shows which services work."


class ServiceError(DeckforgeError):
    def __init__(self, service: str, trouble: Trouble) -> None:
        self.service = service
        self.trouble = trouble
        self.cause = f"{service} {trouble.value}"
        super().__init__(f"{self.cause}. {trouble.advice}")


class StoppedError(Exception):
    """The caller no longer wants the answer."""


@contextmanager
def expected_shape(service: str) -> Iterator[None]:
    """Around code that picks an answer apart: services change their answers without notice."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError):
        # Not chained: these errors can quote the page, and Spotify's holds a token.
        raise ServiceError(service, Trouble.UNEXPECTED) from None
