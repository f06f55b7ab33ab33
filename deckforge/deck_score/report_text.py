"""A report as plain text for a terminal of 80 columns."""

import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from deckforge.deck_score.estimates import Estimate
from deckforge.deck_score.report import FULL_MARKS, Chart, Figure, GradePart, Report, Unit
from deckforge.plain_text import one_line
from deckforge.plural import count

_WIDTH = 79
_BAR_WIDTH = 20
_LABEL_WIDTH = 20
_GRID_COLUMNS = 4
_GRID_COLUMN_WIDTH = 17


def report_text(report: Report, *, block: str = "█") -> str:
    sections: list[Iterable[str]] = [
        _heading(report),
        ["What the simulation assumes", *_bullets(report.assumptions)],
        _figures(report),
        *(_grids(report) if len(report.by_players) > 1 else ()),
        *(_chart(chart, block) for chart in report.charts if chart.bars),
        # Last, because the top of a long report scrolls out of sight.
        _grade(report, block),
        ["Advice", *_bullets(report.advice)],
    ]
    return "\n\n".join("\n".join(line.rstrip() for line in section) for section in sections)


def _heading(report: Report) -> list[str]:
    sizes = list(report.by_players)
    table = f"{sizes[0]} players" if len(sizes) == 1 else f"each of {sizes[0]} to {sizes[-1]} players"
    cards = count(report.cards, "song" if report.game == "hitster" else "monster")
    return [
        *textwrap.wrap(f"{one_line(report.deck)}: {report.game.title()}, {cards}", _WIDTH),
        f"{report.games:,} simulated games with {table}, seed {report.seed}.",
    ]


def _grade(report: Report, block: str) -> Iterator[str]:
    yield f"Grade {report.letter}: {report.marks} of {FULL_MARKS} (half the average part, half the weakest)"
    width = max(len(part.label) for part in report.parts)
    for part in report.parts:
        bar = _bar(part.marks / FULL_MARKS, block, _BAR_WIDTH // 2)
        value = _number(part.value, part.unit)
        yield f"  {part.label:{width}}  {bar} {part.marks:3}  {value:>6}, {_aim(part)}"


def _aim(part: GradePart) -> str:
    low, high = (f"{end:.0%}" if part.unit is Unit.SHARE else f"{end:g}" for end in part.good)
    if low == high:
        return f"good is {low}"
    if part.good[0] == part.bearable[0]:
        return f"good is up to {high}"
    if part.good[1] == part.bearable[1]:
        return f"good is {low} or more"
    return f"good is {low} to {high}"


def _figures(report: Report) -> Iterator[str]:
    yield f"In a game{', over all table sizes' * (len(report.by_players) > 1)} (95% intervals in brackets)"
    width = max(len(figure.label) for figure in report.figures)
    for figure in report.figures:
        value = _number(figure.estimate.value, figure.unit)
        yield f"  {figure.label:{width}}  {value:>6} {_interval(figure.estimate, figure.unit)}"


def _grids(report: Report) -> Iterator[list[str]]:
    for first in range(0, len(report.figures), _GRID_COLUMNS):
        columns = slice(first, first + _GRID_COLUMNS)
        titles = [textwrap.wrap(figure.label, _GRID_COLUMN_WIDTH - 1) for figure in report.figures[columns]]
        depth = max(map(len, titles))
        rows = [
            ["Players" if line == depth - 1 else "", *cells]
            for line, cells in enumerate(zip(*([""] * (depth - len(t)) + t for t in titles), strict=True))
        ]
        rows += [
            [f"{players:7}", *(_brief(figure) for figure in figures[columns])]
            for players, figures in report.by_players.items()
        ]
        yield [
            f"{row[0]:9}" + "".join(f"{cell:{_GRID_COLUMN_WIDTH - 1}} " for cell in row[1:]) for row in rows
        ]


def _brief(figure: Figure) -> str:
    """Short enough for a grid."""
    estimate = figure.estimate
    value, low, high = (
        f"{end * 100:.0f}" if figure.unit is Unit.SHARE else _number(end, figure.unit).removesuffix("x")
        for end in (estimate.value, estimate.low, estimate.high)
    )
    return f"{value}{'%' * (figure.unit is Unit.SHARE)} ({low}-{high})"


def _chart(chart: Chart, block: str) -> Iterator[str]:
    yield chart.title
    bars = chart.bars[: chart.shown]
    values = [bar.amount if isinstance(bar.amount, int) else bar.amount.value for bar in bars]
    texts = [
        f"{bar.amount:4}"
        if isinstance(bar.amount, int)
        else f"{_number(bar.amount.value, chart.unit):>5} {_interval(bar.amount, chart.unit)}"
        for bar in bars
    ]
    width = min(max(_columns(one_line(bar.label)) for bar in bars), _LABEL_WIDTH)
    for bar, value, text in zip(bars, values, texts, strict=True):
        drawn = _bar(value / (max(values) or 1), block, _BAR_WIDTH)
        yield f"  {_fitted(bar.label, width)}  {drawn} {text:{max(map(len, texts))}}  {bar.note}"


def _bar(share: float, block: str, width: int) -> str:
    return (block * max(round(share * width), share > 0)).ljust(width)


def _bullets(sentences: Sequence[str]) -> Iterator[str]:
    for sentence in sentences:
        yield from textwrap.wrap(
            one_line(sentence),
            _WIDTH,
            initial_indent="  - ",
            subsequent_indent="    ",
            break_on_hyphens=False,
        )


def _number(value: float, unit: Unit) -> str:
    if unit is Unit.SHARE:
        return f"{value:.1%}"
    if unit is Unit.TIMES:
        return f"{value:.2f}x"
    return f"{value:.0f}" if value >= 99.95 else f"{value:.1f}"


def _interval(estimate: Estimate, unit: Unit) -> str:
    low, high = (_number(end, unit).rstrip("%x") for end in (estimate.low, estimate.high))
    return f"({low}-{high})"


def _columns(text: str) -> int:
    return sum(
        0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
    )


def _fitted(text: str, width: int) -> str:
    text = one_line(text)
    if _columns(text) > width:
        text = text[:width]
        while _columns(text) > width - 3:
            text = text[:-1]
        text += "..."
    return text + " " * (width - _columns(text))
