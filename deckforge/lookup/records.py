"""What MusicBrainz says about recordings and release groups, cut down to what dates a song.

Any field can be missing from an answer. The types are tuples, so they go into JSON as they are.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

FIRST_YEAR = 1901  # 1900 and 0001 stand in for "no date"
_VARIOUS_ARTISTS = "various artists"


class Credit(NamedTuple):
    name: str  # as printed on the record
    join: str = ""  # such as " feat. "
    artist_id: str = ""
    artist_name: str = ""
    aliases: tuple[str, ...] = ()


class Release(NamedTuple):
    id: str
    title: str
    year: int | None
    status: str  # lower case, like the types
    various_artists: bool
    group_id: str
    group_title: str
    primary_type: str
    secondary_types: tuple[str, ...]


class Recording(NamedTuple):
    id: str
    title: str
    comment: str
    year: int | None  # of its first release, bootlegs and promos included
    video: bool
    isrcs: tuple[str, ...]
    credits: tuple[Credit, ...]
    releases: tuple[Release, ...]


class Group(NamedTuple):
    id: str
    title: str
    comment: str
    year: int | None
    primary_type: str
    secondary_types: tuple[str, ...]
    statuses: tuple[str, ...]
    credits: tuple[Credit, ...]


Hit = Recording | Group


def parse_recording(hit: Mapping[str, Any]) -> Recording:
    releases = [_release(release) for release in hit.get("releases") or ()]
    years = [release.year for release in releases if release.year]
    return Recording(
        id=str(hit["id"]),
        title=_text(hit, "title"),
        comment=_text(hit, "disambiguation"),
        year=_year(hit, "first-release-date") or min(years, default=None),
        video=hit.get("video") is True,
        isrcs=tuple(sorted(str(isrc).upper() for isrc in hit.get("isrcs") or ())),
        credits=_credits(hit),
        releases=tuple(sorted(releases, key=lambda release: (release.year or 9999, release.id))),
    )


def parse_group(hit: Mapping[str, Any]) -> Group:
    return Group(
        id=str(hit["id"]),
        title=_text(hit, "title"),
        comment=_text(hit, "disambiguation"),
        year=_year(hit, "first-release-date"),
        primary_type=_text(hit, "primary-type").lower(),
        secondary_types=_secondary_types(hit),
        statuses=tuple(sorted({_text(release, "status").lower() for release in hit.get("releases") or ()})),
        credits=_credits(hit),
    )


def stored_recording(row: Sequence[Any]) -> Recording:
    stored = Recording(*row)
    releases = (Release(*release) for release in row[-1])
    return stored._replace(
        isrcs=tuple(stored.isrcs),
        credits=_stored_credits(stored.credits),
        releases=tuple(each._replace(secondary_types=tuple(each.secondary_types)) for each in releases),
    )


def stored_group(row: Sequence[Any]) -> Group:
    stored = Group(*row)
    return stored._replace(
        secondary_types=tuple(stored.secondary_types),
        statuses=tuple(stored.statuses),
        credits=_stored_credits(stored.credits),
    )


def whole_credit(credits: Sequence[Credit]) -> str:
    return "".join(credit.name + (credit.join or " ") for credit in credits).strip()


def _stored_credits(rows: Sequence[Sequence[Any]]) -> tuple[Credit, ...]:
    return tuple(Credit(*row)._replace(aliases=tuple(row[-1])) for row in rows)


def _release(release: Mapping[str, Any]) -> Release:
    group = release.get("release-group") or {}
    title = _text(release, "title") or _text(group, "title") or "?"
    return Release(
        id=_text(release, "id"),
        title=title,
        year=_year(release, "date"),
        status=_text(release, "status").lower(),
        various_artists=any(credit.artist_name.lower() == _VARIOUS_ARTISTS for credit in _credits(release)),
        group_id=_text(group, "id"),
        group_title=_text(group, "title") or title,
        primary_type=_text(group, "primary-type").lower(),
        secondary_types=_secondary_types(group),
    )


def _credits(entity: Mapping[str, Any]) -> tuple[Credit, ...]:
    credits = []
    for credit in entity.get("artist-credit") or ():
        artist = credit.get("artist") or {}
        name = _text(credit, "name") or _text(artist, "name")
        aliases = tuple(sorted({_text(alias, "name") for alias in artist.get("aliases") or ()} - {""}))
        join = _text(credit, "joinphrase")
        credits.append(Credit(name, join, _text(artist, "id"), _text(artist, "name") or name, aliases))
    return tuple(credits)


def _secondary_types(group: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(sorted(str(kind).lower() for kind in group.get("secondary-types") or ()))


def _text(entity: Mapping[str, Any], field: str) -> str:
    return str(entity.get(field) or "")


def _year(entity: Mapping[str, Any], field: str) -> int | None:
    digits = re.match(r"(?:19|20)[0-9]{2}\b", _text(entity, field))
    return int(digits[0]) if digits and int(digits[0]) >= FIRST_YEAR else None
