import openpyxl
import pytest

from deckforge.deck_score.sources import MonsterTable, SongYears, read_source
from deckforge.errors import DeckforgeError
from deckforge.snippsnapper.monsters import monsters_bytes
from deckforge.songs.deck_file import Deck, deck_bytes
from deckforge.songs.song import Song
from tests.snippsnapper.layouts import herd

SONGS = [
    Song("Ann", "One", 1971, "https://example.org/1.mp3", code="AA2A"),
    Song("Bo", "Two", 1982, "https://example.org/2.mp3", code="BB3B"),
    Song("Cy", "No link", 1993, code="CC4C"),
    Song("Di", "Left out", 2004, "https://example.org/4.mp3", code="DD5D", left_out="--limit 2"),
]
DECK = deck_bytes(Deck("Party", SONGS))
MONSTERS = monsters_bytes(herd(["left starts"]))


@pytest.fixture
def read(tmp_path):
    def write_and_read(content, name="table.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_source(str(tmp_path / name), **options)

    return write_and_read


def test_a_built_folder_is_scored_by_the_cards_that_it_prints(read, tmp_path):
    deck = read(DECK, "deck.csv")
    assert deck == read_source(str(tmp_path))
    assert (deck.name, deck.years) == ("Party", [1971, 1982])
    assert "Cy – No link (deck.csv, row 4)" in deck.notices[0]


def test_a_deck_without_links_is_scored_by_its_years(read):
    deck = read(deck_bytes(Deck("Party", SONGS[2:])))
    assert deck.years == [1993]
    assert "No song has a card yet" in deck.notices[0]


def test_a_built_folder_of_monsters(read, tmp_path):
    assert (
        read(MONSTERS, "monsters.csv").monsters
        == read_source(str(tmp_path)).monsters
        == herd(["left starts"])
    )


def test_content_decides_and_not_the_name(read):
    assert isinstance(read(MONSTERS, "deck.csv"), MonsterTable)
    assert isinstance(read(DECK, "monsters.csv"), SongYears)
    assert read("name,artist,points,year\nThe Line,Consequence,5,1999\n", "monsters.csv").years == [1999]


def test_monsters_in_utf16_with_semicolons_or_in_a_workbook(read, tmp_path):
    rows = [["Name", "Line", "Points", "Consequence"], ["Blåbær", "Grr", 25, "Hop."]]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "own.xlsx")
    table = read("\n".join(";".join(map(str, row)) for row in rows).encode("utf-16"))
    assert table.monsters == read_source(str(tmp_path / "own.xlsx")).monsters
    assert (table.monsters[0].name, table.monsters[0].points) == ("Blåbær", 25)
    assert "No monster has an effect" in table.notices[0]


def test_an_effect_that_breaks_s17_is_played_with_a_notice(read):
    (notice,) = read(monsters_bytes(herd(["left starts", "you discard all cards"], 2))).notices
    assert "row 3" in notice
    assert "S17" in notice


def test_a_playlist_loses_its_repeats_and_impossible_years_with_a_word(read):
    deck = read(
        "artist,title,year\nAnn,One,\nANN,One - Remastered,1971\nBo,Two,19999\nCy,Three,\nDi,Four,1984\n"
    )
    assert deck.years == [1971, 1984]
    assert "Bo – Two (table.csv, row 4); Cy – Three" in deck.notices[0]
    assert "Repeats are counted once: Ann – One" in deck.notices[1]


def test_album_years_stand_in_with_a_warning(read):
    deck = read("Track Name,Artist Name(s),Album Release Date\nOne,Ann,2011-05-01\n")
    assert deck.years == [2011]
    assert "often too late" in deck.notices[0]


def test_columns_can_be_named(read):
    assert read("x,y,z\n1971,Ann,One\n", columns="year=x,artist=y,title=z").years == [1971]


def test_starter_is_the_shipped_playlist_unless_a_built_folder_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "starter").mkdir()
    assert len(read_source("starter").years) > 100
    (tmp_path / "starter" / "deck.csv").write_bytes(DECK)
    assert read_source("starter").years == [1971, 1982]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Ann - One\nBo - Two\n", "No song in table has a year"),
        ("", "holds no songs"),
        ("%PDF-1.4\n", "Name the built folder"),
        ("name,line,point,consequence\nGrub,Grr,5,Hop\n", "No column points"),
        ("name,line,points,consequence,effect\nGrub,Grr,5,Hop,you dance\n", "row 2, column effect"),
    ],
)
def test_a_file_that_cannot_be_scored_says_why(read, content, message):
    with pytest.raises(DeckforgeError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "path is empty"),
        ("missing.csv", "There is no file"),
        ("x" * 5000, "Cannot read"),
        (".", "has no deck.csv or monsters.csv"),
        ("https://example.org/playlist", "Build the deck first"),
    ],
    ids=["empty", "missing", "too long", "empty folder", "link"],
)
def test_a_path_that_cannot_be_scored_says_why(source, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(DeckforgeError, match=message):
        read_source(source)


def test_a_folder_with_both_games_is_not_guessed_at(tmp_path):
    (tmp_path / "deck.csv").write_bytes(DECK)
    (tmp_path / "monsters.csv").write_bytes(MONSTERS)
    with pytest.raises(DeckforgeError, match="both games"):
        read_source(str(tmp_path))
