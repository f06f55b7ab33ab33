"""Lucene clauses for MusicBrainz's search. Users' text only ever stands inside a quoted phrase."""

import re
from collections.abc import Iterable

from deckforge.lookup.matching import Wanted, main_title
from deckforge.plain_text import one_line
from deckforge.songs.names import bare_title, credited_artists, fold

_STRAIGHT = str.maketrans({"’": "'", "‘": "'", "´": "'", "`": "'"} | dict.fromkeys('"“”„\\', " "))
_PART = re.compile(
    r"[\s,]+(?:parts?|pts?\.?)\s+\S+$", re.IGNORECASE
)  # written in too many ways to search for
_ID = re.compile(r"[0-9A-Za-z][0-9A-Za-z-]*")
_MOST_WORDS = 20
# Types are pooled over a recording's releases, so this finds only those that never left their album.
ONLY_ON_STUDIO_ALBUMS = (
    "status:official AND primarytype:album AND -secondarytype:compilation AND -secondarytype:live"
)


def song(wanted: Wanted, title_field: str = "recording") -> str:
    """Broad: a phrase also matches longer titles and credits."""
    return f"{title(wanted, title_field)} AND {_artist(wanted)}"


def full_name(wanted: Wanted) -> str:
    """With the subtitle and the second artist."""
    guests = [f"artist:{phrase(_without_the(name))}" for name in credited_artists(wanted.artist)[1:2]]
    return " AND ".join([_spellings("recording", bare_title(wanted.title)), _artist(wanted), *guests])


def title(wanted: Wanted, field: str = "recording") -> str:
    main, whole = main_title(wanted.title), bare_title(wanted.title)
    if main in whole:
        return _spellings(field, main)
    return f"({_spellings(field, main)} OR {_spellings(field, whole)})"  # a bracket in the middle


def misspelt(wanted: Wanted) -> str:
    """The title with any word of the artist, or the artist with any word of the title."""
    words = _words(main_title(wanted.title))
    run_together = "".join(words)
    by_title = f"{title(wanted)} AND {_any('artist', _words(wanted.artist))}"
    return f"({by_title}) OR ({_artist(wanted)} AND {_any('recording', [*words, run_together])})"


def released(first: int | None, last: int) -> str:
    return f"firstreleasedate:[{first or '*'} TO {last}-12-31]"


def ids(field: str, values: Iterable[str]) -> str:
    terms = [value if _ID.fullmatch(value) else phrase(value) for value in values]
    return f"{field}:{terms[0]}" if len(terms) == 1 else f"{field}:({' OR '.join(terms)})"


def any_of(clauses: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(clauses))
    return distinct[0] if len(distinct) == 1 else " OR ".join(f"({clause})" for clause in distinct)


def phrase(text: str) -> str:
    """The index ignores quotes and backslashes, the only two characters that could end a phrase."""
    words = one_line(text).translate(_STRAIGHT).split()[:_MOST_WORDS]
    return '"' + (" ".join(words)[:200] or "?") + '"'


def _artist(wanted: Wanted) -> str:
    lead = phrase(_without_the(credited_artists(wanted.artist)[0]))
    known = [ids("arid", [wanted.artist_id])] if wanted.artist_id else []
    return "(" + " OR ".join([f"artist:{lead}", f"artistname:{lead}", *known]) + ")"


def _spellings(field: str, text: str) -> str:
    text = _without_the(_PART.sub("", text) or text)
    with_and = re.sub(r"\s(?:&|['’]?n['’]?)\s", " and ", text, flags=re.IGNORECASE)
    return _any(field, [text, with_and, re.sub(r"\sand\s", " & ", with_and, flags=re.IGNORECASE)])


def _any(field: str, texts: Iterable[str]) -> str:
    terms = [f"{field}:{quoted}" for quoted in dict.fromkeys(map(phrase, texts))]
    return terms[0] if len(terms) == 1 else f"({' OR '.join(terms)})"


def _words(text: str) -> list[str]:
    words = fold(text).split()[:8]
    return [word for word in words if word not in ("the", "and", "a")] or words or [text]


def _without_the(text: str) -> str:
    return re.sub(r"^the\s+(?=\w)", "", text, flags=re.IGNORECASE)
