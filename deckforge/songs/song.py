"""One song, from the playlist's row to the printed card."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from deckforge.songs.links import link_problem

EARLIEST_YEAR = 1500  # low enough for a deck of classical music, high enough to catch a slip of the finger
PLAYER_PREFIX = "deckforge:"  # starts the QR text of a card that only `deckforge dj` can play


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
    listed_as: str = ""  # the playlist's title, where the card's is shorter
    left_out: str = ""  # why the song has no card although it could have one
    origin: str = field(default="", compare=False)  # such as "party.csv, row 7", for messages
    # What the deck file needs in order to keep the user's work.
    source: str = field(default="", compare=False)  # names the playlist's entry; "" for the user's own row
    corrected: frozenset[str] = field(default=frozenset(), compare=False)  # the fields that the user edited
    is_looked_up: bool = field(default=False, compare=False)  # so a new look-up may replace the year
    unread_year: str = ""  # text in the year column that is no year
    notes: tuple[tuple[str, str], ...] = ()  # the user's own columns

    @property
    def name(self) -> str:
        return " – ".join(part for part in (self.artist, self.title) if part) or self.url

    @property
    def qr_text(self) -> str:
        return self.url or (PLAYER_PREFIX + self.code if self.audio_file else "")

    @property
    def printable(self) -> bool:
        return not self.left_out and not self.faults

    @property
    def faults(self) -> list[str]:
        """What keeps the song from having a card, each as a clause."""
        link = "" if self.audio_file and not self.url else link_problem(self.url)
        title = "" if self.title else "the title is missing"
        return [fault for fault in (title, self.year_fault, link) if fault]

    @property
    def year_fault(self) -> str:
        if self.year is None:
            return f'"{self.unread_year}" is not a year' if self.unread_year else "the year is unknown"
        if not EARLIEST_YEAR <= self.year <= 9999:
            return f"the year {self.year} is impossible"
        return f"the year {self.year} is in the future" if self.year > date.today().year else ""
