"""The short code on both sides of a card, such as K7MP. It comes from a hash, so it tells nothing."""

import hashlib
from collections.abc import Container
from itertools import count

# No vowels, so no words; no 0, 1 or letter that looks like a digit.
_LETTERS, _DIGITS = "CDFHJKMNPRTVWX", "23456789"
_TRIES_PER_LENGTH = 8


def new_code(seed: str, taken: Container[str]) -> str:
    """The same code for the same seed, unless it is taken; longer only in a deck of many thousands."""
    for attempt in count():
        digest = hashlib.sha256(f"{attempt} {seed}".encode()).digest()
        alphabets = [_LETTERS, _DIGITS] + [_LETTERS] * (2 + attempt // _TRIES_PER_LENGTH)
        code = "".join(
            alphabet[byte % len(alphabet)] for alphabet, byte in zip(alphabets, digest, strict=False)
        )
        if code not in taken:
            break
    return code


def normal_code(typed: str) -> str:
    return "".join(character for character in typed.upper() if character.isalnum())
