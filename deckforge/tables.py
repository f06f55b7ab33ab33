"""Tables as spreadsheets save them, and tables that a spreadsheet cannot spoil."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from deckforge.errors import DeckforgeError
from deckforge.input_files import read_file
from deckforge.text_decoding import decode

MAX_ROWS = 100_000
_SEPARATORS = "\t;,|"  # a tie goes to the one that is rarer in names
_HEAD_ROWS = 60
_HEADER_WITHIN = 10  # rows; a spreadsheet may put a title above the table
_SNIFFED_BYTES = 4096

_MONTH = (
    r"(?:jan|ene|gen|f[eé][bv]|m[aä][ar]|mrz|mrt|a[pbv]r|m[ae][iyjg]|jun|jui|giu|jul|lug|a[uo][gû]|ago"
    r"|se[pt]|o[ckt]t|nov|d[eéi][czs])"
    r"(?:uary?|ruary?|ier|rier|u?ari|ero|rero|ch|[zst]|rt|zo|il|[eiyon]|io|llet|ust|ustus|sto"
    r"|t?i?emb(?:er|re)|[ou]b(?:er|re))?"
)
_BOOLEANS = "true|false|wahr|falsch|vrai|faux|waar|onwaar|sann|usann|sant|sand|falskt?|verdadero|falso|vero"
_FORMULA = re.compile(
    rf"[=+\-@＝＋－＠]|(?:{_BOOLEANS}|tosi|epätosi|prawda|fałsz|#[\w/]+[!?]|#n/?[av])$", re.I
)
_NUMBER_OR_DATE = re.compile(
    rf"(?=\D*\d)(?:[\d\s.,:/()%$€£¥+-]|(?<![^\W\d])(?:{_MONTH}|[ap]m?|[etz]|kr|zł)(?![^\W\d]))+", re.I
)

_TIME = r"(?:(?:T|,? )\d{1,2}[:.]\d\d[\d:.,]* ?(?:[ap]m|z|utc|[+-][\d:]+)?)?"
_YEARS = (  # compiled on first use: most tables hold only plain years
    r"(\d{4})(?:0[1-9]|1[0-2])[0-3]\d",
    r"(\d[,.'’ ]\d{3})(?:[.,]0+)?",
    r"(\d{1,9})(?:[.,]0*)?",
    rf"(\d{{4}})(?!\.\d$)(?:[-/.] ?(?:0?\d|1[0-2])(?:[-/.] ?[0-3]?\d\.?)?){_TIME}",
    rf"(?:[0-3]?\d[-/. ] ?){{1,2}}(\d{{4}})\.?{_TIME}",
    rf"(?:[^\W\d]+,? )?(?:[0-3]?\d(?:st|nd|rd|th|er)?[-/. ]*(?:de |of )?)?{_MONTH}[-/., ]*"
    rf"(?:de |[0-3]?\d(?:st|nd|rd|th)?[-/., ]+)?(\d{{4}}){_TIME}",
    r"(\d{4}) ?[年년][\d 月日월일]*",
)


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


def read_rows(path: Path) -> list[Row]:
    """The non-empty rows, header included, of a text table or of a workbook's first filled sheet."""
    content = read_file(path)
    if content.startswith(b"PK"):
        from deckforge.workbooks import is_workbook, read_sheets

        if is_workbook(content):
            sheet = next(filter(None, read_sheets(content, str(path), MAX_ROWS).values()), [])
            return _within_limit([Row(*row) for row in sheet], str(path))
    text, separators = find_separators(decode(content, str(path)).text)
    return _within_limit(split_rows(text, separators[0], str(path)), str(path))


def start_of(path: Path) -> bytes:
    """A quick look at a file: in lower case, and without the zeros of UTF-16."""
    with path.open("rb") as file:
        return file.read(_SNIFFED_BYTES).replace(b"\0", b"").lower()


def split_at_header(
    rows: list[Row], names_of: Callable[[Row], list[str]], columns: Collection[str]
) -> tuple[list[str], list[Row]]:
    """The names in the early row that has most of the columns, and the rows below it."""
    early = [names_of(row) for row in rows[:_HEADER_WITHIN]] or [[]]
    header = max(early, key=lambda names: len(set(names).intersection(columns)))
    return header, rows[early.index(header) + 1 :]


def find_separators(text: str) -> tuple[str, list[str]]:
    """The text without Excel's "sep=;" line, and its possible separators, likeliest first."""
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.I):
        return text[stated.end() :], [stated[1]]
    if re.match(r"[^;\n]*,[^;\n]*+;++\n", text[:2000]) and all(
        line.count(",") > 1 for line in text[:2000].split("\n")[:2]
    ):
        # Excel took each line of a comma table for one cell, and saved empty columns after it.
        text = re.sub(r"(?<!;);++$", "", text, flags=re.M)

    def fit(separator: str) -> tuple[int, int]:
        split = [row.cells for row in head_rows(text, separator) if len(row.cells) > 1]
        width, alike = Counter(map(len, split)).most_common(1)[0] if split else (0, 0)
        return len(split) + alike, width

    return text, sorted(_SEPARATORS, key=fit, reverse=True)


def head_rows(text: str, separator: str) -> list[Row]:
    """The first non-empty rows, read leniently: enough to tell what kind of table this is."""
    records = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
    return tidy_rows(records, separator, _HEAD_ROWS)


def split_rows(text: str, separator: str, name: str) -> list[Row]:
    check_quotes(text, separator, name)
    try:
        records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        return tidy_rows(records, separator, MAX_ROWS + 1)
    except csv.Error as error:
        raise DeckforgeError(f"{name} is not a table: {error}. Save it again as CSV.") from error


def check_quotes(text: str, separator: str, name: str) -> None:
    """Refuse a quotation mark that is never closed: it would swallow the rows below it."""
    mark = re.escape(separator)
    for cell in re.finditer(rf'(?:^|(?<={mark})) *"((?:[^"]++|"")*+)("?)( *(?:{mark}|$))?', text, re.M):
        if not cell[2] or ("\n" in cell[1] and cell[3] is None):
            line = text.count("\n", 0, cell.start()) + 1
            raise DeckforgeError(
                f'{name}, line {line}: a quotation mark (") opens and is never closed. Close or remove it.'
            )


def tidy_rows(records: Iterable[Sequence[str]], separator: str, limit: int) -> list[Row]:
    rows = (Row(number, [cell.strip() for cell in cells]) for number, cells in enumerate(records, 1))
    return unwrap_rows(list(islice((row for row in rows if any(row.cells)), limit)), separator)


def unwrap_rows(rows: list[Row], separator: str) -> list[Row]:
    """Split rows that sit whole in one cell, as Excel leaves them when it expects another separator."""
    if not rows or separator == "\t":
        return rows

    def unwrapped(cells: list[str]) -> list[str]:
        if separator not in cells[0] or any(cells[1:]) or len(cells[0]) > csv.field_size_limit():
            return cells
        return [cell.strip() for cell in next(csv.reader([cells[0].replace("\n", " ")], delimiter=separator))]

    header = unwrapped(rows[0].cells)
    filled = max(index for index, cell in enumerate([" ", *header]) if cell)
    return [
        Row(row.number, cells) if 1 < filled <= len(cells := unwrapped(row.cells)) else row for row in rows
    ]


def _within_limit(rows: list[Row], name: str) -> list[Row]:
    if len(rows) > MAX_ROWS:
        raise DeckforgeError(f"{name} has more than {MAX_ROWS:,} rows, which is the limit. Split it.")
    return rows


def table_bytes(header: Sequence[str], rows: Iterable[Sequence[str | int]]) -> bytes:
    """CSV that a spreadsheet opens and saves without changing any text. Real numbers are `int` cells."""
    lines = (",".join(map(_written, row)) + "\r\n" for row in (header, *rows))
    return "".join(lines).encode("utf-8-sig", "replace")


def _written(cell: str | int) -> str:
    if isinstance(cell, int):
        return str(cell)
    text = "'" + cell if _needs_guard(cell) else cell
    # Unlike the csv module we quote semicolons and tabs too: import dialogues split at them as well.
    return '"' + text.replace('"', '""') + '"' if re.search('[",;\t\r\n]', text) else text


def unguard(cell: str) -> str:
    """The text without the apostrophe that `table_bytes` put before it."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell


def _needs_guard(text: str) -> bool:
    # Looking past apostrophes gives a title such as '39 a guard of its own, so unguard is exact.
    bare = text.lstrip("'").strip()
    return bool(_FORMULA.match(bare) or _NUMBER_OR_DATE.fullmatch(bare))


def parse_year(cell: str) -> int | None:
    """The year in "1984", "1984.0" or a full date. The range is not judged."""
    text = " ".join(cell.split())
    if not text or len(text) > 60:
        return None
    if len(text) == 4 and text.isdecimal():
        return int(text)
    text = re.sub(r'^="(.*)"$|^\'(?=\d{4})', r"\1", text)  # the two ways to force text in a spreadsheet
    for pattern in _YEARS:
        if match := re.fullmatch(pattern, text, re.I):
            return int(re.sub(r"\D", "", match[1]))
    return None
