"""How long until the scorer's first prompt, beside a bare `python -c "import typer"`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from deckforge.songs.codes import new_code
from deckforge.songs.deck import Deck
from deckforge.songs.deck_file import deck_bytes
from deckforge.songs.song import Song, Status

ROUNDS = 15
CARDS = 308
LIMIT, AIM = 4, 2
BASELINE = 'python -c "import typer"'
COMMANDS = (
    "score",
    "score hitster --players Ann,Bo,Cy",
    "score hitster --players Ann,Bo,Cy --deck party",
    "score snippsnapper --players Ann,Bo,Cy,Di",
)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _write_deck(folder / "party")
        # Taking turns spreads a busy moment over all of them. The first round only warms the caches.
        rounds = [_round(folder) for _ in range(ROUNDS + 1)][1:]
    medians = [statistics.median(seconds) for seconds in zip(*rounds, strict=True)]
    print(f"To the first prompt; median of {ROUNDS}; {CARDS} cards in the deck; limit {LIMIT}x, aim {AIM}x")
    for label, seconds in zip((BASELINE, *COMMANDS), medians, strict=True):
        print(f"  {label:48} {seconds * 1000:5.0f} ms  {seconds / medians[0]:4.1f}x")


def _round(folder: Path) -> list[float]:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import typer"], check=True, env=_environment(folder))
    return [time.perf_counter() - started, *(_to_first_prompt(command, folder) for command in COMMANDS)]


def _to_first_prompt(command: str, folder: Path) -> float:
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "deckforge", *command.split()],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=folder,
        env=_environment(folder),
    ) as scorer:
        assert scorer.stdout
        shown = b""
        while not shown.endswith(b" > "):
            if not (more := os.read(scorer.stdout.fileno(), 4096)):
                raise RuntimeError(f"deckforge {command} ended without a prompt")
            shown += more
        seconds = time.perf_counter() - started
        scorer.communicate()
    return seconds


def _environment(folder: Path) -> dict[str, str]:
    """Both sides run from compiled files, as they do once installed."""
    return os.environ | {
        "DECKFORGE_HOME": str(folder / "home"),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(folder / "compiled"),
    }


def _write_deck(folder: Path) -> None:
    songs: dict[str, Song] = {}
    for n in range(CARDS):
        code, url = new_code(str(n), songs), f"https://www.deezer.com/track/{n + 1}"
        songs[code] = Song(f"Artist {n}", f"Title {n}", 1955 + n % 70, url, Status.GIVEN, code=code)
    folder.mkdir()
    (folder / "deck.csv").write_bytes(deck_bytes(Deck("party", list(songs.values()))))


if __name__ == "__main__":
    main()
