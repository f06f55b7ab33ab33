"""Names as they are typed at a table: shortened, in any case and any script."""

import re
from collections.abc import Callable, Sequence

from deckforge.illegal_move import IllegalMove
from deckforge.plain_text import one_line
from deckforge.terminal_text import columns, listing, quoted

LONGEST_NAME = 30
_COMMAS = re.compile("[,;，、،]")


def split_list(text: str) -> list[str]:
    return [part for part in map(one_line, _COMMAS.split(text)) if part]


def split_players(text: str) -> list[str]:
    """At commas; where there is none, at spaces, unless they join a team."""
    text = re.sub(r"\s*:\s*", ":", text)
    parts = split_list(text)
    return parts[0].split() if len(parts) == 1 and not re.search("[&+]", text) else parts


def check_names(names: Sequence[str]) -> None:
    seen = set()
    for name in names:
        if not name or name.isdecimal():
            raise IllegalMove("A name needs a letter. Put commas between names: Team 1, Team 2.")
        if columns(name) > LONGEST_NAME:
            raise IllegalMove(f"{quoted(name)} is too long. A name has at most {LONGEST_NAME} letters.")
        if name.casefold() in seen:
            raise IllegalMove(f"Two players are called {name}. Add a letter to tell them apart.")
        seen.add(name.casefold())


def matches(typed: str, names: Sequence[str]) -> list[int]:
    """The names that fit best: whole before shortened, and as written before without accents."""
    from deckforge.songs.names import fold  # late: its patterns would hold up the first prompt

    tests: tuple[Callable[[str, str], bool], ...] = (str.__eq__, _starts, _starts_words)
    for test in tests:
        for simplify in (str.casefold, fold):
            wanted = simplify(typed).strip()
            if wanted and (found := [i for i, name in enumerate(names) if test(simplify(name), wanted)]):
                return found
    return []


def find_player(typed: str, names: Sequence[str]) -> int:
    found = matches(typed, names)
    if not found:
        raise IllegalMove(f"Nobody is called {quoted(typed)}. Type {listing(names, 'or')}.")
    if len(found) > 1:
        raise IllegalMove(
            f"{quoted(typed)} could be {listing([names[i] for i in found], 'or')}. Type more of it."
        )
    return found[0]


def whole_number(text: str) -> int | None:
    """Digits of any script, and few enough to mean something."""
    return int(text) if text.isdecimal() and len(text) <= 6 else None


def _starts(name: str, typed: str) -> bool:
    return name.replace(" ", "").startswith(typed.replace(" ", ""))


def _starts_words(name: str, typed: str) -> bool:
    """So that "bo" finds the team "Ann & Bo", and "t 2" finds "Team 2"."""
    words = iter(re.split(r"[\s&+-]+", name))
    return all(any(word.startswith(part) for word in words) for part in typed.split())
