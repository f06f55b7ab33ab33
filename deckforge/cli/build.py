"""`deckforge build`."""

import re
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckforge.builds.options import PrintOptions, SongOptions
from deckforge.cli import print_flags as flags
from deckforge.cli.console import progress_bars, warn
from deckforge.printer import remember_offset

if TYPE_CHECKING:
    from deckforge.builds.record import BuildRecord


class Language(StrEnum):
    ENGLISH = "en"
    NORWEGIAN = "nb"


_SERVICES = ("deezer", "youtube", "apple")
OutFlag = Annotated[Path | None, typer.Option(metavar="DIR", help="Default: output/<deck name>.")]
LangFlag = Annotated[
    Language | None, typer.Option(case_sensitive=False, help="The language of rules.pdf. Default: en.")
]


def register(app: typer.Typer) -> None:
    build = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    build.callback(epilog="Example: deckforge build hitster --playlist starter")(_build)
    build.command(epilog='Example: deckforge build hitster --playlist party.csv --name "Summer party"')(
        hitster
    )
    build.command(epilog="Example: deckforge build snippsnapper --players 5 --lang nb")(snippsnapper)
    app.add_typer(build, name="build")


def _build(context: typer.Context) -> None:
    """Make a deck to print. Settings may also stand in deckforge.toml; flags win."""
    from deckforge.cli.settings import apply_settings

    apply_settings(context)


def _year_range(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    years = re.fullmatch(r"(\d{4})? *[-–] *(\d{4})?", text.strip())
    first, last = (int(years[1] or 0), int(years[2] or 9999)) if years and any(years.groups()) else (1, 0)
    if first > last:
        raise typer.BadParameter("give the first and the last year, as 1960-1999")
    return first, last


def _check_years(text: str | None) -> str | None:
    _year_range(text)
    return text


def _check_service(name: str | None) -> str | None:
    if name is None or name.lower() in _SERVICES:
        return name and name.lower()
    if name.lower() == "spotify":
        raise typer.BadParameter(
            "Spotify links can only come from the playlist, as Spotify has no search without an account. "
            "Give a Spotify playlist's link or its Exportify file, and leave out --service"
        )
    raise typer.BadParameter(f"choose {', '.join(_SERVICES)}")


def hitster(
    context: typer.Context,
    playlist: Annotated[
        list[str],
        typer.Option(
            metavar="SOURCE",
            help="A file, a music folder, a link, - for standard input, or starter. Repeat to merge.",
        ),
    ],
    out: OutFlag = None,
    name: Annotated[str, typer.Option(metavar="TEXT", help="The deck's name, printed on every card.")] = "",
    columns: Annotated[
        str, typer.Option(metavar="NAMES", help="What a table's columns are: title,artist,year.")
    ] = "",
    choose: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="The playlist to take from a file with several.")
    ] = None,
    offline: Annotated[bool, typer.Option(help="Use only the cache, never the network.")] = False,
    musicbrainz_url: Annotated[str | None, typer.Option(metavar="URL", help="A MusicBrainz mirror.")] = None,
    refresh: Annotated[bool, typer.Option("--refresh", help="Ask again, whatever the cache holds.")] = False,
    recheck_years: Annotated[bool, typer.Option(help="Mark given years that MusicBrainz disputes.")] = False,
    only_sure: Annotated[bool, typer.Option(help="Hold back cards whose year is marked check.")] = False,
    service: Annotated[
        str | None,
        typer.Option(
            metavar="|".join(_SERVICES), callback=_check_service, help="The app that the cards open."
        ),
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="N songs, spread over the years.")
    ] = None,
    years: Annotated[
        str | None, typer.Option(metavar="FROM-TO", callback=_check_years, help="Such as 1960-1999.")
    ] = None,
    max_per_artist: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="At most N songs each.")
    ] = None,
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="DECK", help="Leave out the songs of a deck that you have.")
    ] = None,
    theme: flags.ThemeFlag = None,
    paper: flags.PaperFlag = None,
    layout: flags.LayoutFlag = None,
    card_size: flags.CardSizeFlag = None,
    back_offset: flags.BackOffsetFlag = None,
    lang: LangFlag = None,
    only_changed: flags.OnlyChangedFlag = False,
    cards: flags.CardsFlag = "",
    preview: flags.PreviewFlag = False,
) -> None:
    """Song cards from a playlist. One side has the year, the other a QR code that plays the song."""
    from deckforge.builds.hitster import build_hitster
    from deckforge.cli.build_summary import report_hitster
    from deckforge.cli.playlist_choice import choose_playlists

    songs = SongOptions(
        name=name,
        columns=columns,
        offline=offline,
        musicbrainz_url=musicbrainz_url,
        refresh=refresh,
        recheck_years=recheck_years,
        only_sure=only_sure,
        service=service,
        limit=limit,
        years=_year_range(years),
        max_per_artist=max_per_artist,
        exclude=exclude or (),
    )
    with progress_bars() as progress:
        build = build_hitster(
            playlist,
            out,
            songs=songs,
            printing=_print_options(context.params),
            choose=partial(choose_playlists, choose or []),
            progress=progress,
        )
    _remember_typed_offset(context, build.record)
    report_hitster(build)
    if build.has_errors or not build.deck.cards:
        raise typer.Exit(1)


def snippsnapper(
    context: typer.Context,
    out: OutFlag = None,
    monsters: Annotated[Path | None, typer.Option(metavar="FILE", help="Your own table of monsters.")] = None,
    players: Annotated[
        int | None, typer.Option(min=4, max=12, metavar="N", help="With 4 or 5, one colour is left out.")
    ] = None,
    theme: flags.ThemeFlag = None,
    paper: flags.PaperFlag = None,
    layout: flags.LayoutFlag = None,
    card_size: flags.CardSizeFlag = None,
    back_offset: flags.BackOffsetFlag = None,
    lang: LangFlag = None,
    only_changed: flags.OnlyChangedFlag = False,
    cards: flags.CardsFlag = "",
    preview: flags.PreviewFlag = False,
) -> None:
    """The children's game, complete. It has playing cards, power cards, monsters and rules."""
    from deckforge.builds.snippsnapper import build_snippsnapper
    from deckforge.cli.build_summary import report_snippsnapper

    build = build_snippsnapper(
        out, monsters=monsters, players=players, printing=_print_options(context.params)
    )
    _remember_typed_offset(context, build.record)
    report_snippsnapper(build)
    if build.has_errors:
        raise typer.Exit(1)


def _print_options(given: dict[str, Any]) -> PrintOptions:
    return PrintOptions(
        theme=given["theme"],
        paper=given["paper"],
        layout=given["layout"],
        card_size_mm=flags.card_size_mm(given["card_size"]),
        back_offset_mm=flags.offset_mm(given["back_offset"]),
        lang=given["lang"],
        only_changed=given["only_changed"],
        cards=re.findall(r"[^\s,;]+", given["cards"]),
        preview=given["preview"],
    )


def _remember_typed_offset(context: typer.Context, record: "BuildRecord") -> None:
    source = context.get_parameter_source("back_offset")
    if source and source.name == "COMMANDLINE" and record.layout.has_two_sides:
        remember_offset(record.layout, record.back_offset_mm)
        warn(f"The back offset is remembered for the {record.layout} layout. --back-offset 0,0 resets it.")
