"""`deckforge init`."""

from pathlib import Path
from typing import Annotated

import typer

from deckforge.cli.console import say


def register(app: typer.Typer) -> None:
    app.command(epilog="Example: deckforge init my-games --theme rich")(init)


def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to put them.")] = Path(),
    theme: Annotated[str, typer.Option(metavar="NAME", help="The theme to start from.")] = "default",
) -> None:
    """Copy the playlist, monsters, theme and settings to edit."""
    from deckforge.own_copies import make_own_copies

    for path, is_new in make_own_copies(folder, theme).items():
        say(f"Wrote {path}" if is_new else f"Kept your {path}")
    place = "this folder" if folder == Path() else f"the folder {folder}"
    say(f"Edit them, then run in {place}: deckforge build hitster, or deckforge build snippsnapper")
