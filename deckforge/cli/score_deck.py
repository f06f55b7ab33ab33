"""`deckforge score deck`."""

import sys
from functools import partial
from typing import Annotated

import typer

from deckforge.cli.console import progress_bars, say, warn
from deckforge.cli.report_flags import ChooseFlag, ColumnsFlag, JsonFlag

_NOTICES_SHOWN = 8


def register(app: typer.Typer) -> None:
    app.command("deck", epilog="Example: deckforge score deck output/party --players 6")(score_deck)


def score_deck(
    path: Annotated[
        str,
        typer.Argument(
            metavar="PATH",
            help='A built folder, a deck.csv, a playlist file with years, "starter", or a monsters table.',
        ),
    ],
    players: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="How many play. By default 4 in Hitster, and each of 4 to 12 in Snippsnapper."
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=10,
            max=1_000_000,
            metavar="N",
            help="Games at each table size. By default 1,000, or 150 at each of nine sizes.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same report.")] = 0,
    as_json: JsonFlag = False,
    no_consequences: Annotated[
        bool, typer.Option("--no-consequences", help="Snippsnapper: play without the monsters' effects.")
    ] = False,
    columns: ColumnsFlag = "",
    choose: ChooseFlag = None,
) -> None:
    """Say how well a deck plays, by simulating games with it."""
    from deckforge.cli.playlist_choice import choose_playlists
    from deckforge.deck_score.report_json import report_json
    from deckforge.deck_score.report_text import report_text
    from deckforge.deck_score.sources import SongYears, read_source
    from deckforge.hitster import deck_report as hitster
    from deckforge.snippsnapper import deck_report as snippsnapper

    deck = read_source(path, columns=columns, choose=partial(choose_playlists, choose or []))
    with progress_bars() as progress:
        if isinstance(deck, SongYears):
            _check_players(players, hitster.PLAYER_COUNTS, "Hitster")
            if no_consequences:
                raise typer.BadParameter("a Hitster deck has none.", param_hint="--no-consequences")
            report = hitster.score_years(
                deck.name, deck.years, players=players, games=games, seed=seed, progress=progress
            )
        else:
            _check_players(players, snippsnapper.PLAYER_COUNTS, "Snippsnapper")
            report = snippsnapper.score_monsters(
                deck.name,
                deck.monsters,
                players=players,
                games=games,
                seed=seed,
                consequences=not no_consequences,
                progress=progress,
            )
    say(report_json(report, deck.notices) if as_json else report_text(report, block=_block()))
    for notice in deck.notices[:_NOTICES_SHOWN]:
        warn(notice)
    if len(deck.notices) > _NOTICES_SHOWN:
        warn(f"There are {len(deck.notices) - _NOTICES_SHOWN} more notices; --json lists them all.")


def _check_players(players: int | None, allowed: range, game: str) -> None:
    if players is not None and players not in allowed:
        raise typer.BadParameter(
            f"{game} is simulated with {allowed[0]} to {allowed[-1]} players.", param_hint="--players"
        )


def _block() -> str:
    """What bars are drawn with: an old console has no block character."""
    return "█" if "█".encode(sys.stdout.encoding or "ascii", errors="ignore") else "#"
