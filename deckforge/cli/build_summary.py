"""What a build tells its user. What to print comes last, where the eye lands."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from deckforge.builds.folder import PREVIEW_PNG, RULES_PDF, Build
from deckforge.builds.selection import NO_FONT, ONLY_SURE
from deckforge.cli.console import say, warn
from deckforge.hitster.checks import YEAR_TO_CHECK
from deckforge.plain_text import pasteable
from deckforge.plural import count
from deckforge.printing.document import BACKS_PDF, FRONTS_PDF
from deckforge.printing.setup import Layout
from deckforge.songs.deck_file import DECK_FILE
from deckforge.songs.song import Song, Status

if TYPE_CHECKING:
    from deckforge.builds.hitster import HitsterBuild

_HOW_TO_PRINT = {
    Layout.LONG_EDGE: "Print at 100% (actual size), on both sides, flipped on the long edge.",
    Layout.SHORT_EDGE: "Print at 100% (actual size), on both sides, flipped on the short edge.",
    Layout.MANUAL: f"Print {FRONTS_PDF} at 100% (actual size), on one side.\n"
    "Put the stack back with sheet 1 to feed first, top edge first, blank side to print.\n"
    f"Then print {BACKS_PDF}. If the last sheet feeds first, choose reverse order.",
    Layout.FOLD: "Print at 100% (actual size), on one side. Fold along the dots, glue, then cut.",
    Layout.SINGLE: "For a print shop: one card a page, front then back, with 3 mm bleed and trim boxes.",
}


def report_snippsnapper(build: Build) -> None:
    _report_warnings(build)
    _report_files(build)


def report_hitster(build: "HitsterBuild") -> None:
    _report_warnings(build)
    songs, deck_file = build.deck.songs, build.folder / DECK_FILE
    if not build.deck.cards and build.record.printed:
        _list("These songs cannot have a card:", (song for song in songs if not song.printable), _why_no_card)
        warn(f"Error: No song can have a card, so {build.folder} is left as it was.")
        return
    again = f"deckforge build hitster --playlist {pasteable(deck_file)}"
    faulty = [song for song in songs if not song.printable and not _is_choice(song)]
    if _list(f"{count(len(faulty), 'song')} without a card:", faulty, _why_no_card):
        say(f"  Mend or fill in their rows in {deck_file}, then run: {again}\n")
    doubtful = [song for song in songs if song.status is Status.CHECK and not song.faults]
    doubtful = [song for song in doubtful if not song.left_out or song.left_out == ONLY_SURE]
    if _list(f"{count(len(doubtful), 'year')} to check:", doubtful, _doubt):
        say(f"  The evidence is in {build.folder / 'review.html'}.")
        say(f"  Settle them with: deckforge review {pasteable(build.folder)}\n")
    reasons = Counter(song.left_out for song in songs if _is_choice(song))
    for reason, number in reasons.most_common():
        say(f"Left out, and listed in {DECK_FILE}: {count(number, 'song')} ({reason}).")
    if corrected := sum(bool(song.corrected - {"left_out"}) for song in songs):
        say(f"Your corrections to {count(corrected, 'song')} in {DECK_FILE} are kept.")
    if not build.deck.cards:
        warn(f"Error: No song can have a card yet. They are all in {deck_file}.")
        return
    _report_files(build)
    if any(not song.url for song in build.deck.cards):
        say(f"Play the cards of your own music files with: deckforge dj {pasteable(build.folder)}")


def _is_choice(song: Song) -> bool:
    return bool(song.left_out) and not song.left_out.startswith(NO_FONT)


def _why_no_card(song: Song) -> str:
    if song.left_out.startswith(NO_FONT):
        return f"{song.left_out}; write it in Latin letters, or use a theme with a font that has them"
    link = f" ({song.url[:80]})" if song.url and any("link" in fault for fault in song.faults) else ""
    return song.left_out or " and ".join(song.faults) + link


def _doubt(song: Song) -> str:
    return f"{song.year}, {'held back' if song.left_out else 'printed'}"


def _list(heading: str, songs: Iterable[Song], describe: Callable[[Song], str]) -> bool:
    lines = [f"  {song.name}{song.origin and f' ({song.origin})'}: {describe(song)}" for song in songs]
    if lines:
        say("\n".join([heading, *lines]))
    return bool(lines)


def _report_warnings(build: Build) -> None:
    for notice in build.notices:
        warn(f"Note: {notice}")
    for finding in build.findings:
        if finding.id != YEAR_TO_CHECK.id:  # those have a list of their own
            warn(f"{finding.severity.title()}: {finding.where}: {finding.problem} {finding.advice}")


def _report_files(build: Build) -> None:
    record = build.record
    if not build.printed:
        say("No card differs from the last build, so there is nothing to print.")
        return
    pdfs = " and ".join(str(build.folder / name) for name in record.files if name != PREVIEW_PNG)
    paper = "Letter" if record.paper == "letter" else record.paper.upper()
    sheets = "" if record.layout is Layout.SINGLE else f" on {count(build.sheets, f'{paper} sheet')}"
    say(f"{count(build.printed, 'card')}{sheets}: {pdfs}")
    if record.is_reprint:
        say("That is only part of the deck. Build without --only-changed or --cards for all of it.")
    say(_HOW_TO_PRINT[record.layout])
    if any(record.back_offset_mm):
        say("The backs are moved by {:g},{:g} mm for your printer.".format(*record.back_offset_mm))
    if PREVIEW_PNG in record.files:
        say(f"The first sheet: {build.folder / PREVIEW_PNG}")
    say(f"The rules: {build.folder / RULES_PDF}")
    if build.has_errors:
        say("Mend the errors above and build again before you print.")
    else:
        say(f"Prove it before you print: deckforge validate {pasteable(build.folder)}")
