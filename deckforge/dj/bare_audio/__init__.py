"""A song's sound with nothing that names it.

Deleting the tags that a library knows would leave the rest: a second ID3 tag, a WAV's INFO list, a
cover stored as a video track. So each format's module copies what a decoder needs, and no more.
The copy is in memory; the user's file is only read.
"""

import struct
from dataclasses import dataclass
from pathlib import Path

from mutagen import MutagenError

from deckforge.dj.bare_audio.flac import bare_flac
from deckforge.dj.bare_audio.mp3 import after_id3, bare_mp3
from deckforge.dj.bare_audio.mp4 import bare_mp4
from deckforge.dj.bare_audio.ogg import bare_ogg
from deckforge.dj.bare_audio.wav import bare_wav

SUFFIXES = frozenset({".mp3", ".flac", ".ogg", ".oga", ".opus", ".m4a", ".mp4", ".wav"})
LARGEST_FILE = 400_000_000


class NoAudioError(Exception):
    """Its message is shown before the reveal, so it names no song, file or address."""


@dataclass(frozen=True, slots=True)
class Audio:
    media_type: str
    content: bytes


def check_file(path: Path) -> None:
    """Refuse, without opening it, whatever cannot be a song: deck.csv may name any path."""
    try:
        # Resolved, so that a link called song.mp3 cannot stand for another kind of file.
        target = path.resolve()
        size = target.stat().st_size if target.is_file() else None
    except (OSError, ValueError, RuntimeError):
        size = None
    if size is None:
        raise NoAudioError("Its music file is not where deck.csv says. Was it moved, or a disk unplugged?")
    if target.suffix.lower() not in SUFFIXES:
        raise NoAudioError("Its file is not MP3, FLAC, Ogg, Opus, M4A or WAV.")
    if size > LARGEST_FILE:
        raise NoAudioError(f"Its music file is larger than {LARGEST_FILE // 1_000_000} MB.")


def read_audio(path: Path) -> Audio:
    check_file(path)
    try:
        return bare_audio(path.read_bytes())
    except OSError as error:
        raise NoAudioError(f"Its music file cannot be read: {error.strerror}.") from error


def bare_audio(content: bytes) -> Audio:
    """The format is told by the content, as files are often misnamed."""
    content = content[after_id3(content, 0) :]
    try:
        if content.startswith(b"fLaC"):
            return Audio("audio/flac", bare_flac(content))
        if content.startswith(b"OggS"):
            return Audio("audio/ogg", bare_ogg(content))
        if content.startswith(b"RIFF"):
            return Audio("audio/wav", bare_wav(content))
        if content[4:8] == b"ftyp":
            return Audio("audio/mp4", bare_mp4(content))
        return Audio("audio/mpeg", bare_mp3(content))
    except (ValueError, IndexError, EOFError, struct.error, MutagenError) as error:
        raise NoAudioError("Its audio is damaged, or is not MP3, FLAC, Ogg, Opus, M4A or WAV.") from error
