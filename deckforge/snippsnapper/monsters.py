"""The table of monsters: reading it, with every fault named by row and column, and writing it back."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.findings import Finding, Severity
from deckforge.plain_text import one_line
from deckforge.resources import SOURCES
from deckforge.snippsnapper.effects import parse_effect
from deckforge.tables import Row, read_rows, split_at_header, start_of, table_bytes, unguard

MONSTERS_FILE = "monsters.csv"
SHIPPED_MONSTERS = SOURCES / MONSTERS_FILE
REQUIRED_COLUMNS = ("name", "line", "points", "consequence")
COLUMNS = (*REQUIRED_COLUMNS, "effect", "look", "picture")
MAX_POINTS = 999  # three digits fit on the card

_NORWEGIAN = ("navn", "replikk", "poeng", "konsekvens", "effekt", "utseende", "bilde")
_COLUMN_BY_TITLE = dict(zip((*COLUMNS, *_NORWEGIAN), COLUMNS * 2, strict=True))
_POINTS = re.compile(r"\+?([0-9]{1,3})(?:[.,]0+)?")  # spreadsheets may write 20 as 20.0


@dataclass(frozen=True, slots=True)
class Monster:
    name: str
    line: str
    points: int
    consequence: str
    effect: str = ""  # the consequence in the vocabulary of effects.py
    look: str = ""  # words that choose the drawing; empty draws one from the name
    picture: str = ""  # the full path of an image file that replaces the drawing
    origin: str = field(default="", compare=False)  # file and row, for messages


@dataclass(frozen=True, slots=True)
class _Fault:
    id: str
    column: str
    problem: str
    advice: str


def is_monsters_table(path: Path) -> bool:
    """Three of the four columns will do, so that a misspelt one is reported as that."""
    start = start_of(path)
    seen = {column for title, column in _COLUMN_BY_TITLE.items() if title.encode() in start}
    if not start.startswith(b"pk") and len(seen & set(REQUIRED_COLUMNS)) < 3:
        return False
    try:
        header, _ = _header_and_rows(read_rows(path))
    except DeckforgeError:
        return "consequence" in seen
    return len(set(header) & set(REQUIRED_COLUMNS)) >= 3


def read_monsters(path: Path) -> list[Monster]:
    """The monsters of a table, or one error that names every bad row and column."""
    monsters, findings = load_monsters(path)
    errors = [f"{f.where}: {f.problem} {f.advice}" for f in findings if f.severity is Severity.ERROR]
    if errors:
        raise DeckforgeError("\n".join(errors))
    return monsters


def load_monsters(path: Path) -> tuple[list[Monster], list[Finding]]:
    """What can be read, and what is wrong. A row is dropped only if its name or points are unusable."""
    try:
        rows = read_rows(path)
    except DeckforgeError as error:
        return [], [_error("monsters-unreadable", path.name, str(error), "")]
    header, rows = _header_and_rows(rows)
    if findings := list(_header_findings(path, header, len(rows))):
        return [], findings

    monsters = []
    for row in rows:
        origin = f"{path.name} row {row.number}"
        cells = dict.fromkeys(COLUMNS, "") | {
            column: one_line(unguard(cell)) for column, cell in zip(header, row.cells, strict=False)
        }
        cells["picture"] = _full_path(cells["picture"], path.parent)
        findings += [
            _error(fault.id, f"{origin}, column {fault.column}", fault.problem, fault.advice)
            for fault in (*_overflow_faults(row, header), *_text_faults(cells), *_drawing_faults(cells))
        ]
        if cells["name"] and (points := _POINTS.fullmatch(cells["points"])):
            texts = {column: cells[column] for column in COLUMNS if column != "points"}
            monsters.append(Monster(points=int(points[1]), origin=origin, **texts))
    return monsters, findings


def monsters_bytes(monsters: Iterable[Monster], folder: Path | None = None) -> bytes:
    """The table as a file. Pictures are named relative to `folder`, the file's place, if it is given."""
    return table_bytes(
        COLUMNS,
        (
            [m.name, m.line, m.points, m.consequence, m.effect, m.look, _short_path(m.picture, folder)]
            for m in monsters
        ),
    )


def _error(id_: str, where: str, problem: str, advice: str) -> Finding:
    return Finding(id_, Severity.ERROR, where, "S4", problem, advice)


def _header_and_rows(rows: list[Row]) -> tuple[list[str], list[Row]]:
    def names(row: Row) -> list[str]:
        titles = (one_line(cell).casefold() for cell in row.cells)
        return [_COLUMN_BY_TITLE.get(title, title) for title in titles]

    return split_at_header(rows, names, COLUMNS)


def _header_findings(path: Path, header: list[str], row_count: int) -> Iterator[Finding]:
    advice = f"A row at the top names the columns: {', '.join(REQUIRED_COLUMNS)}."
    if missing := [column for column in REQUIRED_COLUMNS if column not in header]:
        yield _error("monster-column-missing", path.name, f"No column {', '.join(missing)}.", advice)
    elif not row_count:
        yield _error("monsters-empty", path.name, "There are no monsters.", "Write one monster on each row.")
    for column in COLUMNS:
        if header.count(column) > 1:
            yield _error("monster-column-twice", path.name, f"Two columns are called {column}.", "Keep one.")


def _overflow_faults(row: Row, header: list[str]) -> Iterator[_Fault]:
    named = max(index for index, column in enumerate(header, 1) if column)
    for number, cell in enumerate(row.cells[named:], named + 1):
        if cell.strip():
            yield _Fault(
                "monster-extra-cell",
                str(number),
                f'"{one_line(cell)}" stands in a column without a name.',
                "Put quotes around text that holds a comma, or name the column.",
            )
            return


def _text_faults(cells: Mapping[str, str]) -> Iterator[_Fault]:
    for column in REQUIRED_COLUMNS:
        if not cells[column]:
            yield _Fault(
                "monster-cell-empty", column, "The cell is empty.", f"Give the monster its {column}."
            )
    if cells["points"] and not _POINTS.fullmatch(cells["points"]):
        yield _Fault(
            "monster-points",
            "points",
            f'"{cells["points"]}" is not a whole number from 0 to {MAX_POINTS}.',
            "Write digits only, such as 25.",
        )
    try:
        parse_effect(cells["effect"])
    except ValueError as error:
        advice = "Leave the cell empty if the consequence moves no cards."
        yield _Fault("effect-unknown", "effect", f"{str(error).rstrip('.')}.", advice)


def _drawing_faults(cells: Mapping[str, str]) -> Iterator[_Fault]:
    # Imported late: the scorer reads this table too, and must start quickly.
    if cells["look"]:
        from deckforge.snippsnapper.art.looks import look_problem

        if problem := look_problem(cells["look"]):
            yield _Fault(
                "monster-look", "look", problem, "Leave the cell empty to get a picture from the name."
            )
    if cells["picture"]:
        from deckforge.snippsnapper.art.photo import picture_problem

        if problem := picture_problem(Path(cells["picture"])):
            advice = "Name a PNG or JPEG file that lies beside the table, or leave the cell empty."
            yield _Fault("monster-picture", "picture", problem, advice)


def _full_path(cell: str, folder: Path) -> str:
    return os.path.normpath(folder.absolute() / cell) if cell else ""


def _short_path(picture: str, folder: Path | None) -> str:
    if not picture or folder is None:
        return picture
    try:
        return Path(os.path.relpath(picture, folder)).as_posix()
    except ValueError:  # on another Windows drive
        return picture
