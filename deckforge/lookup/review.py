"""What an answer in a review does to a song."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from deckforge.lookup.candidates import Candidate, read_candidates
from deckforge.lookup.remembered import DROPPED, remember
from deckforge.songs.deck_file import save_song
from deckforge.songs.song import EARLIEST_YEAR, Song, Status


def is_doubtful(song: Song) -> bool:
    """Songs that --only-sure holds back are asked about; those left out for another reason are not."""
    is_wanted = not song.left_out or song.left_out.startswith("--only-sure")
    return is_wanted and bool(song.title) and (not is_possible(song.year) or song.status is Status.CHECK)


def is_possible(year: int | None) -> bool:
    return year is not None and EARLIEST_YEAR <= year <= date.today().year


def choices(song: Song) -> list[Candidate]:
    found = [candidate for candidate in read_candidates(song.candidates) if is_possible(candidate.year)]
    if song.year and is_possible(song.year) and song.year not in (candidate.year for candidate in found):
        return [Candidate(song.year, "as in the deck"), *found]
    return found


def settle(deck: Path, song: Song, year: int) -> None:
    source = next((f": {each.source}" for each in read_candidates(song.candidates) if each.year == year), "")
    settled = replace(
        song,
        year=year,
        status=Status.GIVEN,
        evidence=f"Your answer in a review{source}.",
        musicbrainz=song.musicbrainz if year == song.year else "",
        candidates="",
        unread_year="",
    )
    save_song(deck, settled)
    remember(song, year)


def drop(deck: Path, song: Song) -> None:
    save_song(deck, replace(song, left_out=DROPPED))
    remember(song, None)
