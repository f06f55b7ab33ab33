"""What the user does to deck.csv survives the next build."""

from pathlib import Path

import pytest

from tests.printed_deck import answers, deck_rows, edit, link, row_of, save_rows, songs, write_playlist

BOTH_WAYS = pytest.mark.parametrize("playlist", ["party.csv", "deck/deck.csv"])
AWKWARD = [
    "+1",
    "1979",
    "4/3/1943",
    "=1+1",
    "@home",
    "-",
    "TRUE",
    "'Round Midnight",
    "'39",
    "稻香",
    "Wehikuł Czasu",
]


def codes():
    return {row["url"]: row["code"] for row in deck_rows()}


@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("utf-8-sig", ","), ("utf-8", ";"), ("cp1252", ";"), ("utf-16", "\t")]
)
@BOTH_WAYS
def test_a_spreadsheets_save_changes_no_card(build, encoding, delimiter, playlist):
    build(write_playlist([("Beyoncé", title, 1980, link(title)) for title in AWKWARD]))
    pdf, table = Path("deck/cards.pdf").read_bytes(), Path("deck/deck.csv").read_bytes()
    assert all(title in answers()[link(title)] for title in AWKWARD)
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in deck_rows() for cell in row.values())
    save_rows(deck_rows(), encoding=encoding, delimiter=delimiter)
    build(playlist)
    assert (Path("deck/cards.pdf").read_bytes(), Path("deck/deck.csv").read_bytes()) == (pdf, table)


@BOTH_WAYS
def test_corrections_and_codes_outlast_many_builds(build, playlist):
    build(write_playlist(songs(6)))
    before = {row["code"] for row in deck_rows()}
    edit("Tune 000", year="1999")
    edit("Tune 001", title="Its Real Name - Live", artist="Someone Else")
    edit("Tune 002", url=link("better") + "?si=me")
    edit("Tune 003", left_out="too rude")
    edit("Tune 004", remark="Gran's favourite")
    for source in (playlist, "party.csv", "deck/deck.csv", "party.csv"):
        build(source)
        printed = answers()
        assert "1999" in printed[link(0)]
        assert "Someone Else" in printed[link(1)]
        assert "Its Real Name - Live" in printed[link(1)]
        assert set(printed) == {link(0), link(1), link("better"), link(4), link(5)}
        assert row_of("Tune 004")["remark"] == "Gran's favourite"
        assert {row["code"] for row in deck_rows()} == before


def test_changes_to_the_playlist_arrive_and_codes_stay(build):
    rows = songs(5)
    build(write_playlist(rows))
    before = codes()
    rows[1] = ("Band 001", "Tune 001", 2001, link(1))
    rows[2] = ("Band 002", "A mended title", *rows[2][2:])
    build(write_playlist([("New", "Song", 1970, link("new")), *reversed(rows[1:])]))
    assert before.items() < codes().items()
    assert "2001" in answers()[link(1)]
    assert "A mended title" in answers()[link(2)]
    assert link(0) not in answers()
    assert row_of("Tune 000")["left_out"] == "no longer in the playlist"
    build(write_playlist(rows))
    assert link(0) in answers()


@BOTH_WAYS
def test_a_deleted_row_stays_out(build, playlist):
    build(write_playlist(songs(3)))
    save_rows(deck_rows()[1:])
    for source in (playlist, "party.csv", "party.csv"):
        build(source)
        assert set(answers()) == {link(1), link(2)}
    edit("Tune 000", left_out="")
    build()
    assert len(answers()) == 3


@BOTH_WAYS
def test_rows_that_the_user_types_or_copies_become_cards(build, playlist):
    build(write_playlist(songs(2)))
    rows = deck_rows()
    typed = {"artist": "Typed", "title": "By hand", "year": "1971", "url": link("typed")}
    copied = rows[0] | {"title": "A copy", "year": "1972", "url": link("copied")}
    save_rows([copied, *rows, typed])
    for source in (playlist, "party.csv", "deck/deck.csv"):
        build(source)
        assert set(answers()) == {link(0), link(1), link("typed"), link("copied")}
        assert len(set(codes().values())) == 4
        assert codes()[link(0)] == rows[0]["code"]


@BOTH_WAYS
def test_a_filled_in_year_is_the_users_word(build, playlist):
    build(write_playlist([*songs(1), ("Band", "Undated", "", link("u"))]))
    edit("Undated", year="1984.0")
    build(playlist)
    assert (row_of("Undated")["year"], row_of("Undated")["status"]) == ("1984", "given")
    assert "1984" in answers()[link("u")]


@BOTH_WAYS
def test_a_mistyped_year_is_named_and_left_for_the_user_to_mend(build, playlist):
    build(write_playlist(songs(2)))
    edit("Tune 001", year="198o")
    assert '"198o" is not a year' in build(playlist).out
    assert row_of("Tune 001")["year"] == "198o"
    assert set(answers()) == {link(0)}


def test_a_row_edited_into_another_song_is_printed_once(build):
    build(write_playlist(songs(3)))
    edit("Tune 001", artist="Band 000", title="tune 000")
    assert "the same song as" in build("deck/deck.csv").out
    assert (len(answers()), len(deck_rows())) == (2, 3)


def test_the_decks_name_is_kept(build):
    build(write_playlist(songs(2)), "--name", "Summer")
    build()
    assert "Summer" in answers()[link(0)]


def test_a_copy_of_the_deck_file_builds_the_same_cards_elsewhere(build, deckforge):
    build(write_playlist(songs(4)))
    Path("mailed.csv").write_bytes(Path("deck/deck.csv").read_bytes())
    assert deckforge("build", "hitster", "--playlist", "mailed.csv").code == 0
    assert Path("output/party/cards.pdf").read_bytes() == Path("deck/cards.pdf").read_bytes()


@pytest.mark.parametrize(
    ("name", "old", "new"), [("deck.csv", "v1/", "v2/"), ("build.json", '"format": 1', '"format": 2')]
)
def test_a_newer_format_is_refused_and_left_alone(build, name, old, new):
    build(write_playlist(songs(2)))
    path = Path("deck", name)
    newer = path.read_bytes().replace(old.encode(), new.encode())
    path.write_bytes(newer)
    assert "newer deckforge" in build(code=1).err
    assert path.read_bytes() == newer
