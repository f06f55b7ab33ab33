"""`deckforge doctor`"""

from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli.console import say, warn

if TYPE_CHECKING:
    from deckforge.services.probe import Probe


def register(app: typer.Typer) -> None:
    app.command(epilog="Example: deckforge doctor")(doctor)


def doctor(
    musicbrainz_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Try this MusicBrainz mirror, not the public service.")
    ] = None,
) -> None:
    """Try each online service, and say what works."""
    from deckforge.errors import DeckforgeError
    from deckforge.lookup.health import probe_cache, probe_musicbrainz
    from deckforge.lookup.musicbrainz import parse_server
    from deckforge.services.probe import probe_services

    try:
        parse_server(musicbrainz_url)
    except DeckforgeError as error:
        raise typer.BadParameter(str(error), param_hint="--musicbrainz-url") from error
    warn("Trying each service with well-known songs…")
    working = [_show(probe_cache()), _show(probe_musicbrainz(musicbrainz_url)), *map(_show, probe_services())]
    if all(working):
        say("Everything works.")
        return
    if not any(working[1:]):
        say("No service works: check this computer's network.")
    say("A playlist that has its own years and links builds without any service.")
    raise typer.Exit(1)


def _show(probe: "Probe") -> bool:
    say(f"{'works' if probe.works else 'FAILS'}  {probe.service}: {probe.detail}")
    return probe.works
