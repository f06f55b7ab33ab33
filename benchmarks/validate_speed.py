"""How long a proof takes beside the build that it proves, each as a whole process.

python -m benchmarks.validate_speed [CARDS], on generated songs. The target is at most 10 times the build.
"""

import csv
import hashlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 3


def write_playlist(path: Path, count: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["artist", "title", "year", "url"])
        for number in range(count):
            track = hashlib.sha256(str(number).encode()).hexdigest()[:22]
            url = f"https://open.spotify.com/track/{track}"
            writer.writerow([f"The {track[:6]} Band", f"A Song of {track[6:12]}", 1955 + number % 70, url])


def seconds(folder: Path, *arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "deckforge", *arguments],
        cwd=folder,
        env=os.environ | {"DECKFORGE_HOME": str(folder)},
        check=True,
        capture_output=True,
    )
    return time.perf_counter() - start


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 308
    builds = {
        f"Hitster, {count} cards": ("hitster", "--playlist", "songs.csv", "--offline"),
        "Snippsnapper": ("snippsnapper",),
    }
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_playlist(folder / "songs.csv", count)
        for label, arguments in builds.items():
            outs = [f"{arguments[0]}-{run}" for run in range(RUNS)]
            build = min(seconds(folder, "build", *arguments, "--out", out) for out in outs)
            proof = min(seconds(folder, "validate", out) for out in outs)
            print(
                f"{label}: build {build:.2f} s, validate {proof:.2f} s, {proof / build:.1f}× (best of {RUNS})"
            )


if __name__ == "__main__":
    main()
