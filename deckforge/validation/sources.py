"""What a path holds: which game, which table, and which PDF to prove."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from deckforge.builds.record import RECORD_FILE, BuildRecord, digest, read_record
from deckforge.errors import DeckforgeError
from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.printing.document import BACKS_PDF, CARDS_PDF, FRONTS_PDF
from deckforge.printing.proof_promise import Promise
from deckforge.printing.setup import Layout
from deckforge.snippsnapper.monsters import MONSTERS_FILE, is_monsters_table
from deckforge.songs.deck_file import DECK_FILE, is_deck_file
from deckforge.themes import Theme, load_theme

HITSTER, SNIPPSNAPPER = "hitster", "snippsnapper"
# The rule is the game's.
DECK_UNREADABLE = Kind("deck-unreadable", "")
RECORD_UNREADABLE = Kind("record-unreadable", "")
THEME_UNREADABLE = Kind("theme-unreadable", "", Severity.WARNING)
PDF_MISSING = Kind("pdf-missing", "")

_TABLES = {HITSTER: DECK_FILE, SNIPPSNAPPER: MONSTERS_FILE}
_BUILT_FILES = (RECORD_FILE, DECK_FILE, MONSTERS_FILE, CARDS_PDF, FRONTS_PDF, BACKS_PDF)
_STARTER, _STANDARD_INPUT = Path("starter"), Path("-")


@dataclass(slots=True)
class Source:
    game: str
    table: Path  # a deck file, a playlist or a monsters table
    is_playlist: bool = False
    pdfs: list[Path] = field(default_factory=list)
    record: BuildRecord | None = None
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def promise(self) -> Promise | None:
        if (record := self.record) is None or not record.printed:
            return None
        return Promise(
            record.printed,
            record.is_reprint,
            record.contents.keys(),
            lambda code, content: record.contents.get(code) == digest(content),
        )

    def theme(self) -> Theme:
        """The build's theme, or else the default one."""
        try:
            return load_theme(self.record.theme if self.record else "default")
        except DeckforgeError as error:
            advice = "Its colours were not checked. Put the theme back, or build again."
            self.findings.append(THEME_UNREADABLE.at(RECORD_FILE, str(error), advice))
            return load_theme()


def find_source(path: Path) -> Source:
    # os.path answers False for a name that the system refuses.
    if os.path.isdir(path) and any((path / name).is_file() for name in _BUILT_FILES):  # noqa: PTH112
        return _built(path, None)
    if os.path.isfile(path):  # noqa: PTH113
        return _file(path)
    if os.path.exists(path) or path in (_STARTER, _STANDARD_INPUT):  # noqa: PTH110
        return Source(HITSTER, path, is_playlist=True)
    advice = "Name a built folder, a deck.csv, a playlist file or a monsters table."
    if path.parts[0] in ("http:", "https:"):
        raise DeckforgeError(f"A link cannot be validated: build its deck first. {advice}")
    raise DeckforgeError(f"There is no {path}. {advice}")


def _file(path: Path) -> Source:
    with path.open("rb") as file:
        is_pdf = file.read(5) == b"%PDF-" or path.suffix.lower() == ".pdf"
    if is_pdf or path.name == RECORD_FILE:
        return _built(path.parent, path if is_pdf else None)
    is_deck = is_deck_file(path)
    game = (
        SNIPPSNAPPER if not is_deck and (path.name == MONSTERS_FILE or is_monsters_table(path)) else HITSTER
    )
    source = Source(game, path, is_playlist=game == HITSTER and not is_deck)
    if path.name == _TABLES[game] and (path.parent / RECORD_FILE).is_file():
        _read_record(source, path.parent)
        source.notes.append(f"The PDF was not read. To prove it too, validate the folder {path.parent}.")
    return source


def _built(folder: Path, pdf: Path | None) -> Source:
    source = Source("", folder)
    _read_record(source, folder)
    record = source.record
    present = [game for game, name in _TABLES.items() if (folder / name).is_file()]
    source.game = record.game if record and record.game in _TABLES else next(iter(present), "")
    if not source.game:
        problem = f"There is no {DECK_FILE} or {MONSTERS_FILE} to say what the cards should be."
        source.findings.append(DECK_UNREADABLE.at(str(folder), problem, "Name a folder that a build wrote."))
        return source
    source.table = folder / _TABLES[source.game]
    if record is None:
        source.notes.append(f"Without {RECORD_FILE}, the layout and the back offset are taken from the PDF.")
    elif record.is_reprint:
        source.notes.append("The PDF is a reprint that holds only part of the deck, and only that is proved.")

    is_manual = record.layout is Layout.MANUAL if record else not (folder / CARDS_PDF).exists()
    is_manual &= bool(record) or any((folder / name).exists() for name in (FRONTS_PDF, BACKS_PDF))
    if pdf:
        is_manual = pdf.name in (FRONTS_PDF, BACKS_PDF)
    source.pdfs = [folder / FRONTS_PDF, folder / BACKS_PDF] if is_manual else [pdf or folder / CARDS_PDF]
    if absent := [path.name for path in source.pdfs if not path.is_file()]:
        problem = f"There is no {' and no '.join(absent)}."
        source.findings.append(PDF_MISSING.at(str(folder), problem, "Build the deck again."))
        source.pdfs = []
    return source


def _read_record(source: Source, folder: Path) -> None:
    try:
        source.record = read_record(folder)
    except DeckforgeError as error:
        source.findings.append(RECORD_UNREADABLE.at(RECORD_FILE, str(error), ""))
