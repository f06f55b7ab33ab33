import csv
import datetime
import io
import re
import subprocess
import sys

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckforge import tables
from deckforge.errors import DeckforgeError
from deckforge.tables import Row, parse_year, read_rows, table_bytes, unguard

CLEAN = 'artist,title,year\n"Salt, Sugar",Blå måne,1984\nNone,N/A,\n'
CELLS = [["artist", "title", "year"], ["Salt, Sugar", "Blå måne", "1984"], ["None", "N/A", ""]]
SEMICOLONS = "artist;title;year\nSalt, Sugar;Blå måne;1984\nNone;N/A;\n"


@pytest.fixture
def rows(tmp_path):
    def read(content):
        (tmp_path / "table").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_rows(tmp_path / "table")

    return read


def written(text):
    return list(
        csv.reader(io.StringIO(table_bytes(["a", "b"], [[text, 1]]).decode("utf-8-sig"), newline=""))
    )[1][0]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.encode("utf-16"),
        SEMICOLONS.encode("cp1252"),
        SEMICOLONS.replace(";", "\t"),
        "sep=;\n" + SEMICOLONS,
        'artist, title, year\n"Salt, Sugar", "Blå måne", 1984\nNone, N/A,\n',
        'artist,title,year;;\n"""Salt, Sugar"",Blå måne,1984";;\nNone,N/A,;;\n',
    ],
)
def test_any_saved_form_gives_the_same_cells(rows, content):
    assert [row.cells for row in rows(content)] == CELLS


def test_rows_are_numbered_as_in_a_spreadsheet(rows):
    assert rows('a,b\n\n,\n"two\nlines",x\nc,d\n') == [
        Row(1, ["a", "b"]),
        Row(4, ["two\nlines", "x"]),
        Row(5, ["c", "d"]),
    ]


def test_a_workbook_gives_text(rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append([])
    book.active.append([1979, 1984.0, True, datetime.datetime(1984, 5, 1), None, " x "])
    book.save(saved)
    assert rows(saved.getvalue()) == [Row(2, ["1979", "1984", "TRUE", "1984-05-01", "", "x"])]
    with pytest.raises(DeckforgeError, match="damaged workbook"):
        rows(saved.getvalue()[:-40])


@pytest.mark.parametrize("rest", ["c,d\n", 'c,"d, e"\n'])
def test_an_unclosed_quote_never_swallows_rows(rows, rest):
    with pytest.raises(DeckforgeError, match="line 2: a quotation mark"):
        rows('a,b\nx,"Heroes\n' + rest)


def test_too_many_rows_are_refused(rows, monkeypatch):
    monkeypatch.setattr(tables, "MAX_ROWS", 3)
    assert len(rows("a,b\n" * 3)) == 3
    with pytest.raises(DeckforgeError, match="more than 3 rows"):
        rows("a,b\n" * 4)


def test_reading_text_needs_no_pandas(tmp_path):
    (tmp_path / "t.csv").write_text(CLEAN, encoding="utf-8")
    code = "import sys; from deckforge.tables import *; read_rows(Path(sys.argv[1])); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path / "t.csv"], text=True).split()
    assert {"pandas", "openpyxl", "charset_normalizer"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    "text",
    [
        "+1",
        "1979",
        "4/3/1943",
        "=x",
        "TRUE",
        "wahr",
        "-3",
        "@home",
        "007",
        "2E34",
        "MAR5",
        "May 16",
        "December, 1963",
        "3 AM",
        "5:15",
        "50%",
        "$5",
        "#N/A",
        "'39",
        " =x",
    ],
)
def test_what_a_spreadsheet_would_change_is_guarded(text):
    assert written(text) == "'" + text


@pytest.mark.parametrize("text", ["'Round Midnight", "9 to 5", "K7MP", "True Colors", "May", "Кино", ""])
def test_ordinary_text_is_left_alone(text):
    assert written(text) == unguard(text) == text


@given(st.text(st.sampled_from("'=+-@ 19/.eE\",;\n\tTRUMayé"), max_size=8))
def test_unguard_is_the_exact_inverse_and_nothing_starts_a_formula(text):
    assert unguard(written(text)) == text
    assert not re.match(r"\s*[=+@-]", written(text))


def test_numbers_stay_bare_and_other_separators_are_quoted():
    assert table_bytes(["a", "b"], [["x;=1", 1984]]) == b'\xef\xbb\xbfa,b\r\n"x;=1",1984\r\n'


@pytest.mark.parametrize(
    "cell",
    [
        "1984",
        " 1984 ",
        "1984.0",
        "1984,00",
        "1,984",
        "1 984",
        "'1984",
        '="1984"',
        "1984-05",
        "1984-05-01",
        "1984-05-01T10:00:00Z",
        "01.05.1984",
        "5/1/1984 4:12 AM",
        "19840501",
        "May 1, 1984",
        "1. mai 1984",
        "1 de mayo de 1984",
        "Tuesday, 1 May 1984",
        "１９８４",
        "1984年",
    ],
)
def test_years(cell):
    assert parse_year(cell) == 1984


@pytest.mark.parametrize(
    "cell", ["", "1980s", "1984-1985", "1984/85", "1984.5", "5/1/84", "before 1984", "²"]
)
def test_a_guess_is_no_year(cell):
    assert parse_year(cell) is None


def test_an_impossible_year_is_passed_on():
    assert parse_year("19999") == 19999
