"""A named list of songs, printed or not."""

from dataclasses import dataclass, field

from deckforge.songs.codes import normal_code
from deckforge.songs.links import canonical_link
from deckforge.songs.song import PLAYER_PREFIX, Song


@dataclass(slots=True)
class Deck:
    name: str
    songs: list[Song]
    notices: list[str] = field(default_factory=list)

    @property
    def cards(self) -> list[Song]:
        """The songs that have a card, by code: a card's place on the sheet tells nothing of its year."""
        return sorted((song for song in self.songs if song.printable), key=lambda song: song.code)

    def find(self, typed: str) -> Song | None:
        """The song with this card code, or whose QR code holds this text."""
        text = typed.strip()
        code = normal_code(text.lower().removeprefix(PLAYER_PREFIX))
        link = canonical_link(text)
        found = [song for song in self.songs if code and song.code == code] or [
            song for song in self.songs if link and song.url and canonical_link(song.url) == link
        ]
        return min(found, key=lambda song: not song.printable, default=None)
