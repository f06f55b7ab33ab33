"""Turns hits into dated sightings of the song, each of a kind that says how far it can be believed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from deckforge.lookup.matching import Fit, Wanted, fit_of, lead_credit, take_of
from deckforge.lookup.records import Group, Hit, Recording, Release
from deckforge.songs.names import fold, name_key

_RELEASED = ("official", "withdrawn", "")
_STUDIO = {"soundtrack", "mixtape/street"}  # secondary types that new songs come out on
# Many old collections and concerts are entered as plain albums.
_COLLECTION = re.compile(
    r"\b(?:greatest|best of|very best|hits|anthology|collection|essentials?|grandes exitos|erfolge)\b"
)
_CONCERT = re.compile(r"\b(?:live (?:at|in|from)|in concert|unplugged)\b")
_EDITIONS_OF_A_FILM = 3


class Kind(StrEnum):
    """The values are shown to the user."""

    SINGLE = "single"
    EP = "EP"
    ALBUM = "album"
    SOUNDTRACK = "soundtrack"
    OWN_COMPILATION = "the artist's compilation"
    COMPILATION = "compilation"
    UNSORTED = "release"  # of no stated type, or not listed with the recording
    LIVE = "live recording on"
    VERSION = "other version on"
    REISSUE = "later edition of"
    OLDER_ALBUM = "older album"
    TITLE_ALBUM = "album of the same name"
    PROMO = "promo"
    DEMO = "demo on"
    BOOTLEG = "bootleg"


ORIGINALS = frozenset({Kind.SINGLE, Kind.EP, Kind.ALBUM})
UNOFFICIAL = frozenset({Kind.PROMO, Kind.DEMO, Kind.BOOTLEG})
HINTS = frozenset({Kind.OLDER_ALBUM, Kind.TITLE_ALBUM})  # records that may not hold the song at all
OFFICIAL = frozenset(Kind) - UNOFFICIAL - HINTS


class Sighting(NamedTuple):
    year: int
    kind: Kind
    title: str
    group: str
    release: str  # the group's id where only the group's date is known
    recording: str  # "" for a group that was found by its title
    page: str
    fit: Fit
    artist_id: str
    artist_key: str
    has_status: bool

    @property
    def source(self) -> str:
        return f"{self.kind} “{self.title}”" if self.title else "a release that is not listed"


def sightings_of(
    wanted: Wanted, recordings: Iterable[Recording], groups: Iterable[Group], group_years: Mapping[str, int]
) -> list[Sighting]:
    """Oldest first, in an order that does not depend on the order of the hits."""
    recordings = [recording for recording in recordings if fit_of(wanted, recording)]
    found = {each for recording in recordings for each in of_recording(wanted, recording, group_years)}
    for group in groups:
        if group.year and fit_of(wanted, group):
            found.update(_of_group(wanted, group, group.year, recordings))
    order = list(Kind)
    return sorted(found, key=lambda each: (each.year, order.index(each.kind), not each.recording, each))


def of_recording(wanted: Wanted, recording: Recording, group_years: Mapping[str, int]) -> list[Sighting]:
    blank, take = _blank(wanted, recording, "recording"), take_of(wanted, recording)
    found: list[Sighting] = []
    for release in recording.releases:
        group = release.group_id or release.id or release.title
        seen = blank._replace(
            kind=_kind(wanted, release, take, recording),
            title=release.title,
            group=group,
            release=release.id or f"{group} {release.year}",
            has_status=bool(release.status),
        )
        found += _dated(seen, release, recording, group_years.get(group))
    listed = {(each.group, each.year, each.kind) for each in found if each.release != each.group}
    found = [
        each
        for each in found
        if each.release != each.group or (each.group, each.year, each.kind) not in listed
    ]
    if recording.year and not any(each.year <= recording.year for each in found if each.kind not in HINTS):
        # Its first release is not in the list, or is there without a date.
        suspects = [each for each in recording.releases if each.year is None] or recording.releases
        kinds = {_kind(wanted, release, take, recording) for release in suspects}
        kind = min(kinds) if kinds and kinds <= UNOFFICIAL else _kind_of_take(take) or Kind.UNSORTED
        found.append(blank._replace(year=recording.year, kind=kind))
    return found


def _dated(seen: Sighting, release: Release, recording: Recording, first: int | None) -> Iterator[Sighting]:
    """`first` is the year of the first edition in the release's group."""
    if seen.kind in ORIGINALS and first:
        first_edition = seen._replace(year=first, title=release.group_title, release=seen.group)
        if recording.year is None or recording.year > first:
            # This recording is younger than the album: a bonus track, or a remaster entered as new.
            yield first_edition._replace(kind=Kind.OLDER_ALBUM)
            seen = seen._replace(kind=Kind.REISSUE)
        elif not _began_unofficially(seen.group, first, [recording]):
            yield first_edition
    if release.year:
        yield seen._replace(year=release.year)


def _of_group(wanted: Wanted, group: Group, year: int, recordings: list[Recording]) -> Iterator[Sighting]:
    takes = {
        take_of(wanted, recording)
        for recording in recordings
        if any(release.group_id == group.id for release in recording.releases)
    }
    take = take_of(wanted, group) or (min(takes) if takes and takes <= {"live", "demo"} else "")
    if group.statuses and not set(group.statuses) & set(_RELEASED):
        kind = _unofficial_kind(group.statuses[-1])
    elif _began_unofficially(group.id, year, recordings):
        return
    elif group.primary_type == "single":
        kind = _kind_of_types(group.secondary_types) or _kind_of_take(take) or Kind.SINGLE
    elif group.primary_type in ("album", "ep") and _STUDIO.issuperset(group.secondary_types):
        kind = Kind.TITLE_ALBUM
    else:
        return
    yield _blank(wanted, group, "release-group")._replace(
        year=year, kind=kind, title=group.title, has_status=group.statuses != ("",)
    )


def _began_unofficially(group: str, year: int, recordings: list[Recording]) -> bool:
    """Whether a group's date is that of a bootleg, or of a promo shortly before the real release."""
    editions = [release for each in recordings for release in each.releases if release.group_id == group]
    statuses = {release.status for release in editions if release.year == year}
    if not statuses or statuses & set(_RELEASED):
        return False
    soon = any(each.status in _RELEASED and each.year in (year + 1, year + 2) for each in editions)
    return soon or "promotion" not in statuses


def _kind(wanted: Wanted, release: Release, take: str, recording: Recording) -> Kind:
    if release.status not in _RELEASED:
        return _unofficial_kind(release.status)
    if kind := _kind_of_take(take) or _kind_of_types(release.secondary_types):
        is_own = kind is Kind.COMPILATION and not release.various_artists
        return Kind.OWN_COMPILATION if is_own else kind
    if release.primary_type not in ("single", "ep", "album"):
        return Kind.UNSORTED
    if release.various_artists and release.primary_type != "single":
        if "soundtrack" not in release.secondary_types:
            return Kind.COMPILATION
        # A film borrows an old song more often than it brings out a new one.
        is_debut = release.year == recording.year and len(recording.releases) >= _EDITIONS_OF_A_FILM
        return Kind.ALBUM if is_debut else Kind.SOUNDTRACK
    if release.primary_type == "single":
        return Kind.SINGLE
    title = fold(release.group_title).replace(fold(wanted.title), "")
    if _CONCERT.search(title):
        return Kind.LIVE
    if _COLLECTION.search(title):
        return Kind.OWN_COMPILATION
    return Kind.EP if release.primary_type == "ep" else Kind.ALBUM


def _kind_of_take(take: str) -> Kind | None:
    return {"": None, "live": Kind.LIVE, "demo": Kind.DEMO}.get(take, Kind.VERSION)


def _kind_of_types(secondary_types: tuple[str, ...]) -> Kind | None:
    if _STUDIO.issuperset(secondary_types):
        return None
    named = {
        "demo": Kind.DEMO,
        "live": Kind.LIVE,
        "compilation": Kind.COMPILATION,
        "dj-mix": Kind.COMPILATION,
    }
    return next((kind for name, kind in named.items() if name in secondary_types), Kind.VERSION)


def _unofficial_kind(status: str) -> Kind:
    return Kind.PROMO if status == "promotion" else Kind.BOOTLEG


def _blank(wanted: Wanted, hit: Hit, entity: str) -> Sighting:
    credit = lead_credit(wanted, hit.credits) or hit.credits[0]
    return Sighting(
        year=0,
        kind=Kind.UNSORTED,
        title="",
        group=hit.id,
        release=hit.id,
        recording=hit.id if isinstance(hit, Recording) else "",
        page=f"https://musicbrainz.org/{entity}/{hit.id}",
        fit=fit_of(wanted, hit),
        artist_id=credit.artist_id,
        artist_key=name_key(credit.artist_name or credit.name),
        has_status=False,
    )
