"""The `deckforge` command. Each command module adds itself to the app in its `register`."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from deckforge import __version__
from deckforge.cli import build, calibrate, dj, doctor, init, review, score, validate
from deckforge.cli.console import say, warn
from deckforge.errors import DeckforgeError

_COMMANDS = (build, review, validate, score, dj, calibrate, doctor, init)


class _InOrderOfUse(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return [module.__name__.rpartition(".")[2] for module in _COMMANDS]


app = typer.Typer(
    name="deckforge",
    cls=_InOrderOfUse,
    help="Make print-and-play card games, prove them before printing, and keep score.",
    epilog="Example: deckforge build hitster --playlist starter",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        say(f"deckforge {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


for _module in _COMMANDS:
    _module.register(app)


def run() -> None:
    # Both shorten the import of pandas: it makes many lasting objects, and threads that we never use.
    gc.set_threshold(1_000_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # or Python spends its last tenth of a second collecting them
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old Windows console cannot show every title; that must not end the run.
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="deckforge")
    except DeckforgeError as error:
        warn(f"Error: {error}")
        sys.exit(1)
    except OSError as error:
        warn(f"Error: {error.filename or 'The system refused'}: {error.strerror or error}.")
        sys.exit(1)
    except Exception as error:
        if os.environ.get("DECKFORGE_DEBUG"):
            raise
        warn(f"Error: deckforge has a fault of its own ({type(error).__name__}: {error}).")
        warn("To report it, run the command again with DECKFORGE_DEBUG=1 set, and send what it prints.")
        sys.exit(1)
