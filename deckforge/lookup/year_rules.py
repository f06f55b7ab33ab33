"""The rules that move a year or cast a doubt on it. docs/years.md lists them by name."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from deckforge.lookup.dossier import Dossier
from deckforge.lookup.matching import Fit, is_imitator
from deckforge.lookup.sightings import HINTS, OFFICIAL, ORIGINALS, UNOFFICIAL, Kind, Sighting

_SAME_ERA = 3  # years within which a single, its album and its bonus editions come out
_LONG_SILENCE = 10  # years
_MANY_EDITIONS = 5
_ALBUM_AGE = 1960  # before it, albums gathered singles that had long been out


class Reason(NamedTuple):
    name: str  # listed in docs/years.md
    text: str
    is_doubt: bool


@dataclass
class Case:
    sightings: list[Sighting]
    best: Sighting
    reasons: list[Reason] = field(default_factory=list)
    rivals: list[Sighting] = field(default_factory=list)

    def of(self, kinds: Collection[Kind], first: int = 0, last: int = 9999) -> list[Sighting]:
        return [each for each in self.sightings if each.kind in kinds and first <= each.year <= last]

    def earlier(self, kinds: Collection[Kind]) -> list[Sighting]:
        return self.of(kinds, last=self.best.year - 1)

    def doubt(self, name: str, text: str, rival: Sighting | None = None, *, wins: bool = False) -> None:
        self.reasons.append(Reason(name, text, is_doubt=True))
        if rival:
            self.rivals.append(self.best if wins else rival)
            self.best = rival if wins else self.best

    def note(self, name: str, text: str) -> None:
        self.reasons.append(Reason(name, text, is_doubt=False))

    def debut(self, year: int) -> list[Sighting]:
        return self.of(ORIGINALS, year, year + 1)

    def has_single_and_more(self, year: int) -> bool:
        debut = self.debut(year)
        return len(_groups(debut)) > 1 and any(each.kind is Kind.SINGLE for each in debut)

    def is_well_backed(self, year: int) -> bool:
        return self.has_single_and_more(year) or len(releases_of(self.debut(year))) >= _MANY_EDITIONS


def apply_rules(case: Case, dossier: Dossier, isrc: str) -> None:
    if case.best.kind in ORIGINALS:
        for rule in (
            _fuller_name,
            _stray_original,
            _older_album,
            _earlier_release,
            _unofficial,
            _thin_record,
        ):
            rule(case)
    else:
        _no_original(case, dossier)
    _identity(case, dossier)
    _isrc_year(case, isrc)


def _fuller_name(case: Case) -> None:
    """A later duet is not the solo song, and "The Time (Dirty Bit)" is not "The Time"."""
    exact = [each for each in case.of(ORIGINALS) if each.fit is Fit.EXACT]
    if case.best.fit is Fit.LOOSE and exact and exact[0].year > case.best.year + 1:
        later = exact[0]
        stands_alone = later.kind is Kind.SINGLE or case.is_well_backed(later.year)
        text = f"With exactly this credit and title it is from {later.year}, otherwise {case.best.year}."
        case.doubt("fuller-name", text, later, wins=stands_alone and later.year > case.best.year + _SAME_ERA)
        if case.best is later:
            case.sightings = [each for each in case.sightings if each.fit is Fit.EXACT]


def _stray_original(case: Case) -> None:
    """One release, then years of silence, then a hit: the first date may be a slip."""
    lone = case.best
    if lone.recording and lone.release == lone.group:
        return  # album and recording agree on a release that the hit leaves out, so we cannot count them
    later = [
        each
        for each in case.of(OFFICIAL)
        if each.release != lone.release and (each.release, each.year) != (lone.group, lone.year)
    ]
    if not lone.recording and not any(each.year <= lone.year + _SAME_ERA for each in later):
        case.doubt("lone-single", f"Only the single's own entry says {lone.year}.")
    revival = next((each for each in case.debut(later[0].year) if each in later), None) if later else None
    if not revival or later[0].year == lone.year:
        return
    gap = later[0].year - lone.year
    burst = [each for each in later if each.year <= revival.year + 1]
    if gap < _SAME_ERA:  # a single leads its album, but one edition seldom leads all the others
        editions = releases_of(each for each in burst if each.group == lone.group)
        is_odd = lone.kind is not Kind.SINGLE and len(editions) >= _MANY_EDITIONS
    else:
        is_reissue = revival.group == lone.group or (
            lone.kind is Kind.SINGLE and revival.recording == lone.recording
        )
        is_hit = len(releases_of(burst)) > 2 or len(_groups(burst)) > 1
        is_odd = is_hit or (gap >= _LONG_SILENCE and not is_reissue)
    if is_odd:
        is_slip = gap >= _LONG_SILENCE or any(each.recording == lone.recording for each in burst)
        is_old_single = lone.kind is Kind.SINGLE and bool(lone.recording)
        wins = is_slip and gap > 1 and not is_old_single and case.has_single_and_more(revival.year)
        text = f"One release is dated {lone.year}, and then there is none until {revival.year}."
        case.doubt("stray-date", text, revival, wins=wins)
        if wins:
            case.sightings = case.of(set(Kind), first=revival.year)


def _older_album(case: Case) -> None:
    """A later edition of an older album has the song. Was it there from the start, or is it a bonus track?"""
    year = case.best.year
    if case.is_well_backed(year):
        return
    debuts = {each.recording for each in case.of(OFFICIAL, last=year)}
    for older in case.earlier(HINTS):
        if older.kind is Kind.TITLE_ALBUM:
            case.doubt("title-album", f"The artist has an album of this name from {older.year}.", older)
            return
        if older.recording not in debuts:
            text = f"It is from {year}, or was on “{older.title}” in {older.year}: later editions have it."
            on_an_album = any(each.kind is Kind.ALBUM for each in case.debut(year))
            case.doubt("older-album", text, older, wins=older.year < year - _SAME_ERA and not on_an_album)
            return


def _earlier_release(case: Case) -> None:
    """A compilation, a concert or a remix cannot come before its song, unless its date is wrong."""
    year = case.best.year
    earlier = case.earlier(OFFICIAL - ORIGINALS)
    if not earlier:
        return
    first, lone = earlier[0], len(_groups(earlier)) == 1 and len(releases_of(earlier)) <= 2
    is_firm = case.best.kind is Kind.SINGLE or len(releases_of(case.of(ORIGINALS, year, year))) > 1
    often_misdated = first.kind in (Kind.COMPILATION, Kind.OWN_COMPILATION, Kind.UNSORTED)
    may_be_debut = first.year == year - 1 and first.kind not in (Kind.COMPILATION, Kind.UNSORTED)
    if lone and often_misdated and not may_be_debut and is_firm and case.is_well_backed(year):
        case.note("stray-ignored", f"One stray date is ignored: {first.year}, {first.source}.")
        return
    wins = may_be_debut or not (lone or case.has_single_and_more(year))
    text = f"It is out in {first.year} ({first.source}), but on a single or album only in {year}."
    case.doubt("earlier-release", text, first, wins=wins)


def _unofficial(case: Case) -> None:
    earlier = case.earlier(UNOFFICIAL)
    long_before = [each for each in earlier if each.year < case.best.year - _SAME_ERA]
    if len(_groups(long_before)) > 2 and not case.is_well_backed(case.best.year):
        case.doubt("many-bootlegs", f"Several unofficial releases go back to {earlier[0].year}.", earlier[0])
    elif earlier:
        case.note("unofficial-ignored", f"Not counted: {earlier[0].year}, {earlier[0].source}.")


def _thin_record(case: Case) -> None:
    best = case.best
    debut = case.of(ORIGINALS, best.year, best.year)
    if debut and not any(each.has_status for each in case.of(OFFICIAL) if each.group in _groups(debut)):
        case.doubt("no-status", "MusicBrainz does not say whether that release is official.")
    if debut and best.year < _ALBUM_AGE and not any(each.kind is Kind.SINGLE for each in debut):
        case.doubt("early-album", "Songs of that time came out as singles first, and none is listed.")


def _no_original(case: Case, dossier: Dossier) -> None:
    case.doubt("no-original", "No first single or album is listed, so the song may be older.")
    editions = {(each.group, each.title) for each in case.of({Kind.REISSUE})}
    for older in case.earlier(HINTS):
        known_before = case.best.recording != older.recording
        # "Thriller 25" has bonus tracks; a plain "Thriller" on CD has the songs of the LP.
        plain_edition = (older.group, older.title) in editions and older.year < case.best.year - _SAME_ERA
        dated_title = re.search(r"\b(?:19|20)\d\d$", dossier.wanted.title)
        text = f"It may have been on “{older.title}” in {older.year}."
        case.doubt("older-album", text, older, wins=(known_before or plain_edition) and not dated_title)
        return


def _identity(case: Case, dossier: Dossier) -> None:
    wanted = dossier.wanted
    if all(each.fit <= Fit.RELATED for each in case.of(set(Kind), case.best.year, case.best.year)):
        case.doubt("other-credit", "That release is credited to a related name, not to this artist alone.")
    if is_imitator(wanted.artist):
        case.doubt("imitator", "The artist is a karaoke or tribute act: is this the recording you want?")
    if dossier.guessed_spelling:
        case.doubt("other-spelling", f"Found only as “{wanted.artist} – {wanted.title}”.")
    if dossier.gaps:
        case.doubt("incomplete", f"MusicBrainz did not give all of: {', '.join(dossier.gaps)}.")


def _isrc_year(case: Case, isrc: str) -> None:
    """An ISRC's digits are often later than the song, but hardly ever two years earlier."""
    if digits := re.fullmatch(r"[A-Z0-9]{5}([0-9]{2})[0-9]{5}", isrc):
        year = int(digits[1]) + (1900 if digits[1] >= "40" else 2000)
        if year < case.best.year - 1 and not case.is_well_backed(case.best.year):
            case.doubt("isrc-year", f"Its ISRC points to {year}.")


def _groups(sightings: Iterable[Sighting]) -> set[str]:
    return {each.group for each in sightings}


def releases_of(sightings: Iterable[Sighting]) -> set[str]:
    """A group's own date repeats that of one of its releases."""
    sightings = list(sightings)
    listed = {(each.group, each.year) for each in sightings if each.release != each.group}
    return {
        each.release
        for each in sightings
        if each.release != each.group or (each.group, each.year) not in listed
    }
