"""The wheel holds all that a build needs, wherever it is installed."""

import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]


def test_the_wheel_builds_both_games_in_any_folder(tmp_path):
    def run(*command, **environment):
        return subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, check=True, capture_output=True, text=True
        ).stdout

    # The wheel is built from the source archive; the dependencies are this environment's, so no network.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", CHECKOUT)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    site = tmp_path / "site"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    where = "from deckforge.resources import SOURCES; print(SOURCES)"
    assert Path(run(sys.executable, "-c", where, PYTHONPATH=str(site)).strip()) == site / "deckforge/sources"
    for game in (["hitster", "--playlist", "starter", "--offline"], ["snippsnapper"]):
        run(site / "bin/deckforge", "build", *game, PYTHONPATH=str(site))
    assert (tmp_path / "output/starter/cards.pdf").read_bytes().startswith(b"%PDF")
    assert (tmp_path / "output/snippsnapper/cards.pdf").read_bytes().startswith(b"%PDF")
