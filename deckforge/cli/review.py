"""`deckforge review DIR`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli import console
from deckforge.cli.console import say
from deckforge.plain_text import pasteable
from deckforge.terminal_text import wrap

if TYPE_CHECKING:
    from deckforge.songs.song import Song


def register(app: typer.Typer) -> None:
    app.command(epilog="Example: deckforge review output/party")(review)


def review(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A built Hitster deck, or its deck.csv.")],
) -> None:
    """Settle a deck's doubtful years. Each answer is saved at once, and remembered for later decks."""
    from deckforge.lookup.review import is_doubtful
    from deckforge.songs.deck_file import DECK_FILE, read_deck

    doubtful = [song for song in read_deck(folder).songs if is_doubtful(song)]
    deck_file = folder / DECK_FILE if folder.is_dir() else folder
    if not doubtful:
        say("No year is in doubt.")
        return
    can_ask, settled = console.has_terminal(), 0
    try:
        for number, song in enumerate(doubtful, 1):
            _show(song, f"{number}/{len(doubtful)}")
            settled += can_ask and _ask(deck_file, song)
    except (EOFError, KeyboardInterrupt):
        say()
    say()
    if not can_ask:
        say(f"To answer, run this command in a terminal, or type the years into {deck_file}.")
        return
    say(f"Settled {settled} of {len(doubtful)}.")
    if settled:
        say("To put the answers on the cards, build again:")
        say(f"  deckforge build hitster --playlist {pasteable(deck_file)}")


def _show(song: "Song", place: str) -> None:
    from deckforge.lookup.review import choices

    say(f"\n{place}  {song.name}  (card {song.code})")
    offers = (f"[{number}] {year}  {source}" for number, (year, source) in enumerate(choices(song), 1))
    for line in filter(None, (song.evidence, song.musicbrainz, song.url, *offers)):
        say("\n".join(wrap(f"  {line}")))


def _ask(deck_file: Path, song: "Song") -> bool:
    """Whether the song was settled. Quitting raises EOFError, as the end of the input does."""
    from deckforge.errors import DeckforgeError
    from deckforge.lookup.review import choices, drop, is_possible, settle

    offered = song.year if is_possible(song.year) else None
    years = {str(number): choice.year for number, choice in enumerate(choices(song), 1)}
    if offered:
        years |= dict.fromkeys(("", "a", "accept", "y", "yes"), offered)
    prompt = f"{f'Enter for {offered}, or' if offered else 'Type'} a year, "
    prompt += f"{'a [number], ' if years else ''}d (drop), s (skip) or q (quit): "
    while True:
        answer = input(prompt).strip().lower()
        year = years.get(answer) or (int(answer) if answer.isdecimal() and len(answer) == 4 else None)
        try:
            if year and is_possible(year):
                settle(deck_file, song, year)
                say(f"  Saved: {year}.")
                return True
            if answer in ("d", "drop"):
                drop(deck_file, song)
                say("  Dropped: it stays in the deck file, without a card.")
                return True
        except DeckforgeError as error:  # such as a spreadsheet that holds the file
            console.warn(f"  Not saved. {error}")
            continue
        if answer in ("s", "skip", ""):
            return False
        if answer in ("q", "quit"):
            raise EOFError
        say("  That is none of the choices. A year has four digits, and is not in the future.")
