"""Everything that can be checked about a path, in one run."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from deckforge.plain_text import one_line
from deckforge.progress import Progress, no_progress
from deckforge.validation.hitster import read_songs, validate_songs
from deckforge.validation.report import Report
from deckforge.validation.snippsnapper import validate_monsters
from deckforge.validation.sources import HITSTER, SNIPPSNAPPER, find_source

_RULES = {HITSTER: "H3", SNIPPSNAPPER: "S1", "": "H3, S1"}  # of what rests on there being cards at all


def validate(
    path: str | Path,
    *,
    players: int | None = None,
    links: bool = False,
    columns: str = "",
    choose: Sequence[str] = (),
    progress: Progress = no_progress,
) -> Report:
    """Raises DeckforgeError only if nothing is at the path. Only `links` uses the network."""
    source = find_source(Path(path))
    report = Report(Path(path), source.game, notes=source.notes)
    if source.game == SNIPPSNAPPER:
        validate_monsters(source, report, players, progress)
        if links:
            report.notes.append("A Snippsnapper deck has no links to check.")
    elif source.game == HITSTER and (deck := read_songs(source, columns, choose)):
        validate_songs(source, deck, report, players, links, progress)
    report.findings = [
        replace(
            finding,
            rule=finding.rule or _RULES[source.game],
            where=one_line(finding.where),
            problem=one_line(finding.problem),
        )
        for finding in (*source.findings, *report.findings)
    ]
    if report.errors:
        report.proved = []
    return report
