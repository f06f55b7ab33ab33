import ast
import re
from pathlib import Path

import pytest

import deckforge as package
from deckforge import validate
from tests.stand_ins.services import services as services
from tests.validation import sabotage_monsters, sabotage_song_pdf, sabotage_songs
from tests.validation.damage import write_rows
from tests.validation.sabotage_songs import LINK_SABOTAGES

SABOTAGES = [*sabotage_songs.SABOTAGES, *sabotage_song_pdf.SABOTAGES, *sabotage_monsters.SABOTAGES]
DOCS = Path(__file__).parents[2] / "docs"
ID = r"[a-z]+(?:-[a-z]+)+"


def ids_in_the_source():
    """Wherever findings are made: each id-like text that starts a call's arguments, or a tuple."""
    ids = set()
    for path in Path(package.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if re.search(r"\b(Finding|Kind)\(", source):
            for node in ast.walk(ast.parse(source)):
                items = node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])
                first = getattr(items[0], "value", None) if items else None
                if isinstance(first, str) and re.fullmatch(ID, first):
                    ids.add(first)
    return ids


def documented():
    """By id: the severities and the rules in the manual's tables."""
    rows = re.findall(
        rf"^\| `({ID})` \|([^|]*)\|([^|]*)\|", (DOCS / "validation.md").read_text("utf-8"), re.M
    )
    return {id_: (severity, re.findall(r"[HS]\d+", rules)) for id_, severity, rules in rows}


@pytest.mark.parametrize("game", ["hitster", "snippsnapper"])
def test_the_undamaged_deck_has_no_finding(good, game):
    report = validate(good(game))
    assert report.findings == [] and report.proved


@pytest.mark.parametrize("sabotage", SABOTAGES, ids=lambda each: f"{each.id}:{each.damage.__name__}")
def test_a_sabotage_gives_exactly_its_finding(good, sabotage):
    folder = good(sabotage.game)
    report = validate(sabotage.damage(folder) or folder, **sabotage.options)
    found = [(finding.id, finding.severity) for finding in report.findings]
    assert found == [(sabotage.id, sabotage.severity)] * sabotage.times, report.findings
    finding = report.findings[0]
    assert sabotage.says in f"{finding.where}: {finding.problem} {finding.advice}"
    assert bool(report.proved) == (sabotage.severity == "warning")
    severities, rules = documented()[finding.id]
    assert finding.severity in severities and finding.rule in rules


@pytest.mark.parametrize("id_", LINK_SABOTAGES)
def test_a_bad_link_gives_exactly_its_finding_but_only_when_asked_for(services, tmp_path, id_):
    rows = [
        {
            "artist": "Queen",
            "title": "Innuendo",
            "year": 1991,
            "url": services.add("Queen", "Innuendo").deezer_url,
        },
        {"artist": "ABBA", "title": "Waterloo", "year": 1974, "url": LINK_SABOTAGES[id_](services)},
    ]
    playlist = write_rows(tmp_path / "list.csv", rows)
    assert validate(playlist).findings == [] and not services.requests
    assert [finding.id for finding in validate(playlist, links=True).findings] == [id_]


def test_no_finding_lacks_a_sabotage():
    assert ids_in_the_source() == {sabotage.id for sabotage in SABOTAGES} | set(LINK_SABOTAGES)


def test_the_manual_lists_every_finding_with_rules_that_exist():
    assert set(documented()) == ids_in_the_source()
    rules = set(re.findall(r"\b[HS]\d+\b", (DOCS / "rules.md").read_text("utf-8")))
    assert {rule for _, named in documented().values() for rule in named} <= rules
