"""Which of the songs that could have a card get one."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from deckforge.builds.gather import identity
from deckforge.builds.options import SongOptions
from deckforge.printing.text import missing_characters
from deckforge.songs.shaping import shape
from deckforge.songs.song import Song, Status

ONLY_SURE = "--only-sure"
NO_FONT = "no font has"
REPEAT = "the same song as"


def select(songs: Sequence[Song], options: SongOptions, excluded: Sequence[Song]) -> list[Song]:
    """Sets `left_out`. What the user wrote in that column stands."""
    is_shaped = bool(options.limit or options.years or options.max_per_artist or options.exclude)
    # A deck file keeps its shape until it is given another.
    outdated = (ONLY_SURE, NO_FONT, REPEAT, *(["--"] if is_shaped else []))
    first_codes: dict[str, str] = {}
    judged = []
    for song in songs:
        if "left_out" not in song.corrected and song.left_out.startswith(outdated):
            song = replace(song, left_out="")
        if song.printable and (reason := _reason(song, options, first_codes)):
            song = replace(song, left_out=reason, corrected=song.corrected - {"left_out"})
        judged.append(song)
    if not is_shaped:
        return judged
    places = [at for at, song in enumerate(judged) if song.printable]
    shaped = shape(
        [judged[at] for at in places],
        limit=options.limit,
        years=options.years,
        max_per_artist=options.max_per_artist,
        exclude=excluded,
    )
    for at, song in zip(places, shaped, strict=True):
        if "left_out" not in song.corrected:
            judged[at] = song
    return judged


def _reason(song: Song, options: SongOptions, first_codes: dict[str, str]) -> str:
    is_users_choice = "left_out" in song.corrected
    missing = missing_characters(f"{song.artist} {song.title}")
    # An answer reads well without its emoji, but not without its letters.
    is_blank = not set(song.title) - set(missing + " ")
    if is_blank or any(unicodedata.category(character)[0] == "L" for character in missing):
        return f"{NO_FONT} {missing}"
    if options.only_sure and song.status is Status.CHECK and not is_users_choice:
        return ONLY_SURE
    first = first_codes.setdefault(identity(song), song.code)
    return f"{REPEAT} {first}" if first != song.code and not is_users_choice else ""
