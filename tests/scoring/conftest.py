import json
from dataclasses import dataclass

import pytest

from deckforge.songs.deck import Deck
from deckforge.songs.deck_file import deck_bytes
from deckforge.songs.song import Song, Status

YEARS = {"C2CC": 1979, "D3DD": 1990, "F4FF": 1984, "H5HH": 1961, "J6JJ": 2011, "K7KK": 2002}


@dataclass
class Sitting:
    standings: dict
    text: str  # the dialogue, with its line breaks as spaces
    lines: list

    def column(self, key):
        return [player[key] for player in self.standings["players"]]


@pytest.fixture
def score(deckforge):
    """Types the lines, given with | between, into `deckforge score`; the input then ends."""

    def run(arguments, typed=""):
        outcome = deckforge(
            "score", *arguments.split(), "--json", stdin=typed and typed.replace("|", "\n") + "\n"
        )
        assert outcome.code == 0, outcome.err
        return Sitting(json.loads(outcome.out), " ".join(outcome.err.split()), outcome.err.splitlines())

    return run


@pytest.fixture
def deck(tmp_path):
    """The folder "party": six cards, and two songs that have none."""
    songs = [
        Song(f"Band{n}", f"Tune{n}", year, f"https://www.deezer.com/track/{n}", Status.GIVEN, code=code)
        for n, (code, year) in enumerate(YEARS.items(), 1)
    ]
    songs += [
        Song("No", "Year", None, "https://www.deezer.com/track/7", code="M8MM"),
        Song("Left", "Out", 1999, "https://www.deezer.com/track/8", code="N9NN", left_out="--limit 6"),
    ]
    (tmp_path / "party").mkdir()
    (tmp_path / "party/deck.csv").write_bytes(deck_bytes(Deck("party", songs)))
    return tmp_path / "party"
