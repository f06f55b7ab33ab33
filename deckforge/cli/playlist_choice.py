"""Which playlists to take from a file that holds several."""

import re

from deckforge.cli.console import has_terminal, warn
from deckforge.errors import DeckforgeError
from deckforge.plain_text import one_line


def choose_playlists(wanted: list[str], names: list[str]) -> list[str]:
    """Those named by --choose; without that flag, those that the user picks."""
    listing = "\n".join(f"  {number}. {one_line(name)}" for number, name in enumerate(names, start=1))
    if not wanted and has_terminal():
        warn(f"The file holds {len(names)} playlists:\n{listing}")
        while True:
            warn("Which? Type their numbers, a name, or all:")
            try:
                answer = input().strip()
            except EOFError:
                break
            is_numbers = re.fullmatch(r"[\d ,]+", answer) is not None
            if chosen := _matching(re.findall(r"\d+", answer) if is_numbers else [answer], names):
                return chosen
    if chosen := _matching(wanted, names):
        return chosen
    raise DeckforgeError(
        f"The file holds {len(names)} playlists:\n{listing}\n"
        "Pick with --choose NAME or --choose NUMBER, once for each, or --choose all."
    )


def _matching(wanted: list[str], names: list[str]) -> list[str]:
    """Empty unless every wish is met. A playlist's own name outranks a number and "all"."""
    by_wish = {"all": names} | {str(number): [name] for number, name in enumerate(names, start=1)}
    by_wish |= {one_line(name).casefold(): [name] for name in names}
    found = [by_wish.get(one_line(wish).casefold(), []) for wish in wanted]
    return list(dict.fromkeys(name for each in found for name in each)) if all(found) else []
