import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckforge.printing.fonts import font_for, region_of
from deckforge.printing.shaping import reads_right_to_left, runs_of
from deckforge.printing.text import TextStyle, fit_text, missing_characters, text_width

LETTERS = "aW i,-łЖ稻の。강שלוםعمري(1)\u0301\u200c😀\t"


def seen(text):
    """The glyphs from left to right, as characters."""
    runs = runs_of(text, "regular", "SC", reads_right_to_left(text))
    return "".join("".join(glyph for glyph, *_ in run.glyphs) or run.text for run in runs)


@given(st.text(LETTERS, max_size=150), st.floats(40, 200), st.floats(9, 60))
def test_text_never_overflows_or_falls_below_7_pt(text, width, height):
    block = fit_text(text, TextStyle("bold", 14), width, height)
    assert block.size >= 7
    assert block.height <= height + 1e-3
    assert all(text_width(line, "bold", block.size) <= width + 1 for line in block.lines)
    if block.shortened:
        assert block.lines[-1].endswith("…")
    else:
        assert "".join("".join(block.lines).split()) == "".join(
            fit_text(text, block.style, 1e6, 99).lines
        ).replace(" ", "")


@given(st.text(max_size=30))
def test_any_text_can_be_measured(text):
    assert text_width(text, "italic", 10) >= 0


def test_lines_are_even():
    assert fit_text("one two three four five six", TextStyle("regular", 10), 110, 50).lines == (
        "one two three",
        "four five six",
    )


def test_japanese_wraps_without_spaces_and_never_before_a_full_stop():
    block = fit_text("あいうえ。かきくけ。", TextStyle("regular", 10), 41, 99)
    assert block.size == 10
    assert len(block.lines) == 3
    assert not any(line.startswith("。") for line in block.lines)


def test_hebrew_runs_from_the_right_with_numbers_and_brackets_in_order():
    assert seen("אבג 1984 (דה)") == "(הד) 1984 גבא"
    assert seen("Song אבג") == "Song גבא"


def test_arabic_letters_join():
    alone = {seen(letter) for letter in "عمر"}
    assert len(seen("عمر")) == 3
    assert not alone & set(seen("عمر"))
    assert seen("عمر")[-1] == seen("عمي")[-1]  # the first letter is the rightmost


@pytest.mark.parametrize(("text", "region"), [("爱你", "SC"), ("愛你", "TC"), ("愛の", "JP"), ("愛해", "KR")])
def test_han_characters_take_their_languages_forms(text, region):
    assert region_of(text) == region


def test_cjk_has_a_weight_for_each_style():
    assert font_for("稻", "bold") is not font_for("稻", "regular")


def test_only_characters_that_no_font_has_are_missing():
    assert missing_characters("Ła Кино 稻 강 ♥\ufe0f 😀 \ue000") == "😀\ue000"
