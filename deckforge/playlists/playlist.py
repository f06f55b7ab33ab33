"""What a reader hands back."""

from dataclasses import dataclass, field

from deckforge.songs.song import Song


@dataclass(slots=True)
class Playlist:
    name: str
    songs: list[Song]
    notices: list[str] = field(default_factory=list)  # each a whole sentence that says what to do
