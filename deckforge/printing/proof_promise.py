"""What a build says that it printed."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Promise:
    codes: Sequence[str]  # of the cards in the PDF
    is_reprint: bool
    ever_printed: Collection[str]
    is_unchanged: Callable[[str, str], bool]  # given a code and a card's content: was it last printed so?
