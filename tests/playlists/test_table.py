import csv
import datetime
import io
import zipfile

import openpyxl
import pytest

from deckforge import workbooks
from deckforge.errors import DeckforgeError
from deckforge.songs.song import Status

ID = "A" * 22
LINK = f"https://open.spotify.com/track/{ID}"
WATERLOO = [("ABBA", "Waterloo", 1974)]
EXPORTIFY = "Track URI,Track Name,Artist Name(s),Release Date\n"


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "header",
    [
        "ARTIST;TITLE;YEAR;URL",
        "Artist;Tittel;Årstall;Lenke",
        "Künstler;Titel;Erscheinungsjahr;Link",
        "Artiest;Nummer;Jaar;Koppeling",
        "Artiste;Titre;Année;Lien",
        "Artista;Canción;Año;Enlace",
        "artist_name;song_title;release_year;spotify_url",
        "Artist(s):;Song *;Year (optional);Listen here",
    ],
)
def test_usual_headers_in_any_order(read, header):
    rows = [header.split(";"), ["ABBA", "Waterloo", "1974", LINK]]
    for step in (1, -1):
        [song] = read("\n".join(";".join(row[::step]) for row in rows).encode("cp1252")).songs
        assert (song.artist, song.title, song.year, song.url) == ("ABBA", "Waterloo", 1974, LINK)


@pytest.mark.parametrize(
    "content",
    [
        "Our party, 2024\n\nartist;title;year\n;;\nABBA;Waterloo;1974,0\n",
        "Songs\nartist,title,year\nABBA,Waterloo,1974.0\nartist,title,year\n",
        ",,,\n,artist,title,year\n,ABBA,Waterloo,04.03.1974\n",
        "Track,Name,Title,Band,Artist,Year\n1,Ann,Waterloo,,ABBA,1974\n",
        "artist,title,year,original year\nABBA,Waterloo,2001,1974\n",
        "artist,title,release date\nABBA,Waterloo,1974-03-04\n",
        "artist,title,year\nABBA,Waterloo,1974,Ann's favourite\n",
        "artist,title,year\nABBA,Waterloo,1974\nTotal,,1\n",
        "| Artist | Title | Year |\n|---|---|---|\n| ABBA | Waterloo | 1974 |\n",
        '"artist,title,year"\n"ABBA,""Waterloo"",1974"\n',
        "song,year\nABBA - Waterloo,1974\n",
        "Video title,Channel,Year\nABBA - Waterloo (Official Video),AbbaVEVO,1974\n",
        EXPORTIFY.replace("\n", ",Year\n") + f"spotify:track:{ID},Waterloo,ABBA,2008,1974\n",
    ],
)
def test_tables_as_people_make_them(facts, content):
    assert facts(content) == WATERLOO


def test_every_cell_is_text(facts):
    content = "artist,title\nNone,N/A\nnull,NaN\n007,1979\nTRUE,\n<b>x</b> &amp;,'39\nA &amp; B,'+1\n"
    assert [song[:2] for song in facts(content)] == [
        ("None", "N/A"),
        ("null", "NaN"),
        ("007", "1979"),
        ("TRUE", ""),
        ("<b>x</b> &amp;", "'39"),
        ("A & B", "+1"),
    ]


def test_faulty_rows_are_passed_on_with_their_place(read):
    playlist = read("artist,title,year,url\nA,a,,\n\nB,b,19999,hhttps://x\nC,c,the 80s,\n,,1980,\n")
    assert [(s.year, s.status, s.url, s.origin) for s in playlist.songs] == [
        (None, Status.UNKNOWN, "", "list.dat, row 2"),
        (19999, Status.GIVEN, "hhttps://x", "list.dat, row 4"),
        (None, Status.UNKNOWN, "", "list.dat, row 5"),
    ]
    assert 'row 5: "the 80s" is not a year' in playlist.notices[0]
    assert "row 6: this entry has no artist" in playlist.notices[1]


@pytest.mark.parametrize("header", ["artist,title", "artist,title,year", "artist,title,year,url,note"])
def test_an_unquoted_comma_never_shifts_a_row(read, header):
    with pytest.raises(DeckforgeError, match="row 2 does not fit the columns"):
        read(f"{header}\nEarth, Wind & Fire,September,1978\n")


def test_quotes_in_apples_unquoted_export_belong_to_the_name(facts):
    content = 'Name\tArtist\n"Heroes"\tA\nEat It\t"Weird Al" Yankovic\n'
    assert facts(content) == [("A", '"Heroes"', None), ('"Weird Al" Yankovic', "Eat It", None)]


def test_apples_year_is_the_albums_in_any_column_order(read):
    [song] = read("Year\tBit Rate\tComposer\tArtist\tName\n2008\t192\t\tABBA\tWaterloo\n").songs
    assert (song.year, song.album_year) == (None, 2008)


def test_exportify(read):
    playlist = read(
        EXPORTIFY
        + f'spotify:track:{ID},One,"A;B,C",1999\n'
        + f'spotify:track:{ID},Two,"Tyler\\, The Creator, 10,000 Maniacs",0000\n'
        + "spotify:local:My+Band:Tape:Three:200,,,30803\n"
        + f"spotify:episode:{ID},Chat,,2020\n"
        + f"spotify:track:{ID},,,\n"
    )
    assert [(s.artist, s.title, s.album_year, s.url) for s in playlist.songs] == [
        ("A, B, C", "One", 1999, LINK),
        ("Tyler, The Creator, 10,000 Maniacs", "Two", None, LINK),
        ("My Band", "Three", 1984, ""),
    ]
    assert 'row 5: "Chat" is a podcast episode' in playlist.notices[0]
    assert "row 6" in playlist.notices[1] and "removed from Spotify" in playlist.notices[1]


def test_exportify_in_every_language(read, shared):
    with (shared / "playlists" / "exportify_headers.tsv").open(encoding="utf-8") as file:
        keys, *headers = [row[1:] for row in csv.reader(file, delimiter="\t")]
    cells = {"track_uri": f"spotify:track:{ID}", "track_name": "Waterloo", "artist_names": "ABBA"}
    cells |= {"album_release_date": "2008-01-01", "isrc": "SEAYD7401010"}
    assert len(headers) == 12
    for header in headers:
        [song] = read(",".join(header) + "\n" + ",".join(cells.get(key, "other") for key in keys)).songs
        assert (song.artist, song.title, song.url, song.isrc) == ("ABBA", "Waterloo", LINK, "SEAYD7401010")
        assert (song.year, song.album_year) == (None, 2008)


@pytest.mark.parametrize("above", ["", "Playlist Id,Title,Visibility\nPLx,Party,Public\n\n"])
def test_takeout_ids_become_links(read, above):
    [song] = read(above + "Video Id,Time Added\n-bbbbbbbbbb ,2020-01-17 13:29:09 UTC\n").songs
    assert (song.artist, song.title, song.url) == ("", "", "https://music.youtube.com/watch?v=-bbbbbbbbbb")


def test_numbered_artist_columns_are_joined_in_order(facts):
    assert facts("Artist Name 3,Artist Name 2,Artist Name 1,Song Title\nC,B,A,x\n") == [
        ("A, B, C", "x", None)
    ]


def test_several_playlists_in_one_table(read):
    content = (
        "Track name,Artist name,Playlist name,Type\n"
        "a,A,Car,Playlist\nb,B,Party,Playlist\nKites,,Party,Artist\nc,C,Party,Playlist\n"
    )
    with pytest.raises(DeckforgeError, match="--choose NAME:\n  Car\n  Party"):
        read(content)
    playlist = read(content, choose=lambda names: names[1:])
    assert (playlist.name, [song.title for song in playlist.songs]) == ("Party", ["b", "c"])
    assert '"Kites" is an artist' in playlist.notices[0]


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("ABBA,Waterloo,1974\n", "artist,title,year"),
        ("7;Waterloo;ABBA;1974\n", "-,title,artist,year"),
        ("Wer;Was;Wann\nABBA;Waterloo;1974\n", "artist,title,year"),
        ("Wer;Was;Wann\nABBA;Waterloo;1974\n", "artist=wer, title=B, year=3"),
        ("artist,title,year,year\nABBA,Waterloo,2001,1974\n", "year=4"),
        ("artist,name,song,title,year\nABBA,Ann,Waterloo,Dr,1974\n", "title=song"),
    ],
)
def test_columns_settles_what_is_ambiguous(facts, content, columns):
    with pytest.raises(DeckforgeError, match="--columns"):
        facts(content)
    assert facts(content, columns=columns) == WATERLOO


@pytest.mark.parametrize("columns", ["year=", "album_year=year"])
def test_columns_can_distrust_a_year(facts, columns):
    assert facts("artist,title,year\nABBA,Waterloo,2008\n", columns=columns) == [("ABBA", "Waterloo", None)]


def test_a_column_that_may_be_years_is_pointed_out_but_not_used(read):
    playlist = read("artist,title,date\nABBA,Waterloo,2024-01-01\n")
    assert playlist.songs[0].year is None
    assert "--columns year=3" in playlist.notices[0]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("artist,tilte", 'does not know "tilte"'),
        ("title,title", "names title twice"),
        ("artist,title=2", "either an order or pairs"),
        ("year=Wann", r'no column "Wann".*artist \| title'),
        ("year=9", 'no column "9"'),
    ],
)
def test_wrong_columns(read, columns, message):
    with pytest.raises(DeckforgeError, match=message):
        read("artist,title\nA,B\n", columns=columns)


def test_a_workbook(facts):
    rows = [
        ["Party"],
        [],
        ["Title", "Artist", "Year"],
        [1979, "A", 1995.0],
        ["b", "B", datetime.date(1984, 5, 1)],
    ]
    content = workbook(Notes=[["Bring cake", "Friday"]], Songs=rows)
    assert facts(content) == [("A", "1979", 1995), ("B", "b", 1984)]
    assert facts(workbook(Songs=[["ABBA - Waterloo (1974)"]])) == WATERLOO


def test_sheets_of_songs_are_playlists(read):
    content = workbook(Car=[["artist", "title"], ["A", "a"]], Party=[["artist", "title"], ["B", "b"]])
    playlist = read(content, choose=lambda names: ["Party"])
    assert (playlist.name, [song.origin for song in playlist.songs]) == (
        "Party",
        ['list.dat, sheet "Party", row 2'],
    )


def test_a_workbook_is_measured_unpacked(read, monkeypatch):
    packed = io.BytesIO(workbook(Songs=[["artist", "title"], ["A", "a"]]))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/filler.xml", " " * 200_000)
    monkeypatch.setattr(workbooks, "MAX_BYTES", 100_000)
    with pytest.raises(DeckforgeError, match="the limit"):
        read(packed.getvalue())
