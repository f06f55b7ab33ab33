"""The share of real YouTube titles that become the right artist and title.

The lists give no channel, so a title that names no artist can only be marked doubtful. The answers are the
lists' own Artist and Title columns, typing mistakes included.
"""

import csv
from collections import Counter
from pathlib import Path

from deckforge.songs.names import credited_artists, name_key, same_artist, same_title
from deckforge.songs.video_titles import split_video_title

SONGS = Path(__file__).parents[2] / "shared" / "songs"
DEVELOPED_ON = "edition-de.csv"


def tally(path: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            if not (video := row.get("Youtube-Title")):
                continue
            read = split_video_title(video)
            title_right = same_title(read.title, row["Title"])
            both_right = title_right and bool(read.artist) and same_artist(read.artist, row["Artist"])
            names_artist = any(name_key(name) in name_key(video) for name in credited_artists(row["Artist"]))
            counts.update(
                videos=1,
                title=title_right,
                both=both_right,
                named=names_artist,
                named_both=names_artist and both_right,
                doubted=bool(read.doubt),
                silent=not both_right and not read.doubt,
            )
    return counts


def line(label: str, counts: Counter[str]) -> str:
    videos = counts["videos"]
    shares = (
        counts["title"] / videos,
        counts["both"] / videos,
        counts["named_both"] / max(counts["named"], 1),
        counts["doubted"] / videos,
        counts["silent"] / videos,
    )
    return f"| {label} | {videos} | " + " | ".join(f"{share:.1%}" for share in shares) + " |"


def main() -> None:
    tallies = {path.name: counts for path in sorted(SONGS.glob("*.csv")) if (counts := tally(path))}
    if not tallies:
        print("YouTube titles: skipped, as there are no song lists beside the checkout.")
        return
    print(
        "| list | videos | title right | both right | both right, where the video names the artist "
        "| marked doubtful | differs, not marked |"
    )
    print("|---" * 7 + "|")
    for name, counts in tallies.items():
        print(line(f"{name} (developed on)" if name == DEVELOPED_ON else name, counts))
    if others := [counts for name, counts in tallies.items() if name != DEVELOPED_ON]:
        print(line("all but the one developed on", sum(others, Counter())))


if __name__ == "__main__":
    main()
