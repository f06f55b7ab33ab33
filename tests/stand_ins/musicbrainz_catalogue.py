"""Recordings and release groups in MusicBrainz's own format, for the stand-in to search."""

import itertools
import json
import uuid
from dataclasses import dataclass, field

_SERIAL = itertools.count()


def new_id(name=None):
    return str(uuid.uuid5(uuid.NAMESPACE_URL, str(next(_SERIAL) if name is None else name)))


def credit(name, join="", *, who=None, known_as=None, aliases=()):
    """`who` tells namesakes apart; `known_as` is the artist's own name where the credit differs."""
    own = known_as or name
    artist = {"id": new_id(who or own), "name": own, "sort-name": own}
    if aliases:
        artist["aliases"] = [{"name": alias, "sort-name": alias} for alias in aliases]
    return {"name": name, **({"joinphrase": join} if join else {}), "artist": artist}


@dataclass
class Record:
    """A release group with the dates of its editions."""

    title: str
    primary: str | None
    dates: tuple
    secondary: tuple = ()
    status: str | None = "Official"
    various: bool = False
    first: str | None = None  # the group's date, where its first edition lacks the recording
    edition: str | None = None  # the releases' title, where it differs
    id: str = field(default_factory=new_id)


def single(title, *dates, **more):
    return Record(title, "Single", dates, **more)


def album(title, *dates, **more):
    return Record(title, "Album", dates, **more)


def compilation(*dates, title="Party Classics", various=True):
    return Record(title, "Album", dates, ("Compilation",), various=various)


def concert(*dates, status="Official"):
    return Record("On Stage", "Album", dates, ("Live",), status)


def bootleg(*dates):
    return Record("Lost Tapes", "Album", dates, status="Bootleg")


class Catalogue:
    def __init__(self):
        self.recordings = {}
        self.groups = {}

    def add(self, artist, title, *records, comment="", isrc=None, video=False, first=None):
        """One recording on some records. `artist` is a name or a list of `credit`s."""
        credits = _credits(artist)
        releases = [release for record in records for release in self.add_record(artist, record)]
        dates = [release["date"] for release in releases if "date" in release]
        recording = {"id": new_id(), "title": title, "video": video or None, "artist-credit": credits}
        optional = {
            "disambiguation": comment,
            "first-release-date": first or min(dates, default=None),
            "releases": releases,
            "isrcs": isrc and [isrc],
        }
        self.recordings[recording["id"]] = recording | _present(optional)
        return self

    def add_record(self, artist, record):
        """A release group, whether or not any recording is listed on it. Gives its releases."""
        credits = _credits("Various Artists" if record.various else artist)
        types = _present({"primary-type": record.primary, "secondary-types": list(record.secondary)})
        summary = {"id": record.id, "title": record.title, **types}
        releases = [
            {
                "id": new_id((record.id, record.status, date, number)),
                "title": record.edition or record.title,
                "artist-credit": credits,
                "release-group": summary,
                **_present({"status": record.status, "date": date}),
            }
            for number, date in enumerate(record.dates)
        ]
        self._list_group(summary, credits, releases, record.first)
        return releases

    def add_recorded(self, path):
        """A real answer from the sample data, in wire format or flattened."""
        answer = json.loads(path.read_text(encoding="utf-8"))
        if isinstance(answer, list):
            answer = {"recordings": answer}
        for group in answer.get("release-groups", ()):
            self.groups[group["id"]] = self.groups.get(group["id"], {}) | group
        recordings = answer.get("recordings", [answer] if "releases" in answer else [])
        for recording in recordings or _unflattened(answer.get("candidates", ())):
            self.recordings[recording["id"]] = recording
            for release in recording.get("releases", ()):
                if summary := release.get("release-group"):
                    credits = release.get("artist-credit") or recording.get("artist-credit", [])
                    # The answer does not say when the group began, so its entry has no date.
                    undated = {key: value for key, value in release.items() if key != "date"}
                    self._list_group(summary, credits, [undated], summary.get("first-release-date"))
        return self

    def _list_group(self, summary, credits, releases, first):
        group = self.groups.setdefault(summary["id"], {**summary, "artist-credit": credits})
        listed = [
            _present({key: release.get(key) for key in ("id", "title", "status")}) for release in releases
        ]
        group["releases"] = list(
            {each.get("id"): each for each in group.get("releases", []) + listed}.values()
        )
        dates = [first, group.get("first-release-date"), *(release.get("date") for release in releases)]
        if any(dates):
            group["first-release-date"] = min(filter(None, dates))


def _unflattened(rows):
    recordings = {}
    for number, row in enumerate(rows):
        recording = recordings.setdefault(
            row["recordingId"],
            {
                "id": row["recordingId"],
                "title": row["title"],
                "artist-credit": _credits(row["artistCredit"]),
                "releases": [],
                **_present({"first-release-date": row.get("recordingFirstReleaseDate")}),
            },
        )
        if group_id := row.get("releaseGroupId"):
            group = {
                "id": group_id,
                "title": f"Record {group_id[:4]}",  # the flattened rows name no release
                "primary-type": row.get("releaseGroupPrimaryType"),
                "secondary-types": row.get("releaseGroupSecondaryTypes"),
                "first-release-date": row.get("releaseGroupFirstReleaseDate"),
            }
            release = {"status": row.get("releaseStatus"), "date": row.get("releaseDate")}
            recording["releases"].append(
                {"id": f"{group_id}-{number}", "title": group["title"], "release-group": _present(group)}
                | _present(release)
            )
    return recordings.values()


def _credits(artist):
    return [credit(artist)] if isinstance(artist, str) else artist


def _present(fields):
    return {key: value for key, value in fields.items() if value}
