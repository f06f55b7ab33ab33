from pathlib import Path

from tests.printed_deck import songs, write_playlist

TABLE = Path("deck/monsters.csv")
OWN = "name,line,points,consequence\nGloop,Blub!,10,Everyone claps.\n"


def build(deckforge, *flags):
    outcome = deckforge("build", "snippsnapper", "--out", "deck", "--players", "4", *flags)
    assert outcome.code == 0, outcome.err
    return outcome


def test_edits_to_the_folders_table_are_printed_and_never_overwritten(deckforge):
    build(deckforge)
    edited = TABLE.read_bytes().replace(b"Odd Sock Otto", b"Odd Sock Olga")
    TABLE.write_bytes(edited)
    assert "1 card on" in build(deckforge, "--only-changed").out
    assert TABLE.read_bytes() == edited

    Path("own.csv").write_text(OWN)
    assert "monsters-edited-1.csv" in build(deckforge, "--monsters", "own.csv").err
    assert Path("deck/monsters-edited-1.csv").read_bytes() == edited
    assert b"Gloop" in TABLE.read_bytes()


def test_the_data_checks_run_in_the_build(deckforge):
    Path("own.csv").write_text(OWN + "Gloop,Blub again!,15,Everyone hums.\n")
    outcome = deckforge("build", "snippsnapper", "--monsters", "own.csv")
    assert outcome.code == 1
    assert "row 3" in outcome.err


def test_one_game_does_not_overwrite_the_other(deckforge):
    deckforge("build", "hitster", "--playlist", write_playlist(songs(1)), "--out", "deck")
    before = Path("deck/cards.pdf").read_bytes()
    assert "holds a Hitster deck" in deckforge("build", "snippsnapper", "--out", "deck").err
    assert Path("deck/cards.pdf").read_bytes() == before
