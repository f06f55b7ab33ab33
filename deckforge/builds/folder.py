"""A build's folder: how to print, which cards to print, and writing all the files at once."""

import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path

from deckforge.atomic import write_files
from deckforge.builds.options import PrintOptions
from deckforge.builds.record import RECORD_FILE, BuildRecord, digest, read_record, record_bytes
from deckforge.errors import DeckforgeError
from deckforge.findings import Finding, Severity
from deckforge.plain_text import one_line
from deckforge.printer import local_paper, remembered_offset
from deckforge.printing.card import Card
from deckforge.printing.document import BACKS_PDF, CARDS_PDF, FRONTS_PDF, render
from deckforge.printing.imposition import impose
from deckforge.printing.setup import MM, Layout, Paper
from deckforge.songs.codes import normal_code
from deckforge.themes import Theme, load_theme

RULES_PDF, PREVIEW_PNG = "rules.pdf", "preview.png"
_LONGEST_NAME = 60
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(slots=True)
class Build:
    """What a build did."""

    folder: Path
    record: BuildRecord
    printed: int  # cards in the PDF that this build wrote; 0 if it wrote none
    sheets: int
    notices: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)  # about the cards that the deck has

    @property
    def has_errors(self) -> bool:
        return any(finding.severity is Severity.ERROR for finding in self.findings)


def default_folder(deck_name: str) -> Path:
    """output/<deck name>, with nothing in the name that a file system would act on."""
    encoding = sys.getfilesystemencoding()
    storable = deck_name.encode(encoding, "replace").decode(encoding)
    name = one_line(re.sub(r'[<>:"/\\|?*]', " ", storable))[:_LONGEST_NAME].strip(" .-~") or "deck"
    return Path("output", f"deck {name}" if _WINDOWS_DEVICES.fullmatch(name) else name)


def plan(
    folder: Path, game: str, options: PrintOptions, usual_size: tuple[float, float], *, in_place: bool = False
) -> tuple[BuildRecord, Theme]:
    """How this build will print, with the last build's memory. Fails before any slow work."""
    if folder.exists() and not folder.is_dir():
        raise DeckforgeError(f"{folder} is a file. --out takes a folder.")
    last = read_record(folder)
    if last and last.game != game:
        raise DeckforgeError(f"{folder} holds a {last.game.title()} deck. Choose another folder with --out.")
    usual = BuildRecord(
        game=game,
        theme="default",
        paper=local_paper(),
        layout=Layout.LONG_EDGE,
        card_size_mm=(round(usual_size[0] / MM, 2), round(usual_size[1] / MM, 2)),
        back_offset_mm=(0, 0),
    )
    # Reprinted and corrected cards must look like the rest of the deck.
    like = last if last and (options.is_reprint or in_place) else usual
    theme, layout = load_theme(options.theme or like.theme), Layout(options.layout or like.layout)
    record = replace(
        last or usual,
        theme=theme.name,
        lang=str(options.lang or like.lang),
        paper=Paper(options.paper or like.paper),
        layout=layout,
        card_size_mm=options.card_size_mm or like.card_size_mm,
        back_offset_mm=(options.back_offset_mm or remembered_offset(layout))
        if layout.has_two_sides
        else (0, 0),
    )
    impose(1, record.setup)
    return record, theme


def rules_paper(record: BuildRecord) -> tuple[float, float]:
    return (Paper.A4 if record.paper is Paper.A3 else record.paper).size


def write_folder(
    folder: Path,
    record: BuildRecord,
    cards: Sequence[Card],
    title: str,
    options: PrintOptions,
    other_files: Mapping[str, bytes],
) -> Build:
    chosen = _chosen(cards, record, options)
    files = render(chosen, record.setup, title) if chosen else {}
    if chosen and options.preview:
        from deckforge.printing.preview import first_sheet_png

        files[PREVIEW_PNG] = first_sheet_png(list(files.values()), record.layout)
    outdated = {CARDS_PDF, FRONTS_PDF, BACKS_PDF, PREVIEW_PNG} & set(record.files) - set(files)
    if chosen:
        record = replace(
            record,
            files=list(files),
            printed=[card.code for card in chosen],
            is_reprint=len(chosen) < len(cards),
            contents=(record.contents if options.is_reprint else {})
            | {card.code: digest(card.content) for card in chosen},
        )
    elif last := read_record(folder):
        # The earlier PDF stays, so the record must go on describing it.
        record = replace(last, codes=record.codes, monsters=record.monsters, lang=record.lang)
        outdated = set()
    files = {**other_files, **files, RECORD_FILE: record_bytes(record)}
    write_files({folder / name: content for name, content in files.items()})
    for name in outdated:
        (folder / name).unlink(missing_ok=True)
    return Build(folder, record, len(chosen), impose(len(chosen), record.setup).sheets)


def _chosen(cards: Sequence[Card], record: BuildRecord, options: PrintOptions) -> list[Card]:
    if not options.is_reprint:
        return list(cards)
    codes = [card.code for card in cards]
    asked = {normal_code(code) for code in options.cards}
    if unknown := sorted(asked - set(codes)):
        guesses = [guess for code in unknown for guess in get_close_matches(code, codes, 1, 0.7)]
        advice = (
            f"Did you mean {', '.join(guesses)}?" if guesses else f"Codes look like {', '.join(codes[:3])}."
        )
        raise DeckforgeError(f"No card of this deck has the code {', '.join(unknown)}. {advice}")
    return [
        card
        for card in cards
        if card.code in asked
        or (options.only_changed and record.contents.get(card.code) != digest(card.content))
    ]
