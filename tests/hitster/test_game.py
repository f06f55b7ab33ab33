"""One test or more for each rule in docs/rules.md. Gaps count from 0 here."""

import copy

import pytest

from deckforge.hitster.game import Ending, Game, Phase
from deckforge.hitster.moves import Buy, Challenge, Deal, Draw, MixIn, Named, Place, Reveal, RunOut, Skip
from deckforge.hitster.rules import Level, Player, Setup
from deckforge.illegal_move import IllegalMove

ORIGINAL, PRO, EXPERT = Level


def start(*levels, timeline=(1980,), tokens=None, **setup):
    """A dealt game in which the first player, who is on turn, holds `timeline`."""
    game = Game(Setup(tuple(Player(f"P{n}", level) for n, level in enumerate(levels)), **setup))
    play(game, *(Deal(2000) for _ in levels))
    game.timelines[0] = list(timeline)
    game.tokens = list(tokens or game.tokens)
    return game


def play(game, *moves):
    for move in moves:
        game.apply(move)


def turn(game, gap, year, *challenges, named=()):
    play(game, Draw(), Place(gap), *(Challenge(*call) for call in challenges), Reveal(year))
    while game.phase is Phase.NAMING:
        game.apply(Named(game.judged in named))


def refused(game, move, why):
    before = copy.deepcopy(vars(game))
    with pytest.raises(IllegalMove, match=why):
        game.apply(move)
    assert vars(game) == before


def test_h2_h11_each_starts_with_one_card_and_the_tokens_of_their_own_level():
    game = Game(Setup((Player("A"), Player("B", PRO), Player("C & D", EXPERT))))
    refused(game, Draw(), "First deal")
    play(game, Deal(1970), Deal(1980), Deal(1990))
    assert game.timelines == [[1970], [1980], [1990]]
    assert game.tokens == [2, 5, 3]
    refused(game, Deal(2000), "Not now")


def test_h3_the_dj_rotates_and_the_player_on_their_left_plays():
    game, seen = start(ORIGINAL, ORIGINAL, ORIGINAL), []
    for _ in range(4):
        seen.append((game.dj, game.active))
        turn(game, 0, 2020)
    assert seen == [(2, 0), (0, 1), (1, 2), (2, 0)]


def test_h4_a_card_goes_before_between_or_after():
    game = start(ORIGINAL, ORIGINAL, timeline=(1970, 1990))
    game.apply(Draw())
    assert [move.gap for move in game.legal_moves() if isinstance(move, Place)] == [0, 1, 2]
    refused(game, Place(3), "1 to 3")
    refused(game, Place(-1), "1 to 3")


@pytest.mark.parametrize(
    ("year", "right"), [(1960, {0}), (1970, {0, 1}), (1980, {1}), (1990, {1, 2, 3}), (1991, {3})]
)
@pytest.mark.parametrize("gap", range(4))
def test_h5_a_right_card_is_kept_and_equal_years_lie_in_any_order(year, right, gap):
    game = start(ORIGINAL, ORIGINAL, timeline=(1970, 1990, 1990))
    turn(game, gap, year)
    assert game.timelines[0] == sorted([1970, 1990, 1990] + [year] * (gap in right))
    assert game.discarded == (gap not in right)


def test_h6_h13_ten_cards_win_and_the_starting_card_is_one_of_them():
    game = start(ORIGINAL, ORIGINAL)
    for kept in range(1, 10):
        assert game.phase is not Phase.OVER
        turn(game, kept, 1980 + kept)
        if kept < 9:
            turn(game, 0, 2020)
    assert (game.winners, game.ending, game.legal_moves()) == ((0,), Ending.TARGET, [])
    refused(game, Draw(), "over")


def test_h7_a_skip_costs_a_token_and_the_turn_goes_on():
    game = start(ORIGINAL, ORIGINAL)
    play(game, Draw(), Skip(), Draw(), Skip(), Draw())
    assert (game.tokens, game.active, game.discarded) == ([0, 2], 0, 2)
    refused(game, Skip(), "has none")


def test_h7_no_skip_after_placing_or_on_the_last_card():
    game = start(ORIGINAL, ORIGINAL, deck_size=3)
    game.apply(Draw())
    refused(game, Skip(), "last card")
    game.apply(Place(0))
    refused(game, Skip(), "Too late")


def test_h8_a_right_challenger_takes_the_card_into_their_own_timeline():
    game = start(ORIGINAL, ORIGINAL, ORIGINAL, timeline=(1970, 1990))
    turn(game, 0, 2010, (1, 1), (2, 2))
    assert game.timelines == [[1970, 1990], [2000], [2000, 2010]]
    assert game.tokens == [2, 1, 1]


def test_h8_who_may_challenge_where_and_when():
    game = start(ORIGINAL, ORIGINAL, ORIGINAL, ORIGINAL, timeline=(1970, 1990), tokens=(2, 2, 2, 0))
    game.apply(Draw())
    refused(game, Challenge(1, 1), "First place")
    play(game, Place(0), Challenge(1, 1))
    refused(game, Challenge(0, 2), "opponent")
    refused(game, Challenge(1, 2), "already")
    refused(game, Challenge(2, 0), "Free: 3")
    refused(game, Challenge(2, 1), "Free: 3")
    refused(game, Challenge(2, 3), "no gap 4")
    refused(game, Challenge(3, 2), "has none")
    refused(game, Challenge(-1, 2), "no such player")
    game.apply(Reveal(1999))
    refused(game, Challenge(2, 2), "Too late")


@pytest.mark.parametrize("moves_made", range(4))
def test_h9_three_tokens_buy_a_card_at_any_time(moves_made):
    game = start(ORIGINAL, PRO)
    play(game, *[Draw(), Place(0), Reveal(1950)][:moves_made], Buy(1, 1999))
    assert (game.timelines[1], game.tokens, game.active) == ([1999, 2000], [2, 2], 0)
    refused(game, Buy(1, 1998), "has 2")


def test_h9_a_card_bought_after_placing_moves_nobodys_guess():
    game = start(ORIGINAL, ORIGINAL, tokens=(3, 2))
    play(game, Draw(), Place(1), Buy(0, 1950), Challenge(1, 0), Reveal(1960), Named(False))
    assert game.timelines == [[1950, 1980], [1960, 2000]]


def test_h9_a_purchase_cannot_overtake_a_card_that_is_already_turned():
    game = start(PRO, PRO, target=2)
    play(game, Draw(), Place(1), Reveal(1990))
    refused(game, Buy(1, 1950), "First say")
    game.apply(Named(True))
    assert game.winners == (0,)


@pytest.mark.parametrize(("before", "gap", "after"), [(2, 1, 3), (2, 0, 3), (4, 0, 5), (5, 1, 5)])
def test_h10_naming_earns_a_token_even_in_a_wrong_gap_up_to_five(before, gap, after):
    game = start(ORIGINAL, ORIGINAL, tokens=(before, 2))
    turn(game, gap, 1990, named=[0])
    assert game.tokens == [after, 2]


def test_h10_a_challenger_earns_nothing():
    game = start(ORIGINAL, ORIGINAL)
    turn(game, 0, 1990, (1, 1), named=[1])
    assert game.tokens == [2, 1]


@pytest.mark.parametrize("level", [PRO, EXPERT])
def test_h11_higher_levels_earn_nothing_and_get_the_token_back_only_after_a_steal(level):
    game = start(level, level, tokens=(3, 3))
    turn(game, 1, 1990, named=[0])
    assert (game.timelines[0], game.tokens) == ([1980, 1990], [3, 3])
    turn(game, 0, 2010, (0, 1), named=[0])
    assert (game.timelines[0], game.tokens) == ([1980, 1990, 2010], [3, 3])
    turn(game, 0, 2020, (1, 3))
    assert (game.timelines[1], game.tokens) == ([2000], [3, 2])


def test_h12_coop_loses_a_token_with_each_wrong_card_until_none_is_left():
    game = start(ORIGINAL, coop=True)
    for left in (4, 3, 2, 1, 0):
        assert game.phase is not Phase.OVER
        turn(game, 0, 1990)
        assert game.tokens == [left]
    assert (game.ending, game.winners, game.timelines) == (Ending.NO_TOKENS, (), [[1980]])


@pytest.mark.parametrize("tokens", [1, 5])
def test_h12_naming_a_misplaced_song_pays_for_the_mistake(tokens):
    game = start(ORIGINAL, coop=True, coop_tokens=tokens)
    turn(game, 0, 1990, named=[0])
    assert (game.tokens, game.phase) == ([tokens], Phase.DRAW)


@pytest.mark.parametrize(("target", "cards", "winners"), [(10, 10, (0,)), (None, 15, ())])
def test_h12_coop_ends_at_ten_cards_or_goes_on_without_a_target(target, cards, winners):
    game = start(ORIGINAL, coop=True, target=target, deck_size=15)
    while game.phase is not Phase.OVER:
        turn(game, 0, 1980)
    assert (len(game.timelines[0]), game.winners) == (cards, winners)


def test_h13_a_bought_or_stolen_card_can_win():
    bought, stolen = start(ORIGINAL, PRO, target=2), start(ORIGINAL, ORIGINAL, target=2)
    play(bought, Draw(), Place(0), Buy(1, 1950))
    turn(stolen, 0, 1990, (1, 1))
    assert bought.winners == stolen.winners == (1,)


def test_h14_a_player_in_a_right_gap_cannot_be_robbed():
    game = start(ORIGINAL, ORIGINAL)
    turn(game, 0, 1980, (1, 1))
    assert (game.timelines, game.tokens) == ([[1980, 1980], [2000]], [2, 1])


@pytest.mark.parametrize(
    ("first_caller", "named", "taker"), [(ORIGINAL, [], 2), (PRO, [2], 2), (PRO, [], 1), (EXPERT, [], 1)]
)
def test_h14_the_earlier_caller_who_meets_their_level_takes_the_card(first_caller, named, taker):
    game = start(ORIGINAL, ORIGINAL, first_caller, timeline=(1970, 1990))
    turn(game, 0, 1990, (2, 2), (1, 1), named=named)
    assert [player for player, years in enumerate(game.timelines) if years == [1990, 2000]] == [taker]


@pytest.mark.parametrize("level", [PRO, EXPERT])
def test_h15_a_right_gap_without_the_naming_loses_the_card_to_nobody(level):
    game = start(level, ORIGINAL)
    turn(game, 0, 1980, (1, 1))
    assert (game.timelines, game.discarded) == ([[1980], [2000]], 1)


def test_h16_coop_keeps_its_last_token_unless_the_purchase_wins():
    game = start(ORIGINAL, coop=True, coop_tokens=1)
    game.apply(Draw())
    refused(game, Skip(), "H16")
    refused(start(ORIGINAL, coop=True, coop_tokens=3), Buy(0, 1950), "H16")
    game = start(ORIGINAL, coop=True, coop_tokens=3, target=2)
    game.apply(Buy(0, 1950))
    assert (game.winners, game.tokens) == ((0,), [0])


@pytest.mark.parametrize(
    ("gap", "tokens", "winners"), [(1, (0, 5, 5), (0,)), (0, (1, 3, 2), (1,)), (0, (3, 1, 3), (0, 2))]
)
def test_h17_an_empty_deck_is_decided_by_cards_then_tokens_then_shared(gap, tokens, winners):
    game = start(ORIGINAL, ORIGINAL, ORIGINAL, tokens=tokens, deck_size=4)
    turn(game, gap, 1990)
    assert (game.ending, game.winners) == (Ending.DECK_EMPTY, winners)


def test_h17_the_card_in_play_is_settled_after_the_last_one_is_bought():
    game = start(PRO, PRO, deck_size=4)
    play(game, Draw(), Buy(1, 1950))
    refused(game, Buy(0, 1960), "empty")
    play(game, Place(1), Reveal(1990), Named(True))
    assert (game.ending, game.winners) == (Ending.DECK_EMPTY, (0,))


def test_h17_a_pile_of_unknown_size_runs_out_when_the_table_says_so():
    game = start(ORIGINAL, ORIGINAL, deck_size=3)
    game.apply(MixIn())
    turn(game, 1, 1990)
    assert game.phase is Phase.DRAW
    game.apply(RunOut())
    assert game.winners == (0,)


def test_no_card_is_played_twice():
    game = Game(Setup((Player("A", PRO), Player("B"))))
    game.apply(Deal(1970, "A"))
    refused(game, Deal(1970, "A"), "played already")
    play(game, Deal(1980, "B"), Draw("C"), Skip(), Buy(0, 1990, "D"))
    for code in "ABCD":
        refused(game, Draw(code), "played already")


@pytest.mark.parametrize(
    ("levels", "setup"),
    [
        ([ORIGINAL], {}),
        ([PRO], {"coop": True}),
        ([ORIGINAL] * 2, {"coop": True}),
        ([ORIGINAL], {"coop": True, "coop_tokens": 0}),
        ([ORIGINAL], {"coop": True, "coop_tokens": 6}),
        ([ORIGINAL] * 2, {"target": None}),
        ([ORIGINAL] * 2, {"target": 1}),
        ([ORIGINAL] * 2, {"deck_size": 2}),
    ],
)
def test_a_game_that_cannot_be_played_is_not_set_up(levels, setup):
    with pytest.raises(IllegalMove):
        Setup(tuple(Player("P", level) for level in levels), **setup)
