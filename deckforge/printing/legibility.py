"""Whether a theme's text can be read on its ground."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding
from deckforge.printing.colours import contrast

TEXT_FAINT = Kind("text-faint", "")

_EASY, _POSSIBLE = 3, 1.5  # 3 is WCAG's least contrast, for large text


def check_text_colours(uses: Iterable[tuple[str, str, str]], where: str, rule: str) -> Iterator[Finding]:
    """Each use is the theme's key, the ink and the ground. A key is named once, for its worst use."""
    worst = {key: (ink, ground) for key, ink, ground in sorted(uses, key=lambda use: -contrast(*use[1:]))}
    for key, (ink, ground) in sorted(worst.items()):
        if (ratio := contrast(ink, ground)) < _EASY:
            problem = f"Text in {ink} on {ground} has a contrast of {ratio:.1f}; reading needs {_EASY}."
            advice = f"Change {key}, or the colour behind it."
            yield replace(TEXT_FAINT, rule=rule).at(where, problem, advice, is_mild=ratio >= _POSSIBLE)
