import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckforge.snippsnapper import effects
from deckforge.snippsnapper.effects import Action, Cards, Effect, Who, can_take_last_card, parse_effect


@pytest.mark.parametrize("text", ["", "  ", ";", "."])
def test_an_empty_cell_has_no_effect(text):
    assert parse_effect(text) == ()


@pytest.mark.parametrize(
    "text",
    [
        "you give 2 cards to left",
        "You give two playing cards to the left.",
        "  YOU  gives 2 card\tto left ;",
        "left takes 2 cards from you",
    ],
)
def test_ways_to_write_the_same(text):
    assert parse_effect(text) == (Effect(Action.GIVE, Who.YOU, Who.LEFT, Cards(2)),)


def test_sentences_follow_each_other_or_stand_in_for_each_other():
    assert parse_effect(
        "most battle cards discards a lowest battle card, otherwise you draw 1 card; youngest starts"
    ) == (
        Effect(Action.DISCARD, Who.MOST_BATTLE_CARDS, cards=Cards(1, "battle", "lowest")),
        Effect(Action.DRAW, Who.YOU, cards=Cards(1), otherwise=True),
        Effect(Action.START, Who.YOUNGEST),
    )


def test_every_example_in_the_docstring_parses():
    rows = [re.split(r"\s{2,}", line.strip()) for line in effects.__doc__.splitlines() if line[:4] == "    "]
    examples = [cell for row in rows for cell in row if cell.islower() and not cell.startswith("(")]
    assert {parse_effect(example)[0].action for example in examples} == set(Action)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("you giv 2 cards to left", 'did you mean "give"'),
        ("everyone dances", '"dances" is not one of its words'),
        ("give 2 cards to left", 'write it like "you give 2 cards to left"'),
        ("you draw 0 cards", "at least 1 card"),
        ("you give 1 card to you", "two different players"),
        ("everyone gives 1 card to others", "one side must be one player"),
        ("you swap hands with everyone", "between two players"),
        ("everyone starts", "name one player"),
        ("otherwise you start", "between two sentences"),
        ("you draw 1 card otherwise", "between two sentences"),
        ("you discard all battle cards keeping 1", "counts playing cards"),
    ],
)
def test_a_mistake_is_explained(text, hint):
    with pytest.raises(ValueError, match=re.escape(hint)):
        parse_effect(text)


@pytest.mark.parametrize(
    ("text", "breaks"),
    [
        ("you discard all cards", True),
        ("you give all red cards to left", True),
        ("left starts; you take 1 card from right, even the last", True),
        ("everyone passes 1 card left even the last card", True),
        ("you discard 3 cards keeping 0", True),
        ("you discard 99 cards", False),
        ("you discard all cards keeping 1", False),
        ("you discard all battle cards", False),
        ("you draw all cards", False),
        ("you swap all cards with left", False),
        ("you swap hands with left", False),
    ],
)
def test_s17_words_that_can_take_a_last_card(text, breaks):
    assert can_take_last_card(parse_effect(text)) is breaks


@given(st.text())
def test_any_text_is_understood_or_refused_with_a_value_error(text):
    with suppress(ValueError):
        assert all(isinstance(effect, Effect) for effect in parse_effect(text))


def test_every_example_in_the_manual_parses_and_keeps_s17():
    manual = (Path(__file__).parents[2] / "docs" / "effects.md").read_text(encoding="utf-8")
    quoted = re.findall(r"`([^`]+)`", manual)
    examples = [parse_effect(text) for text in quoted if text not in ("effect", "deckforge validate")]
    assert {effect.action for example in examples for effect in example} == set(Action)
    assert not any(map(can_take_last_card, examples))
    assert all(who in manual for who in Who)
