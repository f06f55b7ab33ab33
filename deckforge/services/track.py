"""What the services say, in one shape."""

from dataclasses import dataclass, field

from deckforge.plain_text import one_line
from deckforge.songs.song import Song


@dataclass(frozen=True, slots=True)
class Track:
    artist: str
    title: str
    url: str  # canonical; "" for a file that only its uploader can play
    playable: bool = True
    album: str = ""
    isrc: str = ""
    year: int | None = None  # of this release, which may be a reissue
    video_text: str = ""  # a video's title and channel, of which artist and title are a reading
    doubt: str = ""  # why that reading is only a guess

    def song(self, origin: str) -> Song:
        return Song(
            one_line(self.artist),
            one_line(self.title),
            url=self.url if self.playable else "",
            isrc=self.isrc,
            album_year=self.year,
            name_doubt=self.doubt,
            origin=origin,
        )


@dataclass(slots=True)
class Listing:
    """A playlist or an album."""

    name: str
    tracks: list[Track] = field(default_factory=list)
    episodes: list[str] = field(default_factory=list)  # titles of the podcast episodes in it
    total: int | None = None  # entries that the service says it has
    may_be_cut: bool = False

    @property
    def entries(self) -> int:
        return len(self.tracks) + len(self.episodes)


def release_year(date: str | None) -> int | None:
    """Services write an unknown date as 0000-00-00 or 1900-01-01."""
    year = (date or "")[:4]
    return int(year) if year.isdecimal() and int(year) > 1900 else None
