"""Finds the deck that a path names, and tells the two games apart by content."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.playlists.entries import Choose
from deckforge.playlists.read import read_playlist
from deckforge.plural import some_of
from deckforge.snippsnapper.effects import can_take_last_card, parse_effect
from deckforge.snippsnapper.monsters import MONSTERS_FILE, Monster, is_monsters_table, read_monsters
from deckforge.songs.deck_file import DECK_FILE, is_deck_file, read_deck
from deckforge.songs.links import parse_link
from deckforge.songs.names import song_key
from deckforge.songs.song import EARLIEST_YEAR, Song
from deckforge.tables import start_of

_NAMED_IN_A_NOTICE = 3


@dataclass(frozen=True, slots=True)
class SongYears:
    name: str
    years: list[int]
    notices: list[str]


@dataclass(frozen=True, slots=True)
class MonsterTable:
    name: str
    monsters: list[Monster]
    notices: list[str]


def read_source(source: str, *, columns: str = "", choose: Choose | None = None) -> SongYears | MonsterTable:
    """`source` is a built folder, a deck file, a monsters table, or any playlist that needs no network."""
    if not source.strip():
        raise DeckforgeError("The path is empty. Name a built folder, a playlist or a monsters table.")
    if parse_link(source):
        raise DeckforgeError(
            "A link has no years to score. Build the deck first, with "
            "`deckforge build hitster --playlist LINK`, and score the folder that it writes."
        )
    path = Path(source)
    # os.path answers False for a name that the system refuses; the playlist reader then says why.
    if os.path.isdir(path) and (source != "starter" or _built_files(path)):  # noqa: PTH112
        if len(built := _built_files(path)) > 1:
            raise DeckforgeError(f"{path} holds decks of both games. Name {built[0]} or {built[1]}.")
        if built:
            return _read_built(built[0], path.resolve().name)
        try:
            return _read_playlist(source, columns, choose)
        except DeckforgeError as error:
            raise DeckforgeError(f"{path} has no {DECK_FILE} or {MONSTERS_FILE}. {error}") from error
    elif os.path.isfile(path):  # noqa: PTH113
        if start_of(path).startswith(b"%pdf"):
            raise DeckforgeError(f"{path} is a PDF. Name the built folder that it lies in.")
        if is_deck_file(path) or is_monsters_table(path):
            return _read_built(path, path.name)
    return _read_playlist(source, columns, choose)


def _read_playlist(source: str, columns: str, choose: Choose | None) -> SongYears:
    playlist = read_playlist(source, columns=columns, choose=choose)
    songs, repeats = _without_repeats(playlist.songs)
    notices = [f"Repeats are counted once: {_listed(repeats)}."] if repeats else []
    return _song_years(playlist.name, songs, notices + playlist.notices)


def _built_files(folder: Path) -> list[Path]:
    return [folder / name for name in (DECK_FILE, MONSTERS_FILE) if (folder / name).is_file()]


def _read_built(path: Path, name: str) -> SongYears | MonsterTable:
    if is_monsters_table(path) or (path.name == MONSTERS_FILE and not is_deck_file(path)):
        return _monster_table(name, read_monsters(path))
    deck = read_deck(path)
    songs, notices = deck.cards, list(deck.notices)
    if not songs:
        songs = [song for song in deck.songs if not song.left_out]
        notices.append("No song has a card yet, so this is the score of those that have a year.")
    elif unprinted := [song for song in deck.songs if not song.printable]:
        notices.append(f"Not scored, for want of a card: {_listed(unprinted)}.")
    return _song_years(deck.name, songs, notices)


def _monster_table(name: str, monsters: list[Monster]) -> MonsterTable:
    notices = [
        f"{monster.origin}: the effect of {monster.name} can take a player's last card. "
        "In the simulation the player keeps it (S17)."
        for monster in monsters
        if can_take_last_card(parse_effect(monster.effect))
    ]
    if not any(monster.effect for monster in monsters):
        notices.append(
            "No monster has an effect, so the consequences are not played. "
            'Add a column "effect", with cells such as "you give 2 cards to left".'
        )
    return MonsterTable(name, monsters, notices)


def _without_repeats(songs: Sequence[Song]) -> tuple[list[Song], list[Song]]:
    """The songs, and their repeats: a build prints a song once. A copy with a year is the one kept."""
    kept: dict[str, Song] = {}
    repeats = []
    for song in sorted(songs, key=lambda song: song.year is None):
        key = song_key(song.artist, song.title) if song.title else song.url or song.origin
        if kept.setdefault(key, song) is not song:
            repeats.append(song)
    return list(kept.values()), repeats


def _song_years(name: str, songs: Sequence[Song], earlier_notices: list[str]) -> SongYears:
    years, undated, by_album = [], [], 0
    for song in songs:
        year = song.album_year if song.year is None else song.year
        if year is not None and EARLIEST_YEAR <= year <= date.today().year:
            years.append(year)
            by_album += song.year is None
        else:
            undated.append(song)
    if not years:
        raise DeckforgeError(
            f"No song in {name} has a year. `deckforge build hitster` looks the years up; "
            "score the folder that it writes."
        )
    notices = []
    if by_album:
        notices.append(
            f"For {by_album} of the songs the album's year stands in, and that is often too late. "
            "For a truer score, build the deck and score its folder."
        )
    if undated:
        notices.append(f"Not scored, for want of a possible year: {_listed(undated)}.")
    return SongYears(name, years, notices + earlier_notices)


def _listed(songs: Sequence[Song]) -> str:
    named = [f"{song.name} ({song.origin})" if song.origin else song.name for song in songs]
    return some_of(named, _NAMED_IN_A_NOTICE)
