"""`deckforge calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from deckforge.atomic import write_file
from deckforge.cli import print_flags as flags
from deckforge.cli.console import has_terminal, say, warn
from deckforge.printer import LARGEST_OFFSET, local_paper, remember_offset
from deckforge.printing.setup import Layout


def register(app: typer.Typer) -> None:
    app.command(epilog="Example: deckforge calibrate, then deckforge calibrate --back-offset 1.5,-2")(
        calibrate
    )


def calibrate(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write calibration.pdf.")] = Path(
        "output"
    ),
    paper: flags.PaperFlag = None,
    layout: flags.LayoutFlag = None,
    back_offset: flags.BackOffsetFlag = None,
) -> None:
    """Line up your printer's fronts and backs, with a test sheet."""
    layout = layout or Layout.LONG_EDGE
    if not layout.has_two_sides:
        raise typer.BadParameter(f"the {layout} layout needs no calibration", param_hint="--layout")
    offset = flags.offset_mm(back_offset)
    if offset is None:
        from deckforge.printing.calibration import calibration_pdf

        sheet = out / "calibration.pdf"
        write_file(sheet, calibration_pdf(paper or local_paper(), layout, LARGEST_OFFSET))
        turn = (
            "turning it by hand" if layout is Layout.MANUAL else f"flipped on the {layout.replace('-', ' ')}"
        )
        say(f"Print {sheet} at 100% (actual size), on both sides, {turn}.")
        say("Hold it against a light and read X and Y; the sheet says how.")
        offset = _asked_offset() if has_terminal() else None
    if offset is None:
        flag = "" if layout is Layout.LONG_EDGE else f" --layout {layout}"
        say(f"Then run: deckforge calibrate{flag} --back-offset X,Y")
        return
    remember_offset(layout, offset)
    say(f"From now on, {layout} builds move the backs by {offset[0]:g},{offset[1]:g} mm.")


def _asked_offset() -> tuple[float, float] | None:
    while answer := typer.prompt("X,Y (Enter to do it later)", default="", show_default=False).strip():
        try:
            return flags.offset_mm(answer)
        except typer.BadParameter as error:
            warn(f"Please {error.message}.")
    return None
