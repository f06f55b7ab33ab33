"""How `validate --links` judges real video titles, with no request made.

python -m benchmarks.link_check [CSV ...], for lists with the columns Artist, Title and Youtube-Title.
Each song is judged against its own video, and against the next row's.
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from deckforge.services.likeness import Likeness, likeness
from deckforge.services.youtube import video_track
from deckforge.songs.song import Song

SAMPLES = Path(__file__).parents[2] / "shared" / "songs"


def pairs(path: Path) -> list[tuple[Song, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row.get("Youtube-Title")]
    return [(Song(row["Artist"], row["Title"]), row["Youtube-Title"]) for row in rows]


def verdicts(songs: list[tuple[Song, str]], shift: int) -> Counter[Likeness]:
    videos = [video_track(title, "", "") for _, title in songs]
    return Counter(likeness(song, videos[(row + shift) % len(songs)]) for row, (song, _) in enumerate(songs))


def main() -> None:
    paths = [Path(name) for name in sys.argv[1:]] or sorted(SAMPLES.glob("*.csv"))
    songs = [pair for path in paths for pair in pairs(path)]
    if not songs:
        print("Skipped: give a CSV file with the columns Artist, Title and Youtube-Title.")
        return
    for label, shift in (("its own video", 0), ("the next row's video", 1)):
        found = verdicts(songs, shift)
        passed, errors = found[Likeness.SAME], found[Likeness.OTHER_SONG]
        warnings = len(songs) - passed - errors
        print(f"{len(songs)} songs, each with {label}: {passed} pass, {warnings} warnings, {errors} errors")


if __name__ == "__main__":
    main()
