from pathlib import Path

import pytest

from deckforge.terminal_text import columns

TWO = "hitster --players Ann,Bo"
DECK = f"{TWO} --deck party"


def test_an_ordinary_turn_is_three_entries_without_a_deck(score):
    game = score(TWO, "1979|1990|2|1984|y")
    assert game.column("timeline") == [[1979, 1984], [1990]]
    assert (game.column("tokens"), game.standings["turn"], game.standings["dj"]) == ([3, 2], "Bo", "Ann")
    assert "Ann 2/10 3 tokens [1] 1979 [2] 1984 [3]" in game.text


def test_an_ordinary_turn_is_three_entries_with_a_deck(score, deck):
    game = score(DECK, "c2cc|D3DD|f4ff|2|y")
    assert (game.column("timeline"), game.column("tokens")) == ([[1979, 1984], [1990]], [3, 2])
    assert "Band3 – Tune3" in game.text


@pytest.mark.parametrize(
    ("players", "typed", "why"),
    [
        ("Ann,Bo", "1|bo 2|1984|n", "1984 is not before 1979: Bo steals the card."),
        ("Ann,Bo", "2|1950|n", "1950 is not after 1979: the card is out."),
        ("Ann,Bo", "2|b1|1984|n", "Bo loses a token: 1984 is not before 1979."),
        ("Ann,Bo", "ann 2|bo 1|1979 n", "right gap, but a player in a right gap cannot be robbed"),
        ("Ann:e,Bo", "2|1984|n", "but Ann did not name title, artist and year: the card is out."),
        ("Ann,Bo:pro", "1|hitster bo 2|1984|y|n", "Bo loses a token: right gap, but did not name title and"),
        ("Ann,Bo:pro", "1|bo 2|1984 n|y", "The token comes back"),
    ],
)
def test_every_verdict_says_why(score, players, typed, why):
    assert why in score(f"hitster --players {players}", f"1979|1990|{typed}").text


@pytest.mark.parametrize("calls", ["cy 3|bo 2", "cy 3, bo 2", "CY 3 b 2"])
def test_challengers_count_in_calling_order(score, calls):
    game = score("hitster --players Ann:pro,Bo,Cy", f"1979|2000|2000|buy ann 1990|1|{calls}|1990")
    assert game.column("timeline")[1:] == [[2000], [1990, 2000]]
    assert "Bo loses a token: right gap, but Cy called first." in game.text


def test_teams_with_numbers_or_several_members_can_be_named(score):
    game = score(
        "hitster", "Team 1, Team 2:pro, Åse & Кира:pro||1979|1990|2000|1|team 2 2|buy КИР 1950|buy t 2|1960"
    )
    assert game.column("tokens") == [2, 1, 2]
    assert game.column("timeline")[1:] == [[1960, 1990], [1950, 2000]]


@pytest.mark.parametrize(
    ("before", "typos"),
    [
        ("", ["79", "19799", "1079", "2999", "skip", "undo", "²²²²"]),
        ("1979|1990|", ["0", "3", "1984", "bo 1", "y", "buy", "buy zed", "buy ann", "undo 9", "9" * 5000]),
        ("1979|1990|1|", ["2", "skip", "end", "ann 2", "bo 1", "bo 9", "zed 2", "bo 2, bo 2", "y", "1084"]),
        ("1979|1990|1|1984|", ["1984", "maybe", "bo 2", "skip", "\x1b[2Jx"]),
    ],
)
def test_a_typo_gets_one_line_and_changes_nothing(score, before, typos):
    clean = score(f"{TWO} --save game", before.rstrip("|"))
    log = Path("game").read_bytes()
    for typo in typos:
        game = score("--save game", typo)
        asked = [at for at, line in enumerate(game.lines) if " > " in line]
        assert (len(asked), asked[1] - asked[0]) == (2, 2), typo
        assert (game.standings, Path("game").read_bytes()) == (clean.standings, log)
        assert "\x1b" not in game.text


def test_help_works_at_every_prompt(score, deck):
    typed = [
        "Ann,Bo:pro",
        "deck party",
        "",
        "C2CC",
        "D3DD",
        "buy bo",
        "H5HH",
        "F4FF",
        "2",
        "reveal",
        "y",
        "end",
    ]
    plain = score("hitster", "|".join(typed))
    helped = score("hitster", "|".join(f"help|{line}" for line in typed) + "|?")
    assert helped.standings["players"] == plain.standings["players"]
    assert helped.text.count("Type quit to leave.") == 3
    assert helped.text.count("take back the last entry;") == 10


def test_the_answer_stays_hidden_until_the_reveal(score, deck):
    typed = "C2CC|D3DD|F4FF|show|help|F4FF|oops|undo|F4FF|1|bo 2|show|buy ann F4FF|1983"
    for game in (score(f"{DECK} --save game", typed), score("--save game")):
        shown = (game.text + str(game.standings)).replace("reveal 1984 overrules", "")
        assert not any(secret in shown for secret in ("1984", "Band3", "Tune3"))
    assert "Band3 – Tune3 Wrong gap: 1984 is not before 1979." in score("--save game", "reveal").text


@pytest.mark.parametrize("scanned", ["https://www.deezer.com/track/3", "deckforge:F4FF"])
def test_a_scanner_types_the_link(score, deck, scanned):
    assert score(DECK, f"C2CC|D3DD|{scanned}|2|n").column("timeline")[0] == [1979, 1984]


@pytest.mark.parametrize("code", ["C2CC", "F4FF", "H5HH", "J6JJ"], ids=["dealt", "skipped", "bought", "lost"])
def test_a_played_card_is_refused(score, deck, code):
    game = score(
        "hitster --players Ann:pro,Bo --deck party", f"C2CC|D3DD|F4FF|skip|buy a H5HH|J6JJ|1|n|{code}"
    )
    assert f"Card {code} has been played already" in game.text
    assert game.standings["cards_left"] == 1


def test_the_deck_runs_out_after_its_printed_cards_even_if_some_were_typed_by_year(score, deck):
    game = score(DECK, "1979|1991|1990|M8MM|N9NN|F4FF|2|n|H5HH|2|n|J6JJ|1|n|K7KK|2|y")
    assert "no card from 1991" in game.text
    assert (game.standings["ending"], game.standings["winners"]) == ("deck-empty", ["Bo"])
    assert "Bo wins with 2 cards and the most tokens!" in game.text


def test_cards_from_another_deck_and_a_misprinted_year_can_be_played(score, deck):
    game = score(DECK, "other 1950|D3DD|other|2|1955|n|F4FF|2|reveal 1994|n")
    assert game.column("timeline") == [[1950, 1955], [1990, 1994]]
    assert game.standings["cards_left"] is None


def test_two_cards_with_one_code_are_refused(deckforge, deck):
    table = deck / "deck.csv"
    table.write_bytes(table.read_bytes().replace(b"D3DD", b"C2CC"))
    outcome = deckforge("score", *DECK.split())
    assert (outcome.code, "code C2CC to 2 songs" in outcome.err) == (1, True)


def test_coop_passes_the_dj_round_and_ends_with_the_tokens(score):
    game = score(f"{TWO} --coop --tokens 4 --endless", "1979|buy 1990|skip|3|2000|n|1|2001|n")
    assert game.text.index("Bo is the DJ") < game.text.index("Ann is the DJ")
    assert "(H16)" in game.text
    assert "The tokens have run out, with 3 cards on the timeline." in game.text


def test_without_flags_it_asks(score):
    game = score(
        "", "what|h|Ann,ann|Ann:boss,Bo|Ann, Bo|endless|coop|tokens 9|tokens 3|target 2|deck no||1979|2|1984"
    )
    assert (game.standings["winners"], game.column("tokens")) == (["the team"], [3])


@pytest.mark.parametrize(
    "flags",
    [
        "--players Ann",
        "--players ,",
        "--players Ann,ANN",
        "--players 1,2",
        "--players Ann:boss,Bo",
        "--players Ann:pro,Bo --coop",
        "--target 1",
        "--endless",
        "--coop --tokens 6",
        "--coop --endless --target 5",
    ],
)
def test_wrong_usage_exits_2_and_saves_nothing(deckforge, private_home, flags):
    outcome = deckforge("score", "hitster", *flags.split())
    assert (outcome.code, outcome.out, list(private_home.iterdir())) == (2, "", [])


def test_long_timelines_and_wide_names_fit_80_columns(deckforge):
    turns = "".join(f"1\n{1950 - n}\nn\n" for n in range(30))
    for names in ("Ann,Bo", f"{'稻香' * 7},{'Wolfeschlegelstein' + 'x' * 12}"):
        outcome = deckforge(
            "score", "hitster", "--players", names, "--target", 16, stdin=f"1979\n1990\nhelp\n{turns}"
        )
        assert "wins with 16 cards" in outcome.out
        lines = outcome.out.partition("Saved in")[0].splitlines()  # a path stays whole
        assert max(columns(line.partition(" > ")[0]) for line in lines) < 80
