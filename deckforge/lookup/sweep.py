"""Getting every hit of a search, although results cannot be sorted and paging skips some."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from statistics import median_low

from deckforge.lookup import queries
from deckforge.lookup.batching import Answer, Inquiry, Question
from deckforge.lookup.records import FIRST_YEAR, Recording

_MOST_QUESTIONS = 30
_MOST_GUESSES = 2
_MOST_PAGES = 10
_UNDATED_BATCH = 8


@dataclass
class Sweep:
    """Finds all recordings first released up to a horizon, or all recordings if there is none.

    The horizon moves as hits come in. A search that overflows its page is narrowed by date.
    """

    base: Question
    horizon_of: Callable[[Iterable[Recording]], int | None] | None = None
    last: int | None = None  # the year to ask up to; None asks for any date
    _found: dict[str, Recording] = field(default_factory=dict)
    _done: int = 0  # everything up to this year is known
    _guesses: int = 0
    _overflowed: bool = False  # alone on a page, so the years are taken in slices
    _too_many: bool = False  # to ask for any date

    def run(self) -> Inquiry[Answer]:
        end = date.today().year + 1
        for step in range(_MOST_QUESTIONS):
            question = self._question(step)
            answer = yield question
            if answer.page_ids and self.last == self._done + 1:  # one year, and still too many
                answer = yield from every_page(question)
                if not answer.complete:
                    break
            self._found |= {hit.id: hit for hit in answer.hits}
            horizon = self._horizon()
            if answer.refused and self.last and step == 0:
                self.last = None  # the server may only lack date ranges
            elif answer.refused or self._ignores_dates(answer):
                break
            elif not answer.complete:
                self._narrow(answer, end)
            elif self.last is None:
                return Answer(self._up_to(horizon or 9999))
            elif self.last >= min(horizon or end, end):
                return Answer(self._up_to(horizon or end))
            else:
                self._done, self.last = self.last, horizon or (end if self._too_many else None)
        return Answer(list(self._found.values()), complete=False)

    def _question(self, step: int) -> Question:
        question = replace(self.base, asker=f"{self.base.asker} {step}")
        if self.horizon_of:
            question = replace(question, helps=lambda hits: self._nearer(hits) is not None)
        if self.last:
            first = self._done + 1 if self._overflowed and self._done else None
            return replace(question, clause=f"{question.clause} AND {queries.released(first, self.last)}")
        if self.horizon_of:  # mostly cut off, but good for a first year
            topic = question.topic._replace(stage=question.topic.stage - 1, batch_size=_UNDATED_BATCH)
            return replace(question, topic=topic, expects_hits=True, is_sample=True)
        return question

    def _narrow(self, answer: Answer, end: int) -> None:
        was_alone = bool(answer.page_ids)
        self._overflowed |= was_alone and self.last is not None
        self._too_many |= was_alone and self.last is None
        if nearer := self._nearer([]):
            self._guesses += nearer != self._horizon()
            self.last = nearer
        elif self.last is None:
            self.last, self._overflowed = end, True
        else:
            years = [hit.year for hit in answer.hits if hit.year and hit.year > self._done]
            middle = median_low(years) if years else (max(self._done, FIRST_YEAR) + self.last) // 2
            self.last = max(self._done + 1, min(middle, self.last - 1))

    def _nearer(self, hits: list[Recording]) -> int | None:
        """An earlier year to ask up to. The original is seldom younger than the oldest hit on any page."""
        if self.horizon_of is None:
            return None
        known = [*self._found.values(), *hits]
        choices = [self.horizon_of(known)]
        if self._guesses < _MOST_GUESSES:
            years = (
                hit.year + 1 for hit in known if hit.year and hit.year > self._done and _is_official(hit)
            )
            choices.append(min(years, default=None))
        return min(
            (year for year in choices if year and self._done < year < (self.last or 9999)), default=None
        )

    def _horizon(self) -> int | None:
        return self.horizon_of(self._found.values()) if self.horizon_of else None

    def _ignores_dates(self, answer: Answer) -> bool:
        return not answer.complete and any((hit.year or 0) > (self.last or 9999) for hit in answer.hits)

    def _up_to(self, year: int) -> list[Recording]:
        return [hit for hit in self._found.values() if (hit.year or 9999) <= year]


def every_page(question: Question) -> Inquiry[Answer]:
    """The last resort. Ties change their order between requests, so go round until all have come by."""
    answer = yield question
    found = {hit.id: hit for hit in answer.hits}
    passed = set(answer.page_ids)
    page, total = len(passed), answer.total
    for turn in range(1, _MOST_PAGES):
        if answer.complete or not answer.page_ids or len(passed) >= total:
            break
        offset = min(turn % -(-total // page) * page, total - page)
        answer = yield replace(question, offset=offset, asker=f"{question.asker} turn {turn}")
        found |= {hit.id: hit for hit in answer.hits}
        passed.update(answer.page_ids)
    return Answer(list(found.values()), answer.complete or len(passed) >= total > 0, answer.refused)


def _is_official(recording: Recording) -> bool:
    return any(release.status == "official" for release in recording.releases)
