"""One song, from the playlist's row to the printed card."""

from dataclasses import dataclass, field
from enum import StrEnum


class Status(StrEnum):
    """How far the year can be trusted."""

    GIVEN = "given"  # the user's own word
    SURE = "sure"
    CHECK = "check"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Song:
    artist: str
    title: str
    year: int | None = None
    url: str = ""
    status: Status = Status.UNKNOWN
    evidence: str = ""
    code: str = ""
    musicbrainz: str = ""  # the page that backs the year
    candidates: str = ""  # the years to choose from in a review
    isrc: str = ""
    album_year: int | None = None  # the song is no younger than this
    recording_id: str = ""  # MusicBrainz id, from tags or a JSPF file
    audio_file: str = ""  # absolute path of the user's own file
    name_doubt: str = ""  # why artist and title are only a guess
    left_out: str = ""  # why the song has no card although it could have one
    origin: str = field(default="", compare=False)  # such as "party.csv, row 7", for messages

    @property
    def name(self) -> str:
        return " – ".join(part for part in (self.artist, self.title) if part) or self.url
