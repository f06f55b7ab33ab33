"""Runs many songs' inquiries side by side, and puts their questions to MusicBrainz several to a request.

An inquiry is a generator that yields a question and is sent the answer. It cannot tell whether the
question travelled alone: a batch that is cut off, refused or silent about a song is asked again in parts.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import quote_plus

from deckforge.lookup import queries
from deckforge.lookup.cache import Cache
from deckforge.lookup.musicbrainz import PAGE_SIZE, Entity, MusicBrainz, Page
from deckforge.lookup.records import Hit, stored_group, stored_recording
from deckforge.lookup.transport import FailedError, RefusedError, UnreachableError

STAGES = 9
_STEPS = "musicbrainz-step"
_STEP_DAYS = 7  # long enough to go on after an interruption
_LONGEST_QUERY = 5500  # bytes in the address
_COMFORTABLY_FULL = 0.7 * PAGE_SIZE
_REFUSALS_TO_GIVE_UP = 3

Result = TypeVar("Result")


class Topic(NamedTuple):
    """Only questions on one topic share a request."""

    stage: int  # its place in an inquiry, below STAGES
    name: str  # shown when it cannot be asked
    entity: Entity
    batch_size: int


@dataclass(frozen=True, slots=True)
class Question:
    topic: Topic
    clause: str
    owns: Callable[[Any], bool]  # picks this question's hits out of a shared page
    asker: str  # whose `owns` that is: two songs can have one clause
    words: str = ""  # questions whose words overlap could take each other's hits, and travel apart
    size: int = 1  # how much of a batch it fills
    offset: int | None = None  # pages travel alone
    expects_hits: bool = False  # then silence is believed only when it has travelled alone
    is_sample: bool = False  # a cut page is expected, so batches stay large
    helps: Callable[[list[Any]], bool] | None = None  # whether part of the hits will do for now


class Answer(NamedTuple):
    hits: list[Any]
    complete: bool = True
    refused: bool = False
    page_ids: Sequence[str] = ()  # of a cut page that was this question's alone, whoever's hits they are
    total: int = 0


Inquiry = Generator[Question, Answer, Result]


@dataclass(eq=False, slots=True)
class _Waiting(Generic[Result]):
    number: int
    inquiry: Inquiry[Result]
    question: Question
    company: int  # the largest batch that it may join
    unheard: bool = False  # a batch with hits for others had none for it


class Batcher(Generic[Result]):
    """After `run`, `trouble` says why some inquiries gave no result."""

    def __init__(
        self, service: MusicBrainz | None, cache: Cache, report: Callable[[float], None] = lambda done: None
    ) -> None:
        """`report` hears how many inquiries are done, counting in the parts of unfinished ones."""
        self._report = report
        self.trouble = ""
        self._service = service
        self._cache = cache
        self._inquiries: Sequence[Callable[[], Inquiry[Result]]] = ()
        self._lost: set[int] = set()  # inquiries that a batch has failed: they start again, alone
        self._waiting: list[_Waiting[Result]] = []
        self._finished: list[tuple[int, Result]] = []
        self._ceilings: dict[Topic, int] = {}  # learnt from refusals
        self._hits_each: dict[Topic, float] = {}
        self._refusals: Counter[Topic] = Counter()
        self._accepted: set[Topic] = set()

    def run(self, inquiries: Sequence[Callable[[], Inquiry[Result]]]) -> Iterator[tuple[int, Result]]:
        """Each inquiry's number and result, as soon as it has one."""
        self._cache.drop_expired(_STEPS)
        self._inquiries = inquiries
        unstarted, started = enumerate(inquiries), 0
        while True:
            batch = self._next_batch(only_full=True)
            if not batch and (fresh := next(unstarted, None)):
                started += 1
                self._advance(fresh[0], fresh[1](), None)
            elif self._service and (batch := batch or self._next_batch(only_full=False)):
                self._send(self._service, batch)
                to_do = sum(1 - each.question.topic.stage / STAGES for each in self._waiting)
                self._report(started - to_do)
            else:
                return
            yield from self._finished
            self._finished.clear()

    def _advance(self, number: int, inquiry: Inquiry[Result], answer: Answer | None) -> None:
        try:
            question = next(inquiry) if answer is None else inquiry.send(answer)
            while (known := self._known_answer(question, number)) is not None:
                question = inquiry.send(known)
        except StopIteration as end:
            self._finished.append((number, end.value))
        else:
            alone = question.offset is not None or number in self._lost
            if self._service:
                self._waiting.append(
                    _Waiting(number, inquiry, question, 1 if alone else question.topic.batch_size)
                )

    def _known_answer(self, question: Question, number: int) -> Answer | None:
        if self._refusals[question.topic] >= _REFUSALS_TO_GIVE_UP and question.topic not in self._accepted:
            return Answer([], complete=False, refused=True)
        read = stored_group if question.topic.entity is Entity.GROUP else stored_recording
        with suppress(TypeError, ValueError):
            if (row := self._cache.get(_STEPS, _key(question))) and (row[0] or number not in self._lost):
                return Answer(*row)._replace(hits=[read(hit) for hit in row[0]])
        return None

    def _next_batch(self, *, only_full: bool) -> list[_Waiting[Result]]:
        """Full batches go latest stage first, to finish songs; others earliest first, to fill the rest."""
        lanes: dict[tuple[Topic, bool, int], list[_Waiting[Result]]] = {}
        for each in self._waiting:
            lanes.setdefault((each.question.topic, each.unheard, each.company), []).append(each)
        for (topic, unheard, company), lane in sorted(lanes.items(), reverse=only_full):
            room = min(company, self._ceilings.get(topic, company))
            if not unheard and not lane[0].question.is_sample:
                room = min(room, int(_COMFORTABLY_FULL / max(self._hits_each.get(topic, 0), 0.1)))
            if not only_full or sum(each.question.size for each in lane) >= room:
                return _fill(lane, room)
        return []

    def _send(self, service: MusicBrainz, batch: list[_Waiting[Result]]) -> None:
        first = batch[0].question
        query = queries.any_of(each.question.clause for each in batch)
        for each in batch:
            self._waiting.remove(each)
        try:
            try:
                page = service.search(first.topic.entity, query, first.offset or 0)
            except RefusedError as error:
                self._after_refusal(batch, str(error))
            except FailedError as error:
                service.ping()  # is it this query, or the service?
                self._after_refusal(batch, str(error))
            else:
                self._accepted.add(first.topic)
                self._share_out(batch, page)
        except (RefusedError, FailedError, UnreachableError) as error:
            self.trouble, self._service = str(error), None
            self._waiting.clear()

    def _after_refusal(self, batch: list[_Waiting[Result]], problem: str) -> None:
        topic = batch[0].question.topic
        if len(batch) > 1:
            if topic not in self._accepted or problem == "HTTP 414":
                self._ceilings[topic] = _size(batch) // 2
            self._halve(batch)
        else:
            self.trouble = problem
            self._refusals[topic] += 1
            self._advance(batch[0].number, batch[0].inquiry, Answer([], complete=False, refused=True))

    def _halve(self, batch: list[_Waiting[Result]]) -> None:
        for each in batch:
            each.company = max(1, min(each.company, _size(batch)) // 2)
            self._waiting.append(each)

    def _share_out(self, batch: list[_Waiting[Result]], page: Page) -> None:
        topic = batch[0].question.topic
        each_now = min(page.total, PAGE_SIZE) / _size(batch)
        self._hits_each[topic] = 0.7 * self._hits_each.get(topic, each_now) + 0.3 * each_now
        shares = {each: _share(each.question, page.hits) for each in batch}
        is_whole = page.total <= len(page.hits)
        answers: dict[_Waiting[Result], Answer] = {}
        if len(batch) == 1:
            page_ids = [] if is_whole else [hit.id for hit in page.hits]
            answers[batch[0]] = Answer(shares[batch[0]], is_whole, page_ids=page_ids, total=page.total)
        elif is_whole:
            for each, hits in shares.items():
                must_be_alone = each.question.expects_hits or bool(self._lost)
                if hits or not (must_be_alone or any(shares.values())):
                    answers[each] = Answer(hits)
                else:
                    each.company = 1 if must_be_alone else each.company
                    each.unheard = True
                    self._waiting.append(each)
        else:
            for each, hits in shares.items():
                if each.question.helps and each.question.helps(hits):
                    answers[each] = Answer(hits, complete=False)
            rest = [each for each in batch if each not in answers]
            if answers:
                self._waiting += rest  # those who crowded them out have gone on
            else:
                self._halve(batch)
        for each, answer in answers.items():
            self._cache.put(_STEPS, _key(each.question), answer, expires_days=_STEP_DAYS)
        for each, answer in answers.items():
            if each.unheard and answer.hits and each.number not in self._lost:
                # This server loses songs from batches, so earlier silences about the song prove nothing.
                self._lost.add(each.number)
                self._advance(each.number, self._inquiries[each.number](), None)
            else:
                self._advance(each.number, each.inquiry, answer)


def _fill(lane: list[_Waiting[Result]], room: int) -> list[_Waiting[Result]]:
    batch = [lane[0]]
    length = len(quote_plus(lane[0].question.clause))
    for each in lane[1:]:
        question = each.question
        more = len(quote_plus(f" OR ({question.clause})"))
        if _size(batch) + question.size > room or length + more > _LONGEST_QUERY:
            break
        if not any(_overlap(question.words, other.question.words) for other in batch):
            batch.append(each)
            length += more
    return batch


def _overlap(words: str, others: str) -> bool:
    return bool(words and others) and (words in others or others in words)


def _size(batch: list[_Waiting[Result]]) -> int:
    return sum(each.question.size for each in batch)


def _share(question: Question, hits: list[Hit]) -> list[Hit]:
    return [hit for hit in hits if question.owns(hit)]


def _key(question: Question) -> str:
    return f"{question.asker} {question.topic.entity} {question.clause} {question.offset}"
