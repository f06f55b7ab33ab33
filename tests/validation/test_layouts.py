"""Every way to print passes the proof, and the proof does not take the imposition's word."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge import validate
from deckforge.printing import document
from deckforge.printing.imposition import impose
from deckforge.printing.setup import Layout, Paper
from deckforge.themes import shipped_themes
from tests.validation.damage import (
    SOME_CARDS,
    build_monsters,
    build_songs,
    song_rows,
    swap_backs,
    theme_file,
    three_monsters,
)


def ids(path):
    return [finding.id for finding in validate(path).findings]


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("paper", Paper)
@settings(max_examples=3)
@given(
    size=st.tuples(st.integers(50, 125), st.integers(50, 125)),
    count=st.integers(1, 26),
    theme=st.sampled_from(shipped_themes()),
    offset=st.tuples(st.floats(-2, 2), st.floats(-2, 2)),
)
def test_any_paper_layout_card_size_and_count_is_proved(
    tmp_path_factory, paper, layout, size, count, theme, offset
):
    folder = tmp_path_factory.mktemp("any") / "deck"
    printing = {"paper": paper, "layout": layout, "card_size_mm": size, "theme": theme}
    build_songs(folder, song_rows(count), back_offset_mm=offset if layout.has_two_sides else None, **printing)
    report = validate(folder)
    assert report.findings == []
    assert any(claim.startswith(f"{count} card") for claim in report.proved)


@pytest.mark.parametrize("layout", Layout)
@settings(max_examples=3)
@given(
    paper=st.sampled_from(Paper),
    size=st.tuples(st.integers(57, 90), st.integers(87, 125)),
    theme=st.sampled_from(shipped_themes()),
)
def test_snippsnapper_is_proved_in_any_layout(tmp_path_factory, layout, paper, size, theme):
    folder = tmp_path_factory.mktemp("any") / "deck"
    printing = {"paper": paper, "layout": layout, "card_size_mm": size, "theme": theme, "cards": SOME_CARDS}
    report = validate(build_monsters(folder, monsters=three_monsters(folder), **printing))
    assert [finding.id for finding in report.findings] == ["monster-count"]
    assert any("4 playing cards in 2 colours, 1 power card and 3 monsters" in each for each in report.proved)


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("has_record", [True, False])
def test_swapped_backs_are_found_in_every_layout(tmp_path, layout, has_record):
    offset = (1.5, -1) if layout.has_two_sides else None
    folder = build_songs(tmp_path / "deck", song_rows(5), layout=layout, back_offset_mm=offset)
    swap_backs(folder, 0, 4)
    if not has_record:
        (folder / "build.json").unlink()
    assert ids(folder) == ["wrong-back"] * 2


@pytest.mark.parametrize(
    ("layout", "mistaken_for"),
    [
        (Layout.LONG_EDGE, Layout.SHORT_EDGE),
        (Layout.SHORT_EDGE, Layout.LONG_EDGE),
        (Layout.MANUAL, Layout.SHORT_EDGE),
    ],
)
def test_an_imposition_that_turns_the_sheet_the_wrong_way_is_caught(
    tmp_path, monkeypatch, layout, mistaken_for
):
    monkeypatch.setattr(document, "impose", lambda n, setup: impose(n, replace(setup, layout=mistaken_for)))
    assert ids(build_songs(tmp_path / "deck", song_rows(12), layout=layout)) == ["wrong-back"] * 12


def test_an_imposition_that_applies_the_offset_backwards_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(document, "impose", lambda n, setup: impose(n, replace(setup, back_offset=(-2, 0))))
    assert ids(build_songs(tmp_path / "deck", song_rows(3), back_offset_mm=(0.7, 0))) == ["back-misaligned"]


COLOURS = st.binary(min_size=3, max_size=3).map(lambda colour: f"#{colour.hex()}")


@settings(max_examples=15)
@given(ink=COLOURS, ground=COLOURS, back=COLOURS, fill=st.booleans(), year_size=st.integers(7, 200))
def test_a_theme_that_the_build_accepts_gives_readable_codes_and_equal_backs(
    tmp_path_factory, ink, ground, back, fill, year_size
):
    folder = tmp_path_factory.mktemp("any") / "deck"
    text = f'qr_ink = "{ink}"\nqr_ground = "{ground}"\nback_ground = "{back}"\nyear_size = {year_size}'
    theme = theme_file(folder, f"[hitster]\n{text}\nfill_answer = {str(fill).lower()}")
    build_songs(folder, song_rows(3), theme=theme)
    from_the_theme, from_the_pdf = set(ids(folder / "deck.csv")), set(ids(folder))
    if not from_the_theme & {"qr-faint", "qr-inverted"}:
        assert not from_the_pdf & {"qr-unreadable", "qr-fragile", "back-tells-front"}
    assert from_the_pdf >= from_the_theme
