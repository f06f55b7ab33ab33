"""`deckforge score`: keep score of a game at the table."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli import score_deck
from deckforge.illegal_move import IllegalMove

if TYPE_CHECKING:
    from deckforge.scoring.starting import Options

_Save = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Save the game here, or resume the game that is saved here."),
]
_Json = Annotated[
    bool, typer.Option("--json", help="On leaving, print the standings as JSON. Prompts go to stderr.")
]


def register(app: typer.Typer) -> None:
    score_app = typer.Typer(
        help="Keep score of a game, or rate a deck.\n\nOn its own, it resumes a game or asks what to play.",
        epilog="Example: deckforge score hitster --players Ann,Bo,Cy",
        rich_markup_mode=None,
    )
    score_app.callback(invoke_without_command=True)(_resume_or_ask)
    score_app.command("hitster", epilog="Example: deckforge score hitster --players Ann,Bo:pro,Cy:expert")(
        _hitster
    )
    score_app.command(
        "snippsnapper", epilog="Example: deckforge score snippsnapper --players Ann,Bo,Cy,Di --best-of 3"
    )(_snippsnapper)
    score_deck.register(score_app)
    app.add_typer(score_app, name="score")


def _resume_or_ask(context: typer.Context, save: _Save = None, as_json: _Json = False) -> None:
    context.obj = (save, as_json)
    if context.invoked_subcommand is None:
        _keep_score(context, None, save, as_json)
    elif context.invoked_subcommand == "deck" and (save or as_json):
        raise typer.BadParameter("Put the flags last: deckforge score deck PATH --json")


def _hitster(
    context: typer.Context,
    players: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES",
            help="Clockwise, with commas between; the first begins. Add :pro or :expert for a level, "
            "and join a team with +. Asked for if left out.",
        ),
    ] = None,
    deck: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="A built deck: type or scan each card, and the scorer knows its year."
        ),
    ] = None,
    coop: Annotated[bool, typer.Option("--coop", help="Everyone plays on one team.")] = False,
    target: Annotated[
        int | None, typer.Option(metavar="N", help="Cards needed to win; 10 if left out.")
    ] = None,
    tokens: Annotated[int | None, typer.Option(metavar="N", help="Co-op: start with 1 to 5 tokens.")] = None,
    endless: Annotated[bool, typer.Option("--endless", help="Co-op: as many cards as possible.")] = False,
    save: _Save = None,
    as_json: _Json = False,
) -> None:
    """Referee Hitster, with your own cards or the boxed game."""
    from deckforge.scoring.hitster.new_game import HitsterOptions

    _keep_score(context, HitsterOptions(players, deck, coop, target, tokens, endless), save, as_json)


def _snippsnapper(
    context: typer.Context,
    players: Annotated[
        str | None, typer.Option(metavar="NAMES", help="4 to 12, with commas between. Asked for if left out.")
    ] = None,
    best_of: Annotated[int | None, typer.Option(metavar="3|5", help="Play a tournament.")] = None,
    deck: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A built deck, so that monsters can be typed by name.")
    ] = None,
    save: _Save = None,
    as_json: _Json = False,
) -> None:
    """Score a game or a tournament of Snippsnapper."""
    from deckforge.scoring.snippsnapper.new_game import SnippsnapperOptions

    _keep_score(context, SnippsnapperOptions(players, deck, best_of), save, as_json)


def _keep_score(context: typer.Context, options: "Options | None", save: Path | None, as_json: bool) -> None:
    from deckforge.cli.score_terminal import keep_score

    try:
        if options:
            options.check()
    except IllegalMove as refusal:
        raise typer.BadParameter(str(refusal)) from None
    earlier_save, earlier_json = context.obj  # the same flags, given before the game's name
    keep_score(options, save or earlier_save, as_json or earlier_json)
