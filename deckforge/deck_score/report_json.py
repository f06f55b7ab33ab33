"""A report as JSON, for scripts."""

import json
from collections.abc import Sequence
from math import isfinite

from deckforge.deck_score.estimates import Estimate
from deckforge.deck_score.report import Figure, Report

FORMAT_VERSION = 1
_DECIMALS = 4


def report_json(report: Report, notices: Sequence[str] = ()) -> str:
    parts = [
        {
            "id": part.id,
            "label": part.label,
            "unit": part.unit,
            "value": round(part.value, _DECIMALS),
            "good": _range(part.good),
            "bearable": _range(part.bearable),
            "marks": part.marks,
        }
        for part in report.parts
    ]
    charts = {
        chart.id: [{"label": bar.label, **_amount(bar.amount), "note": bar.note} for bar in chart.bars]
        for chart in report.charts
    }
    return json.dumps(
        {
            "version": FORMAT_VERSION,
            "game": report.game,
            "deck": report.deck,
            "cards": report.cards,
            "players": list(report.by_players),
            "games": report.games,
            "seed": report.seed,
            "grade": {"letter": report.letter, "marks": report.marks, "parts": parts},
            "advice": report.advice,
            "figures": _figures(report.figures),
            "by_players": {players: _figures(figures) for players, figures in report.by_players.items()},
            "charts": charts,
            "assumptions": report.assumptions,
            "notices": notices,
        },
        indent=2,
    )


def _range(ends: tuple[float, float]) -> list[float | None]:
    return [end if isfinite(end) else None for end in ends]


def _figures(figures: Sequence[Figure]) -> dict[str, object]:
    return {f.id: {"label": f.label, "unit": f.unit, **_amount(f.estimate)} for f in figures}


def _amount(amount: Estimate | int) -> dict[str, float]:
    if isinstance(amount, int):
        return {"value": amount}
    return {name: round(getattr(amount, name), _DECIMALS) for name in ("value", "low", "high")}
