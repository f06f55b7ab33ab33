import json
import unicodedata
from dataclasses import replace
from math import inf

import pytest

from deckforge.deck_score.estimates import Estimate
from deckforge.deck_score.report import Bar, Chart, Figure, GradePart, Report, Unit
from deckforge.deck_score.report_json import report_json
from deckforge.deck_score.report_text import report_text

FIGURES = [Figure("ran_out", "Runs out", Estimate(0.25, 0.2, 0.31), Unit.SHARE)]
REPORT = Report("hitster", "party", 80, 100, 7, FIGURES, {4: FIGURES}, [], [], ["Add songs."], ["Guesses."])


def part(value):
    return GradePart("minutes", "Minutes", value, good=(10, 20), bearable=(0, 40))


@pytest.mark.parametrize(
    ("value", "marks"), [(-1, 0), (5, 50), (10, 100), (20, 100), (20.01, 99), (35, 25), (99, 0)]
)
def test_marks_fall_evenly_outside_the_good_range(value, marks):
    assert part(value).marks == marks


@pytest.mark.parametrize(
    ("values", "marks", "letter"), [((15, 15), 100, "A"), ((15, 15, 15, 40), 38, "E"), ((15, 28), 70, "C")]
)
def test_the_grade_is_half_the_average_and_half_the_weakest_part(values, marks, letter):
    report = replace(REPORT, parts=[part(value) for value in values])
    assert (report.marks, report.letter) == (marks, letter)


def test_the_text_shows_figures_bars_and_the_grades_parts():
    chart = Chart("decades", "Songs", [Bar("1970s", 40), Bar("1980s", 10), Bar("1990s", 0)])
    lines = report_text(replace(REPORT, charts=[chart], parts=[part(30)]), block="#").splitlines()
    assert "  Runs out   25.0% (20.0-31.0)" in lines
    assert [line.count("#") for line in lines if line.startswith("  19")] == [20, 5, 0]
    assert "  Minutes  #####       50    30.0, good is 10 to 20" in lines


def test_long_and_wide_names_keep_the_bars_in_line_and_cannot_command_the_terminal():
    bars = [Bar(name, 5) for name in ("怪物" * 30, "x" * 200, "Eve\x1b[2J\nBo", "Ål")]
    text = report_text(replace(REPORT, charts=[Chart("c", "Names", bars)], parts=[part(15)]), block="#")
    labels = [line.partition("#")[0] for line in text.splitlines() if "#" * 20 in line]
    assert [sum(1 + (unicodedata.east_asian_width(c) == "W") for c in label) for label in labels] == [24] * 4
    assert "\x1b" not in text


def test_json_has_no_infinity():
    open_ended = GradePart("fresh", "Fresh", 3, (2, inf), (0, inf))
    data = json.loads(report_json(replace(REPORT, parts=[open_ended])), parse_constant=pytest.fail)
    assert data["grade"]["parts"][0]["good"] == [2, None]
    assert data["figures"]["ran_out"] == {
        "label": "Runs out",
        "unit": "share",
        "value": 0.25,
        "low": 0.2,
        "high": 0.31,
    }
