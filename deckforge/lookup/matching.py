"""Whether a hit is the wanted song: searches are broad on purpose, and the strictness is here."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from deckforge.lookup.records import Credit, Group, Hit, Recording, whole_credit
from deckforge.songs.names import bare_title, credited_artists, fold, name_key, title_key
from deckforge.songs.titles import version_of

_NOTE = re.compile(r"\s*[(\[（]([^()\[\]（）]*)[)\]）]|\s+[-–—]\s+(.*)")
_OTHER_SONG = re.compile(
    r"(?:(?:part|pt|teil|vol|no|chapter) )?(?:\d\d?|[ivx]+|two|three)|.*\b(?:reprise|interlude|intro)"
)
_FIRST_PART = re.compile(
    r"[\s,(]+(?:parts?|pts?\.?) (?:1|i|one)(?: ?(?:&|and|-|,) ?(?:2|ii|two))?\)?$", re.IGNORECASE
)
_BAND = re.compile(
    r"(?:his|her|the)?(?:band|experience|group|trio|quartet|quintet|sextet|orchestra|combo|project)"
)
_IMITATOR = re.compile(r"\b(?:karaoke|tribute|in the style of|made famous|sound ?alikes?|cover band)\b")
# Editors write these freely, in the comment or in a bracket.
_TAKES = {
    "karaoke": re.compile(r"\bkaraoke\b|\bbacking track\b"),
    "demo": re.compile(r"\b(?:demo|rehearsals?|outtake|early version|work ?tape|home recording)\b"),
    "live": re.compile(r"\b(?:live|unplugged|in concert)\b"),
    "re-recording": re.compile(r"\bre ?record"),
    "remix": re.compile(r"\b(?:remix|dj mix)"),
    "acoustic": re.compile(r"\bacoustic\b"),
}
_ORIGINAL_FORMS = ("", "remaster", "edit", "cover")
_NEAR = 85  # of 100: a slip of a letter or two


class Wanted(NamedTuple):
    artist: str
    title: str
    artist_id: str = ""  # known when an ISRC or a recording id names the artist


class Fit(IntEnum):
    """From worst to best."""

    NONE = 0
    HALF_NAME = 1  # "Sam" for "Sam & Dave": probably someone else
    RELATED = 2  # the artist's band, or the artist as somebody's guest
    LOOSE = 3  # without a guest or a subtitle, or with a subtitle more
    EXACT = 4


def fit_of(wanted: Wanted, hit: Hit) -> Fit:
    titles = (
        [hit.title, *hit.title.split(" / ")] if isinstance(hit, Group) else [hit.title]
    )  # A side / B side
    title = max(title_fit(wanted.title, title) for title in titles)
    return title and min(title, artist_fit(wanted, hit.credits))


def main_title(title: str) -> str:
    """ "Satisfaction" of "(I Can't Get No) Satisfaction"."""
    bare = bare_title(title)
    return _NOTE.sub("", bare).strip() or bare


@lru_cache(maxsize=16384)
def title_fit(wanted: str, found: str) -> Fit:
    if title_key(wanted) == title_key(found):
        return Fit.EXACT
    found = _FIRST_PART.sub("", bare_title(found))
    if title_key(wanted) == title_key(found):
        return Fit.LOOSE
    if name_key(main_title(wanted)) != name_key(main_title(found)):
        return Fit.NONE
    ours, theirs = _notes(bare_title(wanted)), _notes(found)
    if any(_OTHER_SONG.fullmatch(note) for note in ours ^ theirs):
        return Fit.NONE
    alike = any(fuzz.partial_ratio(one, other) >= _NEAR for one in ours for other in theirs)
    return Fit.LOOSE if alike or not ours or not theirs else Fit.NONE


@lru_cache(maxsize=16384)
def artist_fit(wanted: Wanted, credits: tuple[Credit, ...]) -> Fit:
    if not credits or not wanted.artist:
        return Fit.NONE
    whole = name_key(wanted.artist)
    if whole == name_key(whole_credit(credits)) or whole in _keys(credits[0]):
        return Fit.EXACT
    if is_imitator(whole_credit(credits)) and not is_imitator(wanted.artist):
        return Fit.NONE
    names = credited_artists(wanted.artist)
    ours = [name_key(name) for name in names]
    lead = lead_credit(wanted, credits)
    if lead is None:
        found = name_key(credits[0].name)
        short, long = sorted((ours[0], found), key=len)
        return Fit.RELATED if long.startswith(short) and _BAND.fullmatch(long[len(short) :]) else Fit.NONE
    theirs = {key for credit in credits for key in _keys(credit) | _member_keys(credit)} | {ours[0]}
    everyone = theirs.issuperset(ours)
    one_word = " " not in fold(names[0]).removeprefix("the ")
    if one_word and lead.artist_id != (wanted.artist_id or None):
        half_of_theirs = ours[0] not in _keys(lead) and not _member_keys(lead).issubset(ours)
        half_of_ours = not everyone and re.match(rf"{re.escape(names[0])} (?:&|\+|and) ", wanted.artist, re.I)
        if half_of_theirs or half_of_ours:
            return Fit.HALF_NAME
    their_lead = _keys(credits[0]) | {name_key(credited_artists(credits[0].name)[0])}
    if their_lead.isdisjoint(ours) and credits[0].artist_id != (wanted.artist_id or None):
        return Fit.RELATED
    return Fit.EXACT if everyone else Fit.LOOSE


def lead_credit(wanted: Wanted, credits: tuple[Credit, ...]) -> Credit | None:
    """The credit that stands for the wanted lead artist."""
    keys = {name_key(wanted.artist), name_key(credited_artists(wanted.artist)[0])}
    for credit in credits:
        if keys & (_keys(credit) | _member_keys(credit)) or credit.artist_id == (wanted.artist_id or None):
            return credit
    return None


def take_of(wanted: Wanted, hit: Hit) -> str:
    """ "live", "demo", "remix" and so on; "" for the song in its original form."""
    remarks = " ".join([fold(hit.comment), *sorted(_notes(hit.title) - _notes(wanted.title))])
    take = next((take for take, words in _TAKES.items() if words.search(remarks)), version_of(hit.title))
    if take not in _ORIGINAL_FORMS:
        return take
    return "video" if isinstance(hit, Recording) and hit.video else ""


def is_imitator(artist: str) -> bool:
    return bool(_IMITATOR.search(fold(artist)))


def respell(
    wanted: Wanted, hits: Iterable[Recording], *, identified: bool = False
) -> tuple[Wanted, bool] | None:
    """MusicBrainz's spelling of a song that it does not know by ours, and whether that is a guess.

    `identified` hits came by ISRC or id, so one of the two names may be quite another.
    """
    votes: Counter[tuple[bool, str, str]] = Counter()
    for hit in hits:
        credit = whole_credit(hit.credits)
        if not credit or is_imitator(credit):
            continue
        title_known, title_near = _title_likeness(wanted.title, hit.title)
        artist_known, artist_near = _artist_likeness(wanted, hit.credits)
        if (title_near and artist_near) or (identified and (title_near or artist_near)):
            by_our_name = fold(credited_artists(wanted.artist)[0]) in fold(credit) and artist_known
            spelling = (wanted.artist if by_our_name else credit, bare_title(hit.title))
            if [fold(name) for name in spelling] != [fold(wanted.artist), fold(wanted.title)]:
                votes[(not (title_known and artist_known), *spelling)] += max(1, len(hit.releases))
    if not votes:
        return None
    is_guess, artist, title = min(votes, key=lambda spelling: (spelling[0], -votes[spelling], spelling))
    return Wanted(artist, title), is_guess


def _title_likeness(wanted: str, found: str) -> tuple[bool, bool]:
    ours, theirs = title_key(wanted), title_key(found)
    same_numbers = _numbers(wanted) == _numbers(found)
    return ours == theirs, bool(title_fit(wanted, found)) or (
        same_numbers and fuzz.ratio(ours, theirs) >= _NEAR
    )


def _artist_likeness(wanted: Wanted, credits: tuple[Credit, ...]) -> tuple[bool, bool]:
    ours, lead = fold(wanted.artist), fold(credits[0].name)
    # Some lists lose the commas between artists.
    run_together = sorted(ours.split()) == sorted(" ".join(fold(credit.name) for credit in credits).split())
    if run_together or artist_fit(wanted, credits) >= Fit.LOOSE:
        return True, True
    our_lead = name_key(credited_artists(wanted.artist)[0])
    return False, ours.startswith(f"{lead} ") or fuzz.ratio(our_lead, name_key(credits[0].name)) >= _NEAR


def _numbers(title: str) -> list[str]:
    return re.findall(r"\d+|\b[ivx]+$", fold(bare_title(title)))


def _notes(title: str) -> set[str]:
    return {fold(bracket or dashed) for bracket, dashed in _NOTE.findall(title)} - {""}


def _keys(credit: Credit) -> set[str]:
    return {name_key(name) for name in (credit.name, credit.artist_name, *credit.aliases) if name}


def _member_keys(credit: Credit) -> set[str]:
    return {name_key(name) for name in credited_artists(credit.name)}
