"""The 54 monsters: their words are read as a player would, and compared with what the simulation plays."""

import re
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import combinations

import pytest

from deckforge.snippsnapper.effects import Action, Who, can_take_last_card, parse_effect
from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS, read_monsters

MONSTERS = read_monsters(SHIPPED_MONSTERS)
each_monster = pytest.mark.parametrize("monster", MONSTERS, ids=lambda monster: monster.name)

ACTIONS = {
    Action.GIVE: r"\bgives?\b|\btake the .* from any other player",
    Action.DISCARD: r"\b(puts?|beam)\b.* (on it|(on|to) the played pile|under the monster pile)",
    Action.DRAW: r"\b(takes?|dig up) \d [^.]*from the (top of the monster|played) pile",
    Action.SWAP: r"\bswap (?!your whole hand)",
    Action.SWAP_HANDS: r"\bswap your whole hand",
    Action.PASS: r"\bpasses \d",
    Action.PASS_HANDS: r"\bpasses their whole hand",
    Action.REDEAL: r"\bdeal them all",
    Action.START: r"\bstarts\b",
    Action.SIT_OUT: r"\bsit out\b",
}
PLAYERS = {
    Who.LEFT: r"(your|the) left",
    Who.RIGHT: r"(your|the) right",
    Who.OPPOSITE: "opposite",
    Who.CHOSEN: "any other player",
    Who.ANYONE: "next birthday|first to move",
    Who.STARTER: "whoever began",
    Who.YOUNGEST: "youngest",
    Who.OLDEST: "oldest",
    Who.MOST_CARDS: "most playing cards",
    Who.FEWEST_CARDS: "fewest playing cards",
    Who.MOST_BATTLE_CARDS: "most battle cards",
    Who.FEWEST_BATTLE_CARDS: r"fewest(?! playing)",
    Who.EVERYONE: r"everyone(’s playing| puts| passes)",
    Who.OTHERS: "everyone else",
}
QUALITIES = {"highest", "lowest", "red", "yellow", "green", "blue", "purple", "odd", "even", "power"}
MAY_TIE = set(PLAYERS) - {Who.LEFT, Who.RIGHT, Who.CHOSEN, Who.STARTER, Who.EVERYONE, Who.OTHERS}


def as_worded(monster):
    text = monster.consequence.lower()
    return {
        "actions": {action for action, words in ACTIONS.items() if re.search(words, text)},
        "players": {who for who, words in PLAYERS.items() if re.search(words, text)},
        "counts": [int(count) for count in re.findall(r"\d+", text) if count != "1"],
        "qualities": QUALITIES & set(re.findall(r"\w+", text)),
        "battle cards": "battle card" in text,
    }


def as_played(monster):
    effects = parse_effect(monster.effect)
    cards = [effect.cards for effect in effects if effect.cards]
    return {
        "actions": {effect.action for effect in effects},
        "players": {who for effect in effects for who in (effect.who, effect.other)} - {Who.YOU, None},
        "counts": [each.count for each in cards if each.count != 1],
        "qualities": QUALITIES & {word for each in cards for word in (each.kind, each.order)},
        "battle cards": any(each.kind == "battle" for each in cards),
    }


@each_monster
def test_text_and_effect_agree(monster):
    assert as_worded(monster) == as_played(monster)


@pytest.mark.parametrize(
    "effect",
    [
        "",
        "you give 2 cards to left",
        "you give 1 card to right",
        "you give 1 battle card to left",
        "left starts",
    ],
)
def test_a_wrong_effect_would_be_noticed(effect):
    otto = replace(MONSTERS[0], effect=effect)
    assert as_worded(otto) != as_played(otto)


@each_monster
def test_s17_and_every_other_case_that_cannot_be_done_is_provided_for(monster):
    text, effects = monster.consequence.lower(), parse_effect(monster.effect)
    assert not can_take_last_card(effects)
    for effect in effects:
        if {effect.who, effect.other} & MAY_TIE:
            assert "you choose" in text
        if effect.action in (Action.GIVE, Action.DISCARD, Action.PASS) and effect.cards.kind != "battle":
            assert "last card" in text
        if effect.action is Action.DRAW:
            # A lost battle leaves at least one played card.
            assert effect.cards.count == 1 or "what there is" in text
        elif effect.cards and effect.cards.kind != "playing":
            assert re.search(r"none[^.]*\?", text)


def test_s4_there_are_54_and_no_two_are_alike():
    for column in ("name", "line", "consequence", "look"):
        assert len({getattr(monster, column) for monster in MONSTERS}) == len(MONSTERS) == 54
    for one, other in combinations(MONSTERS, 2):
        assert SequenceMatcher(None, one.consequence.split(), other.consequence.split()).ratio() < 0.8


def test_no_two_monsters_move_cards_in_the_same_way():
    effects = [parse_effect(monster.effect) for monster in MONSTERS]
    moving = [each for each in effects if any(effect.action is not Action.START for effect in each)]
    assert len(set(moving)) == len(moving) > 25


def test_every_kind_of_consequence_is_there():
    effects = [effect for monster in MONSTERS for effect in parse_effect(monster.effect)]
    assert {effect.action for effect in effects} == set(Action)
    assert {Who.YOU, Who.CHOSEN, Who.EVERYONE} <= {effect.who for effect in effects}
    plain = [monster.consequence for monster in MONSTERS if not monster.effect]
    assert 5 <= sum("magic spell" in text for text in plain) <= len(plain) - 5


@each_monster
def test_s5_short_words_in_the_terms_of_the_game_and_points_that_a_child_can_add(monster):
    assert monster.points in range(10, 55, 5)
    assert len(monster.line) <= 60
    assert len(monster.consequence) <= 120
    assert not re.search(r"\d cards?\b|discard|\bdeck\b|monster card", monster.consequence)
