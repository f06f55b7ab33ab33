import pytest

FOUR = "snippsnapper --players Ann,Bo,Cy,Di"
ANN_WINS = "50/0|0/1|0/2|0/3"


@pytest.fixture
def monsters(tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own/monsters.csv").write_text(
        "name,line,points,consequence,picture\n"
        "Odd Sock Otto,Boo,20,Sing,gone.png\nOdd Job,Boo,35,Sing,\n"
        '"Fred, Jr.",Boo,20,Sing,\nTrøll,Boo,5,Sing,\n',
        encoding="utf-8",
    )
    return f"{FOUR} --deck own"


def test_the_sum_is_worked_out_and_the_players_ranked(score):
    game = score(FOUR, "20+35+10|3|15|0|0|4|20, 15 / 2")
    assert "Ann: 20 + 35 + 10 - (3 cards x 10) = 35" in game.text
    assert "1. Ann 65 3 35 2. Bo 15 0 15 2. Di 35 2 15 4. Cy 0 4 -40 Ann wins with 35 points!" in game.text
    assert (game.standings["over"], game.column("points")) == (True, [35, 15, -40, 15])


@pytest.mark.parametrize(
    ("players", "told"),
    [
        (
            4,
            "Take out purple, which leaves 4 colours. Shuffle in the 5 power cards. Deal all 109 cards",
        ),
        (
            6,
            "Use all 5 colours. Shuffle in the 5 power cards. Deal all 135 cards: 22 each, and 3 players get",
        ),
        (9, "135 cards: 15 each."),
    ],
)
def test_set_up_tells_the_colours_and_the_cards_each(score, players, told):
    assert told in score(f"snippsnapper --players {','.join('ABCDEFGHI'[:players])}").text


def test_a_tournament_shows_its_table_and_crowns_a_champion_early(score):
    game = score(f"{FOUR} --best-of 3", f"{ANN_WINS}|{ANN_WINS}|{ANN_WINS}")
    assert "wins #1 #2 total Ann 2 50 50 100 Bo 0 -10 -10 -20" in game.text
    assert "Ann is the Snippsnapper Champion, with 2 wins that nobody can catch!" in game.text
    assert len(game.standings["games"]) == 2


@pytest.mark.parametrize(
    ("before", "typed", "why"),
    [
        ("5/1|5/1|5/1", "5/1", "Nobody has 0 cards"),
        ("5/0", "5/0", "Ann has 0 cards too"),
        ("5/100", "5/9", "the deck has 109"),
        ("5/1", "0/0", "keeps the last monster"),
        ("5/1", "20+35 3", "is not points"),
        ("5/1", "2035", "No monster is worth 2035"),
        ("5/1", "+", "is not points"),
        ("5/1", "/3", "is not points"),
        ("5", "-3", "not a number of cards"),
    ],
)
def test_the_impossible_is_questioned_and_changes_nothing(score, tmp_path, before, typed, why):
    score(f"{FOUR} --save game", before)
    log = (tmp_path / "game").read_bytes()
    assert why in score("--save game", typed).text
    assert (tmp_path / "game").read_bytes() == log


def test_fix_mends_an_earlier_player_without_retyping_the_rest(score):
    game = score(FOUR, "10/1|20/2|30/3|40|4|fix b|20/0|4")
    assert game.column("points") == [0, 20, 0, 0]


def test_fix_reopens_a_finished_game(score):
    game = score(FOUR, f"{ANN_WINS}|fix di|90/3")
    assert (game.standings["winners"], len(game.standings["games"])) == (["Di"], 1)


def test_with_a_deck_monsters_go_by_shortened_name_or_points(score, monsters):
    game = score(monsters, "odd|OTTO + troll|0|fred, jr.|1|35/1|0/1")
    assert "could be Odd Sock Otto or Odd Job" in game.text
    assert game.column("points") == [25, 10, 25, -10]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("otto/1|sock", "Odd Sock Otto is counted twice"),
        ("otto+otto", "Odd Sock Otto is counted twice"),
        ("job/1|35", "2 monsters worth 35, but the deck has 1"),
        ("36", "No monster in this deck is worth 36"),
        ("nessie", 'No monster is called "nessie"'),
    ],
)
def test_with_a_deck_no_monster_is_caught_twice_or_made_up(score, monsters, typed, why):
    assert why in score(monsters, typed).text


def test_a_game_resumes_without_its_monsters_file(score, monsters, tmp_path):
    score(monsters, "otto/0")
    (tmp_path / "own/monsters.csv").unlink()
    assert score("", "|job/1|0/1|0/1").standings["winners"] == ["Bo"]


def test_without_flags_it_asks(score):
    game = score("", f"s|Ann, Bo|help|Ann Bo Cy Di|4|5|{ANN_WINS}")
    assert (game.standings["best_of"], game.column("wins")) == (5, [1, 0, 0, 0])


@pytest.mark.parametrize(
    "flags", ["--players A,B,C", f"--players {','.join('ABCDEFGHIJKLM')}", "--best-of 4"]
)
def test_wrong_usage_exits_2(deckforge, flags):
    assert deckforge("score", "snippsnapper", *flags.split()).code == 2
