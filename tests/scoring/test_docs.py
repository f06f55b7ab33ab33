import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("game", ["hitster", "snippsnapper"])
def test_the_transcripts_are_what_the_scorer_prints(deckforge, game):
    page = (DOCS / "scoring.md").read_text(encoding="utf-8")
    command, transcript = re.search(rf"\$ deckforge (score {game}.*?)\n(.*?)```", page, re.DOTALL).groups()
    typed = "".join(re.findall(r" > (.*\n)", transcript))
    assert deckforge(*command.split(), stdin=typed).out.partition("Saved in")[0] == transcript


def test_the_example_log_resumes(score):
    page = (DOCS / "scoring.md").read_text(encoding="utf-8")
    Path("game").write_text(re.search("```json\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    assert score("--save game").standings["winners"] == ["Bo"]


def test_every_rule_has_one_row_and_house_rulings_are_marked():
    rows = re.findall(r"(?m)^\| ([HS]\d+) \| (\*\*House)?", (DOCS / "rules.md").read_text(encoding="utf-8"))
    expected = [(f"H{n}", n >= 13) for n in range(1, 18)] + [(f"S{n}", n >= 14) for n in range(1, 19)]
    assert [(rule, bool(house)) for rule, house in rows] == expected
