"""The years that the user has settled in a review. They hold for every later deck and outlive the cache."""

import json
import os
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.songs.names import song_key
from deckforge.songs.song import Song
from deckforge.user_folders import data_folder

FORMAT = 1
DROPPED = "dropped in a review"


def answers_path() -> Path:
    return data_folder() / "reviewed-years.jsonl"


def remember(song: Song, year: int | None) -> None:
    """None drops the song. A line is only ever added, so two reviews at once lose nothing."""
    entry = {"format": FORMAT, "artist": song.artist, "title": song.title, "year": year}
    path = answers_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        after_cut_line = b"" if file.read(1) in (b"", b"\n") else b"\n"
        file.write(after_cut_line + json.dumps(entry, ensure_ascii=False).encode(errors="replace") + b"\n")
        file.flush()
        os.fsync(file.fileno())


def remembered_years() -> dict[str, int | None]:
    """By `song_key`; the latest answer counts."""
    path = answers_path()
    answers: dict[str, int | None] = {}
    for line in path.read_bytes().splitlines() if path.is_file() else ():
        try:
            entry = json.loads(line)
            if entry["format"] > FORMAT:
                raise DeckforgeError(
                    f"{path} was written by a newer deckforge. Upgrade deckforge to read it."
                )
            year = None if entry["year"] is None else int(entry["year"])
            answers[song_key(entry["artist"], entry["title"])] = year
        except (ValueError, TypeError, KeyError, AttributeError):
            continue  # cut short by a crash, or mistyped by hand
    return answers
