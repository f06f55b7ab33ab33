"""Time, memory and PDF size of `deckforge build hitster`, beside a plain renderer."""

import csv
import hashlib
import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.processes import Cost, measure

SHARED = Path(__file__).parents[2] / "shared"
BASELINE = SHARED / "tools/baseline.py"
RUNS = 9


def playlist(name: str, count: int, folder: Path) -> Path:
    """The real list where it is there, else a generated one of its length."""
    if (real := SHARED / "songs" / name).is_file():
        return real
    path = folder / f"generated-{count}.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["artist", "title", "year", "url"])
        for n in range(count):
            track = hashlib.sha256(str(n).encode()).hexdigest()[:22]
            title = f"Song number {n}" + " with a longer title" * (n % 3)
            rows.writerow([f"Band {n // 2}", title, 1950 + n % 75, f"https://open.spotify.com/track/{track}"])
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large = playlist("edition-de.csv", 308, folder), playlist("large.csv", 3080, folder)
        print(f"Whole process, into an empty folder. Median of {RUNS} runs, taken in turn.")
        print(f"{'':38}{'seconds':>8}{'peak MB':>9}{'PDF kB':>8}")
        costs: dict[str, list[Cost]] = {"small": [], "large": [], "baseline": []}
        for run in range(RUNS):
            for size, path in (("small", small), ("large", large)):
                command = [
                    sys.executable,
                    "-m",
                    "deckforge",
                    "build",
                    "hitster",
                    "--offline",
                    "--paper",
                    "a4",
                ]
                costs[size].append(
                    measure([*command, "--playlist", path, "--out", folder / f"{size}{run}"], folder)
                )
            if BASELINE.is_file():
                costs["baseline"].append(
                    measure([sys.executable, BASELINE, small, folder / "plain.pdf"], folder)
                )
        seconds, size = _row(f"deckforge, {small.name}", costs["small"], folder / "small0/cards.pdf")
        large_seconds, _ = _row(f"deckforge, {large.name}", costs["large"], folder / "large0/cards.pdf")
        if BASELINE.is_file():
            plain_seconds, plain_size = _row(
                f"baseline, {small.name}", costs["baseline"], folder / "plain.pdf"
            )
            measured = [measure([sys.executable, BASELINE, large, folder / "plain.pdf"], folder)]
            _row(f"baseline, {large.name} (one run)", measured, folder / "plain.pdf")
            print(f"308 cards: {plain_seconds / seconds:.1f}x faster, {plain_size / size:.1f}x smaller.")
        else:
            print("The baseline is not beside the checkout, so it is skipped.")
        print(f"Ten times the cards take {large_seconds / seconds:.1f}x the time.")


def _row(label: str, costs: list[Cost], pdf: Path) -> tuple[float, int]:
    seconds, size = statistics.median(cost.seconds for cost in costs), pdf.stat().st_size
    print(
        f"{label:38}{seconds:8.2f}{max(cost.megabytes for cost in costs):9.0f}{size / 1000:8.0f}", flush=True
    )
    return seconds, size


if __name__ == "__main__":
    main()
