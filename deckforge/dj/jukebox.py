"""The deck as the player sees it: which card was meant, and where its sound comes from."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from deckforge.dj.bare_audio import Audio, NoAudioError, bare_audio, check_file, read_audio
from deckforge.errors import DeckforgeError
from deckforge.services.deezer import find_preview, stream_preview
from deckforge.services.trouble import ServiceError
from deckforge.songs.deck_file import read_deck
from deckforge.songs.links import parse_link
from deckforge.songs.song import Song

LARGEST_PREVIEW = 5_000_000  # a clip is about a tenth of this
_SONGS_IN_MEMORY = 2  # a browser asks for one song in many ranges


class Jukebox:
    def __init__(self, path: Path, *, previews: bool = False) -> None:
        """The path is a built folder or its deck.csv."""
        self.deck = deck = read_deck(path)
        if not deck.cards:
            raise DeckforgeError(f"{path} has no cards to play. `deckforge validate` says what they lack.")
        self._folder = path if path.is_dir() else path.parent
        self._previews = previews
        # Random, as a row number would tell the year in a sorted deck.
        self._tickets = {song: secrets.token_hex(12) for song in deck.songs}
        self._songs = {ticket: song for song, ticket in self._tickets.items()}
        self.audio = lru_cache(_SONGS_IN_MEMORY)(self._load)

    def find(self, texts: Iterable[str]) -> list[Song]:
        """The different songs that typed codes or scanned QR codes stand for."""
        return list(dict.fromkeys(filter(None, map(self.deck.find, texts))))

    def ticket(self, song: Song) -> str:
        """What the browser calls the song."""
        return self._tickets[song]

    def song(self, ticket: str) -> Song | None:
        return self._songs.get(ticket)

    def file_problems(self) -> dict[str, list[str]]:
        """The codes of the cards whose file will not play, by reason; no file is read."""
        codes: dict[str, list[str]] = {}
        for song in self.deck.cards:
            try:
                if song.audio_file:
                    check_file(self._folder / song.audio_file)
            except NoAudioError as error:
                codes.setdefault(str(error), []).append(song.code)
        return codes

    def _load(self, song: Song) -> Audio:
        if song.audio_file:
            try:
                return read_audio(self._folder / song.audio_file)
            except NoAudioError:
                if self._previews:
                    with suppress(NoAudioError):
                        return _preview(song)
                raise
        if not self._previews:
            raise NoAudioError("It has no music file, and Deezer's previews are off.")
        return _preview(song)


def web_link(song: Song) -> str:
    """Only http and https: deck.csv may come from someone else."""
    link = parse_link(song.url)
    return link.url if link else ""


def discreet_link(song: Song) -> str:
    """The link if it is only a service's id; any other may spell out the song."""
    link = parse_link(song.url)
    return link.url if link and link.kind == "track" else ""


def _preview(song: Song) -> Audio:
    clip = bytearray()
    try:
        address = find_preview(song)
        if address is None:
            raise NoAudioError("Deezer has no preview of this song.")
        for chunk in stream_preview(address):
            clip += chunk
            if len(clip) > LARGEST_PREVIEW:
                raise NoAudioError("What Deezer sent is too long to be a preview.")
    except ServiceError as error:
        raise NoAudioError(f"{error.cause}.") from error
    return bare_audio(bytes(clip))  # a clip can carry tags too
