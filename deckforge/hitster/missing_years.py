"""Which years a deck lacks: the songs to add, and the words for them."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

POP_YEARS = range(1955, 2026)  # where more songs are easy to find
_CLOSE = 5  # cards at most this many years apart are hard to put in order
# The shares of close and of equal pairs in a deck that is spread evenly over 40 years.
_CLOSE_SHARE = 0.26
_EQUAL_SHARE = 1 / 40
_ERAS = ([1950, 1960, 1970], [1980, 1990], [2000, 2010, 2020])
_DECADES = {decade: list(years) for decade, years in groupby(POP_YEARS, lambda year: year // 10 * 10)}


def years_to_add(years: Sequence[int], *, size: int, spread: bool) -> list[int]:
    """Fills the thinnest decade, song by song, up to `size` cards and, if asked, until well spread."""
    counts = Counter(years)
    close_pairs = sum(count * _near(counts, year) for year, count in counts.items())
    equal_pairs = sum(count * (count - 1) for count in counts.values())
    added: list[int] = []
    while (cards := len(years) + len(added)) < size or (
        spread and (close_pairs > _CLOSE_SHARE * cards**2 or equal_pairs > _EQUAL_SHARE * cards**2)
    ):
        year = min(_DECADES[thinnest_decade(counts)], key=lambda year: counts[year])
        close_pairs += 2 * _near(counts, year) + 1
        equal_pairs += 2 * counts[year]
        counts[year] += 1
        added.append(year)
    return added


def thinnest_decade(counts: Counter[int]) -> int:
    """The one with fewest songs a year; of equals, the latest."""
    return min(
        reversed(_DECADES),
        key=lambda decade: sum(counts[year] for year in _DECADES[decade]) / len(_DECADES[decade]),
    )


def in_words(added: Sequence[int]) -> str:
    """Such as "about 20 songs from before 1980 and 35 from 2000 or later"."""
    by_decade = Counter(year // 10 * 10 for year in added)
    runs = [list(run) for is_wanted, run in groupby(_DECADES, by_decade.__contains__) if is_wanted]
    if runs == [list(_DECADES)]:
        runs = list(_ERAS)
    counts = [_rounded(sum(by_decade[decade] for decade in run)) for run in runs]
    phrases = [f"{count}{'' if at else ' songs'} from {_era(runs[at])}" for at, count in enumerate(counts)]
    return "about " + " and ".join(filter(None, (", ".join(phrases[:-1]), phrases[-1])))


def _era(decades: list[int]) -> str:
    if decades[0] == min(_DECADES):
        return f"before {decades[-1] + 10}"
    if decades[-1] == max(_DECADES):
        return f"{decades[0]} or later"
    return f"the {decades[0]}s" if len(decades) == 1 else f"{decades[0]} to {decades[-1] + 9}"


def _rounded(count: int) -> int:
    """Upward, so that following the advice is enough."""
    step = 5 if count < 50 else 10
    return -(-count // step) * step


def _near(counts: Counter[int], year: int) -> int:
    return sum(counts[other] for other in range(year - _CLOSE, year + _CLOSE + 1))
