"""`deckforge dj`. The DJ sees this terminal, so it names cards by their codes only."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli.console import say, warn

if TYPE_CHECKING:
    from deckforge.dj.jukebox import Jukebox

_CODES_SHOWN = 8


def register(app: typer.Typer) -> None:
    app.command("dj", epilog="Example: deckforge dj output/party --lan")(dj)


def dj(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A built Hitster deck, or its deck.csv.")],
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network open the player.")] = False,
    previews: Annotated[
        bool,
        typer.Option(
            "--previews",
            help="Play Deezer's 30-second preview where a card has no music file. Needs the internet; "
            "Deezer's terms apply: https://developers.deezer.com/termsofuse",
        ),
    ] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="NUMBER", help="The port; by default a free one.")
    ] = None,
) -> None:
    """Play Hitster cards unseen, so the DJ can guess too."""
    from deckforge.dj.jukebox import Jukebox
    from deckforge.dj.server import PlayerServer

    jukebox = Jukebox(folder, previews=previews)
    server = PlayerServer(jukebox, lan=lan, port=port)
    _describe(jukebox, previews)
    say(f"On this computer, open {server.address}")
    if lan:
        _invite_phones(server.phone_addresses)
    else:
        say("To use a phone instead, add --lan.")
    say("Press Ctrl-C to stop.")
    with suppress(KeyboardInterrupt):
        server.run()


def _describe(jukebox: "Jukebox", previews: bool) -> None:
    cards, problems = jukebox.deck.cards, jukebox.file_problems()
    with_file = sum(bool(song.audio_file) for song in cards) - sum(map(len, problems.values()))
    say(f"{jukebox.deck.name}: cards with a music file: {with_file} of {len(cards)}.")
    for reason, codes in problems.items():
        more = f" and {len(codes) - _CODES_SHOWN} more" if len(codes) > _CODES_SHOWN else ""
        warn(f"Card {', '.join(codes[:_CODES_SHOWN])}{more}: {reason}")
    if problems:
        warn("Correct the file column of deck.csv, or build the deck again from the music folder.")
    if with_file < len(cards) and previews:
        say("Cards without one play Deezer's preview, where it has the song.")
    elif with_file < len(cards):
        warn("Cards without one have no audio here. Add --previews to play Deezer's 30-second clips.")


def _invite_phones(addresses: list[str]) -> None:
    from deckforge.dj.addresses import qr_lines

    say(f"On a phone on the same network, scan this or open {addresses[0]}")
    # White on black whatever the terminal's colours; the old Windows console would print the codes.
    in_colour = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    for line in qr_lines(addresses[0]):
        print(f"\x1b[97;40m{line}\x1b[0m" if in_colour else line)
    for address in addresses[1:]:
        say(f"If that does not open, try {address}")
    say("Anyone with the address can hear and reveal the cards. It changes at every start.")
