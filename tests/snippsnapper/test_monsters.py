import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

from deckforge.errors import DeckforgeError
from deckforge.snippsnapper.monsters import (
    SHIPPED_MONSTERS,
    Monster,
    is_monsters_table,
    load_monsters,
    monsters_bytes,
    read_monsters,
)

HEADER = "name,line,points,consequence,effect,look,picture\n"
BOB = Monster("Bob", "Grr", 20, "Wave.")


@pytest.fixture
def table(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "mine.csv"
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.mark.parametrize(
    "text",
    [
        "name,line,points,consequence\nBob,Grr,20,Wave.\n",
        "Points;NAME;notes;Consequence;Line\n20,0;Bob;from the box;Wave.;Grr\n\n",
        "navn\treplikk\tpoeng\tkonsekvens\nBob\tGrr\t20.0\tWave.\n",
        "Our monsters,,,\n\nname,line,points,consequence\nBob,Grr,20,Wave.\n",
        HEADER + ' Bob ,"\x1bGrr\n",20,Wave.\n',
    ],
)
def test_a_table_is_read_however_a_spreadsheet_saved_it(table, text):
    assert read_monsters(table(text)) == [BOB]
    assert is_monsters_table(table(text))


def test_windows_text_keeps_its_letters(table):
    path = table("name;line;points;consequence\nBlåbærtrollet;Bø på deg!;15;Syng en sang.\n", "cp1252")
    assert read_monsters(path) == [Monster("Blåbærtrollet", "Bø på deg!", 15, "Syng en sang.")]


@pytest.mark.parametrize("name", ["None", "N/A", "NaN", "1979", "=1+1", "'Orrible", "TRUE", "Кино", "稻香"])
def test_a_name_is_written_and_read_as_it_is(tmp_path, name):
    path = tmp_path / "monsters.csv"
    path.write_bytes(monsters_bytes([replace(BOB, name=name)]))
    assert [monster.name for monster in read_monsters(path)] == [name]


def test_the_shipped_table_survives_being_written(tmp_path):
    shipped, path = read_monsters(SHIPPED_MONSTERS), tmp_path / "monsters.csv"
    path.write_bytes(monsters_bytes(shipped))
    assert read_monsters(path) == shipped


@pytest.mark.parametrize(
    ("row", "finding", "column", "says"),
    [
        (",Grr,20,Wave.", "monster-cell-empty", "name", "empty"),
        ("Al,Grr,20", "monster-cell-empty", "consequence", "empty"),
        ("Al,Grr,lots,Wave.", "monster-points", "points", '"lots"'),
        ("Al,Grr,-5,Wave.", "monster-points", "points", '"-5"'),
        ("Al,Grr,2.5,Wave.", "monster-points", "points", '"2.5"'),
        ("Al,Grr,1000,Wave.", "monster-points", "points", "999"),
        ("Al,Grr,20,Wave.,you discrad 1 card", "effect-unknown", "effect", '"discard"'),
        ("Al,Grr,20,Wave.,,green furyy", "monster-look", "look", '"furry"'),
        ("Al,Grr,20,Wave.,,,al.png", "monster-picture", "picture", "no file"),
        ("Al,Grr,20,Wave.,,,mine.csv", "monster-picture", "picture", "as an image"),
        ("Al,Grr,20,Wave.,,,.", "monster-picture", "picture", "as an image"),
        ("Al,Grr,20,Wave.,,,,and smile", "monster-extra-cell", "8", "and smile"),
    ],
)
def test_a_bad_cell_is_named_by_row_and_column(table, row, finding, column, says):
    monsters, (found,) = load_monsters(table(f"{HEADER}Bob,Grr,20,Wave.\n\n{row}\n"))
    assert (found.id, found.where) == (finding, f"mine.csv row 4, column {column}")
    assert says in found.problem
    assert monsters[0] == BOB


def test_one_error_names_every_bad_cell(table):
    with pytest.raises(DeckforgeError) as error:
        read_monsters(table(f"{HEADER}Al,,x,Wave.\nBo,Grr,5,\n"))
    places = [line.split(":")[0] for line in str(error.value).splitlines()]
    assert places == [
        f"mine.csv row {at}" for at in ("2, column line", "2, column points", "3, column consequence")
    ]


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("name,line,consequence\nBob,Grr,Wave.\n", "monster-column-missing"),
        ("name,line,points,consequence,name\nBob,Grr,5,Wave.,Al\n", "monster-column-twice"),
        (HEADER, "monsters-empty"),
    ],
)
def test_a_table_without_its_shape_gives_one_finding(table, text, finding):
    monsters, findings = load_monsters(table(text))
    assert (monsters, [each.id for each in findings]) == ([], [finding])


def test_an_empty_or_missing_file_is_named(table, tmp_path):
    for path in (table(""), tmp_path / "absent.csv"):
        with pytest.raises(DeckforgeError, match=path.name):
            read_monsters(path)


def test_a_picture_is_still_found_from_the_built_folder(table, tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "bob.png")
    monsters = read_monsters(table(f"{HEADER}Bob,Grr,20,Wave.,,,bob.png\n"))
    copy = tmp_path / "deck" / "monsters.csv"
    copy.parent.mkdir()
    copy.write_bytes(monsters_bytes(monsters, copy.parent))
    assert b",../bob.png" in copy.read_bytes()
    assert read_monsters(copy) == monsters


def test_reading_the_table_loads_no_heavy_library():
    script = (
        "import sys; from deckforge.snippsnapper.monsters import *; read_monsters(SHIPPED_MONSTERS);"
        "print(*{'pandas', 'reportlab', 'numpy', 'PIL'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""
    )
