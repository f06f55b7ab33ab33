"""Simulated games a second, as `deckforge score deck` plays them: python -m benchmarks.simulation_speed"""

from collections.abc import Callable
from functools import partial
from time import process_time

from deckforge.hitster.deck_report import score_years
from deckforge.snippsnapper.deck_report import score_monsters
from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS, read_monsters

GAMES = 500


def main() -> None:
    monsters = read_monsters(SHIPPED_MONSTERS)
    for songs, players in ((308, 4), (308, 10), (3080, 4)):
        years = [1955 + number % 70 for number in range(songs)]
        run = partial(score_years, "spread", years, players=players, games=GAMES)
        _measure(f"Hitster, {songs} songs, {players} players", run)
    for players in (4, 6, 12):
        run = partial(score_monsters, "shipped", monsters, players=players, games=GAMES)
        _measure(f"Snippsnapper, {players} players", run)


def _measure(label: str, run: Callable[[], object]) -> None:
    start = process_time()
    run()
    print(f"{label:34} {GAMES / (process_time() - start):6.0f} games a second of CPU")


if __name__ == "__main__":
    main()
