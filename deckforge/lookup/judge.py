"""Which year a dossier supports, why, and whether that is sure. Pure: no network, no clock.

The year starts as that of the artist's first official single, EP or album with the song in its original
form. Each rule may then move it or cast a named doubt. A year is sure when no rule has a doubt.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from deckforge.lookup.candidates import Candidate
from deckforge.lookup.dossier import Dossier
from deckforge.lookup.matching import Fit, is_imitator
from deckforge.lookup.records import FIRST_YEAR
from deckforge.lookup.sightings import HINTS, OFFICIAL, ORIGINALS, UNOFFICIAL, Kind, Sighting
from deckforge.songs.song import Status

_SAME_ERA = 3  # years within which a single, its album and its bonus editions come out
_LONG_SILENCE = 10  # years
_MANY_EDITIONS = 5
_FAR_BETTER_KNOWN = 10  # times the releases of a namesake
_ALBUM_AGE = 1960  # before it, albums gathered singles that had long been out
_MOST_CANDIDATES = 5


class Reason(NamedTuple):
    name: str  # listed in docs/years.md
    text: str
    is_doubt: bool


class Verdict(NamedTuple):
    year: int | None
    status: Status
    reasons: tuple[Reason, ...]
    page: str = ""
    candidates: tuple[Candidate, ...] = ()
    may_be_older: bool = True  # no first release was seen, so the year is only an upper bound

    @property
    def evidence(self) -> str:
        return " ".join(reason.text for reason in self.reasons)


@dataclass
class _Case:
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
        return self.has_single_and_more(year) or len(_releases(self.debut(year))) >= _MANY_EDITIONS


def judge(dossier: Dossier, *, album_year: int | None = None, isrc: str = "") -> Verdict:
    album_year = album_year if album_year and album_year >= FIRST_YEAR else None
    sightings, namesake = _of_one_artist(dossier, album_year)
    best = _first_of(sightings, ORIGINALS, OFFICIAL, HINTS, {Kind.PROMO})
    if best is None:
        return _unknown(sightings, album_year)
    case = _Case(sightings, best)
    if best.kind in ORIGINALS:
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
    if namesake:
        case.doubt("namesake", f"Another artist of this name has the title too ({namesake.year}).", namesake)
    _identity(case, dossier)
    _isrc_year(case, isrc)
    return _verdict(case, album_year)


def _of_one_artist(dossier: Dossier, album_year: int | None) -> tuple[list[Sighting], Sighting | None]:
    """The sightings without those of namesakes, and the first of a namesake who may be the one meant."""
    sightings = dossier.sightings()
    if any(each.fit >= Fit.LOOSE and each.kind in OFFICIAL for each in sightings):
        sightings = [each for each in sightings if each.fit > Fit.HALF_NAME]
    artists: dict[tuple[str, str], list[Sighting]] = {}
    for each in sightings:
        if each.kind in OFFICIAL and each.artist_id:
            artists.setdefault((each.artist_key, each.artist_id), []).append(each)
    if not artists:
        return sightings, None

    def in_time(seen: list[Sighting]) -> bool:
        return album_year is None or seen[0].year <= album_year

    def claim(artist: tuple[str, str]) -> tuple[bool, bool, bool, int]:
        seen = artists[artist]
        return artist[1] == dossier.wanted.artist_id, in_time(seen), _has_original(seen), len(_releases(seen))

    name, chosen = max(artists, key=claim)
    ours = artists.pop((name, chosen))
    rivals = [
        seen[0]
        for (other_name, _), seen in artists.items()
        if other_name == name and chosen != dossier.wanted.artist_id and in_time(seen)
        if seen[0].year < ours[0].year
        or (_has_original(seen) and len(_releases(ours)) < _FAR_BETTER_KNOWN * len(_releases(seen)))
    ]
    kept = [each for each in sightings if each.artist_key != name or each.artist_id in (chosen, "")]
    return kept, next(iter(rivals), None)


def _fuller_name(case: _Case) -> None:
    """A later duet is not the solo song, and "The Time (Dirty Bit)" is not "The Time"."""
    exact = [each for each in case.of(ORIGINALS) if each.fit is Fit.EXACT]
    if case.best.fit is Fit.LOOSE and exact and exact[0].year > case.best.year + 1:
        later = exact[0]
        stands_alone = later.kind is Kind.SINGLE or case.is_well_backed(later.year)
        text = f"With exactly this credit and title it is from {later.year}, otherwise {case.best.year}."
        case.doubt("fuller-name", text, later, wins=stands_alone and later.year > case.best.year + _SAME_ERA)
        if case.best is later:
            case.sightings = [each for each in case.sightings if each.fit is Fit.EXACT]


def _stray_original(case: _Case) -> None:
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
    revival = later and next((each for each in case.debut(later[0].year) if each in later), None)
    if not revival or later[0].year == lone.year:
        return
    gap = later[0].year - lone.year
    burst = [each for each in later if each.year <= revival.year + 1]
    if gap < _SAME_ERA:  # a single leads its album, but one edition seldom leads all the others
        editions = _releases(each for each in burst if each.group == lone.group)
        is_odd = lone.kind is not Kind.SINGLE and len(editions) >= _MANY_EDITIONS
    else:
        is_reissue = revival.group == lone.group or (
            lone.kind is Kind.SINGLE and revival.recording == lone.recording
        )
        is_hit = len(_releases(burst)) > 2 or len(_groups(burst)) > 1
        is_odd = is_hit or (gap >= _LONG_SILENCE and not is_reissue)
    if is_odd:
        is_slip = gap >= _LONG_SILENCE or any(each.recording == lone.recording for each in burst)
        is_old_single = lone.kind is Kind.SINGLE and bool(lone.recording)
        wins = is_slip and gap > 1 and not is_old_single and case.has_single_and_more(revival.year)
        text = f"One release is dated {lone.year}, and then there is none until {revival.year}."
        case.doubt("stray-date", text, revival, wins=wins)
        if wins:
            case.sightings = case.of(set(Kind), first=revival.year)


def _older_album(case: _Case) -> None:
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


def _earlier_release(case: _Case) -> None:
    """A compilation, a concert or a remix cannot come before its song, unless its date is wrong."""
    year = case.best.year
    earlier = case.earlier(OFFICIAL - ORIGINALS)
    if not earlier:
        return
    first, lone = earlier[0], len(_groups(earlier)) == 1 and len(_releases(earlier)) <= 2
    is_firm = case.best.kind is Kind.SINGLE or len(_releases(case.of(ORIGINALS, year, year))) > 1
    often_misdated = first.kind in (Kind.COMPILATION, Kind.OWN_COMPILATION, Kind.UNSORTED)
    may_be_debut = first.year == year - 1 and first.kind not in (Kind.COMPILATION, Kind.UNSORTED)
    if lone and often_misdated and not may_be_debut and is_firm and case.is_well_backed(year):
        case.note("stray-ignored", f"One stray date is ignored: {first.year}, {first.source}.")
        return
    wins = may_be_debut or not (lone or case.has_single_and_more(year))
    text = f"It is out in {first.year} ({first.source}), but on a single or album only in {year}."
    case.doubt("earlier-release", text, first, wins=wins)


def _unofficial(case: _Case) -> None:
    earlier = case.earlier(UNOFFICIAL)
    long_before = [each for each in earlier if each.year < case.best.year - _SAME_ERA]
    if len(_groups(long_before)) > 2 and not case.is_well_backed(case.best.year):
        case.doubt("many-bootlegs", f"Several unofficial releases go back to {earlier[0].year}.", earlier[0])
    elif earlier:
        case.note("unofficial-ignored", f"Not counted: {earlier[0].year}, {earlier[0].source}.")


def _thin_record(case: _Case) -> None:
    best = case.best
    debut = case.of(ORIGINALS, best.year, best.year)
    if debut and not any(each.has_status for each in case.of(OFFICIAL) if each.group in _groups(debut)):
        case.doubt("no-status", "MusicBrainz does not say whether that release is official.")
    if debut and best.year < _ALBUM_AGE and not any(each.kind is Kind.SINGLE for each in debut):
        case.doubt("early-album", "Songs of that time came out as singles first, and none is listed.")


def _no_original(case: _Case, dossier: Dossier) -> None:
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


def _identity(case: _Case, dossier: Dossier) -> None:
    wanted = dossier.wanted
    if all(each.fit <= Fit.RELATED for each in case.of(set(Kind), case.best.year, case.best.year)):
        case.doubt("other-credit", "That release is credited to a related name, not to this artist alone.")
    if is_imitator(wanted.artist):
        case.doubt("imitator", "The artist is a karaoke or tribute act: is this the recording you want?")
    if dossier.guessed_spelling:
        case.doubt("other-spelling", f"Found only as “{wanted.artist} – {wanted.title}”.")
    if dossier.gaps:
        case.doubt("incomplete", f"MusicBrainz did not give all of: {', '.join(dossier.gaps)}.")


def _isrc_year(case: _Case, isrc: str) -> None:
    """An ISRC's digits are often later than the song, but hardly ever two years earlier."""
    if digits := re.fullmatch(r"[A-Z0-9]{5}([0-9]{2})[0-9]{5}", isrc):
        year = int(digits[1]) + (1900 if digits[1] >= "40" else 2000)
        if year < case.best.year - 1 and not case.is_well_backed(case.best.year):
            case.doubt("isrc-year", f"Its ISRC points to {year}.")


def _verdict(case: _Case, album_year: int | None) -> Verdict:
    best = case.best
    choices = [Candidate(each.year, each.source) for each in (best, *case.rivals)]
    opening = Reason("release", f"{best.year}: {best.source}.", is_doubt=False)
    if album_year and album_year < best.year:
        case.doubt("album-earlier", f"But the playlist has it on an album of {album_year}.")
        choices.insert(0, Candidate(album_year, "the album in the playlist"))
    choices += [Candidate(each.year, each.source) for each in case.of(OFFICIAL | HINTS)]
    return Verdict(
        year=choices[0].year,
        status=Status.CHECK if any(reason.is_doubt for reason in case.reasons) else Status.SURE,
        reasons=(opening, *case.reasons),
        page=best.page,
        candidates=_distinct(choices),
        may_be_older=best.kind not in ORIGINALS,
    )


def _unknown(sightings: list[Sighting], album_year: int | None) -> Verdict:
    choices = [Candidate(album_year, "the album in the playlist, perhaps a reissue")] if album_year else []
    choices += [Candidate(each.year, each.source) for each in sightings]
    if sightings:
        reason = Reason("only-unofficial", "MusicBrainz has it only on bootlegs or as a demo.", is_doubt=True)
    else:
        reason = Reason(
            "not-found", "MusicBrainz has no dated release of it; check the spelling.", is_doubt=True
        )
    return Verdict(
        None, Status.UNKNOWN, (reason,), sightings[0].page if sightings else "", _distinct(choices)
    )


def _distinct(choices: list[Candidate]) -> tuple[Candidate, ...]:
    by_year: dict[int, Candidate] = {}
    for choice in choices:
        by_year.setdefault(choice.year, choice)
    return tuple(by_year.values())[:_MOST_CANDIDATES]


def _first_of(sightings: list[Sighting], *preferences: Collection[Kind]) -> Sighting | None:
    return next((each for kinds in preferences for each in sightings if each.kind in kinds), None)


def _has_original(sightings: Iterable[Sighting]) -> bool:
    return any(each.kind in ORIGINALS for each in sightings)


def _groups(sightings: Iterable[Sighting]) -> set[str]:
    return {each.group for each in sightings}


def _releases(sightings: Iterable[Sighting]) -> set[str]:
    """A group's own date repeats that of one of its releases."""
    sightings = list(sightings)
    listed = {(each.group, each.year) for each in sightings if each.release != each.group}
    return {
        each.release
        for each in sightings
        if each.release != each.group or (each.group, each.year) not in listed
    }
