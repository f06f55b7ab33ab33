"""`deckforge validate`."""

from typing import Annotated

import typer

from deckforge.cli.console import progress_bars, say
from deckforge.cli.report_flags import ChooseFlag, ColumnsFlag, JsonFlag


def register(app: typer.Typer) -> None:
    app.command("validate", epilog="Example: deckforge validate output/party --players 6")(validate_path)


def validate_path(
    path: Annotated[
        str,
        typer.Argument(
            metavar="PATH", help="A built folder or its PDF, a deck.csv, a playlist file or a monsters table."
        ),
    ],
    players: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Check that the deck will do for this many.")
    ] = None,
    links: Annotated[
        bool, typer.Option("--links", help="Ask each card's service whether the link plays its song.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 for warnings too.")] = False,
    as_json: JsonFlag = False,
    columns: ColumnsFlag = "",
    choose: ChooseFlag = None,
) -> None:
    """Check a deck, and prove its PDF before you print it."""
    if not path.strip():
        raise typer.BadParameter("it is empty.", param_hint="PATH")
    from deckforge.validation.report import report_json, report_text
    from deckforge.validation.validate import validate

    with progress_bars() as progress:
        report = validate(
            path, players=players, links=links, columns=columns, choose=choose or (), progress=progress
        )
    say(report_json(report, strict=strict) if as_json else report_text(report))
    if not report.passes(strict=strict):
        raise typer.Exit(1)
