"""Which year a dossier supports, why, and whether that is sure. Pure: no network, no clock.

The year starts as that of the artist's first official single, EP or album with the song in its original
form. Each rule may then move it or cast a named doubt. A year is sure when no rule has a doubt.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from deckforge.lookup.candidates import Candidate
from deckforge.lookup.dossier import Dossier
from deckforge.lookup.matching import Fit
from deckforge.lookup.records import FIRST_YEAR
from deckforge.lookup.sightings import HINTS, OFFICIAL, ORIGINALS, Kind, Sighting
from deckforge.lookup.year_rules import Case, Reason, apply_rules, releases_of
from deckforge.songs.song import Status

_FAR_BETTER_KNOWN = 10  # times the releases of a namesake

_MOST_CANDIDATES = 5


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


def judge(dossier: Dossier, *, album_year: int | None = None, isrc: str = "") -> Verdict:
    album_year = album_year if album_year and album_year >= FIRST_YEAR else None
    sightings, namesake = _of_one_artist(dossier, album_year)
    best = _first_of(sightings, ORIGINALS, OFFICIAL, HINTS, {Kind.PROMO})
    if best is None:
        return _unknown(sightings, album_year)
    case = Case(sightings, best)
    apply_rules(case, dossier, isrc)
    if namesake:
        case.doubt("namesake", f"Another artist of this name has the title too ({namesake.year}).", namesake)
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
        return (
            artist[1] == dossier.wanted.artist_id,
            in_time(seen),
            _has_original(seen),
            len(releases_of(seen)),
        )

    name, chosen = max(artists, key=claim)
    ours = artists.pop((name, chosen))
    rivals = [
        seen[0]
        for (other_name, _), seen in artists.items()
        if other_name == name and chosen != dossier.wanted.artist_id and in_time(seen)
        if seen[0].year < ours[0].year
        or (_has_original(seen) and len(releases_of(ours)) < _FAR_BETTER_KNOWN * len(releases_of(seen)))
    ]
    kept = [each for each in sightings if each.artist_key != name or each.artist_id in (chosen, "")]
    return kept, next(iter(rivals), None)


def _verdict(case: Case, album_year: int | None) -> Verdict:
    best = case.best
    choices = [Candidate(each.year, each.source) for each in (best, *case.rivals)]
    opening = Reason("release", f"{best.year}: {best.source}.", is_doubt=False)
    if album_year and album_year < best.year:
        case.doubt("album-earlier", f"But the playlist has it on an album of {album_year}.")
        choices.insert(0, Candidate(album_year, "the album in the playlist"))
    # Once a first release is known, later compilations are no candidates.
    worth_offering = [
        each
        for each in case.of(OFFICIAL | HINTS)
        if each.year < best.year or best.kind not in ORIGINALS or each.kind in ORIGINALS
    ]
    choices += [Candidate(each.year, each.source) for each in worth_offering]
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
