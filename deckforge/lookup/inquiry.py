"""The questions that date one song.

Which recordings end up in the dossier depends on the song and the database alone: all of them up to a
horizon that the evidence itself sets. First guesses and cut-off pages only decide how fast we get there.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from deckforge.lookup import queries
from deckforge.lookup.batching import Answer, Inquiry, Question, Topic
from deckforge.lookup.dossier import Dossier
from deckforge.lookup.matching import Fit, Wanted, artist_fit, fit_of, lead_credit, main_title, respell
from deckforge.lookup.musicbrainz import Entity
from deckforge.lookup.records import FIRST_YEAR, Group, Hit, Recording
from deckforge.lookup.sightings import (
    OFFICIAL,
    ORIGINALS,
    UNOFFICIAL,
    Kind,
    Sighting,
    of_recording,
    sightings_of,
)
from deckforge.lookup.sweep import Sweep, every_page
from deckforge.songs.names import bare_title, credited_artists, name_key

BY_ID = Topic(0, "recordings by ISRC", Entity.RECORDING, 20)
SINGLES = Topic(1, "singles", Entity.GROUP, 16)
EARLY = Topic(3, "recordings", Entity.RECORDING, 12)
FULL_NAME = Topic(4, "recordings under the full name", Entity.RECORDING, 8)
ALBUM_TRACKS = Topic(5, "album tracks", Entity.RECORDING, 12)
NAMESAKES = Topic(6, "namesakes' recordings", Entity.RECORDING, 12)
FIRST_EDITIONS = Topic(7, "album dates", Entity.GROUP, 50)
SPELLINGS = Topic(8, "other spellings", Entity.RECORDING, 1)


def inquire(
    wanted: Wanted, *, isrc: str = "", recording_id: str = "", album_year: int | None = None
) -> Inquiry[Dossier]:
    identified = yield from _identified(isrc, recording_id, wanted)
    dossier = Dossier(wanted)
    if wanted.artist:
        dossier = yield from _Search(_pinned(wanted, identified.hits), identified.hits).run(album_year)
    sightings = dossier.sightings()
    if not dossier.gaps and not _first_original(sightings):
        dossier = yield from _under_another_spelling(dossier, identified.hits, album_year)
    return dossier._replace(gaps=(BY_ID.name, *dossier.gaps)) if identified.refused else dossier


def _identified(isrc: str, recording_id: str, wanted: Wanted) -> Inquiry[Answer]:
    if not isrc and not recording_id:
        return Answer([])

    def owns(hit: Recording) -> bool:
        return hit.id == recording_id or isrc in hit.isrcs or (not hit.isrcs and bool(fit_of(wanted, hit)))

    terms = [queries.ids(name, [value]) for name, value in (("isrc", isrc), ("rid", recording_id)) if value]
    return (yield Question(BY_ID, queries.any_of(terms), owns, repr(wanted), _words(wanted)))


def _pinned(wanted: Wanted, identified: list[Recording]) -> Wanted:
    """An ISRC settles which artist of that name is meant. One ISRC can sit on two songs."""
    credits = [lead_credit(wanted, hit.credits) for hit in identified if fit_of(wanted, hit) >= Fit.LOOSE]
    artists = {credit.artist_id for credit in credits if credit}
    return wanted._replace(artist_id=artists.pop()) if len(artists) == 1 else wanted


def _under_another_spelling(
    dossier: Dossier, identified: list[Recording], album_year: int | None
) -> Inquiry[Dossier]:
    wanted = dossier.wanted
    ours = [each for each in dossier.sightings() if each.kind not in UNOFFICIAL]
    is_unseen = not ours
    spelling = respell(wanted, identified, identified=is_unseen)
    clauses = [queries.misspelt(wanted), *[queries.title(wanted)] * is_unseen] if wanted.artist else []
    for clause in clauses:  # the title alone finds an artist's alias, which cannot be searched for
        if spelling:
            break
        answer = yield Question(SPELLINGS, clause, lambda hit: _may_be(wanted, hit), repr(wanted))
        if answer.refused:
            return dossier._replace(gaps=(SPELLINGS.name,)) if is_unseen else dossier
        spelling = respell(wanted, answer.hits)
        if any(artist_fit(wanted, hit.credits) and not fit_of(wanted, hit) for hit in answer.hits):
            break  # the artist has other songs under this name
    if not spelling:
        return dossier
    other = yield from _Search(spelling[0], identified).run(album_year)
    theirs = _first_original(other.sightings())
    is_better = not ours or (theirs and theirs.year <= ours[0].year)
    return other._replace(guessed_spelling=spelling[1]) if is_better else dossier


def _may_be(wanted: Wanted, hit: Recording) -> bool:
    """Keeps a page of strangers out of the cache."""
    return bool(respell(wanted, [hit]) or artist_fit(wanted, hit.credits))


@dataclass
class _Search:
    wanted: Wanted
    identified: list[Recording]
    groups: list[Group] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)

    def run(self, album_year: int | None) -> Inquiry[Dossier]:
        wanted = self.wanted
        found = {hit.id: hit for hit in self.identified if self._owns(hit)}
        singles = self._question(SINGLES, queries.song(wanted, "releasegroup"))
        self.groups = self._noting_gaps(SINGLES, (yield from every_page(singles)))
        seen = [each.year for each in self._sightings(found.values()) if each.kind not in UNOFFICIAL]
        guesses = [*seen[:1], *([album_year] if album_year and album_year >= FIRST_YEAR else [])]
        question = replace(self._question(EARLY, queries.song(wanted)), expects_hits=bool(seen))
        sweep = Sweep(question, self._horizon, min(guesses) + 2 if guesses else None)
        found |= {hit.id: hit for hit in self._noting_gaps(EARLY, (yield from sweep.run()))}
        if horizon := self._horizon(found.values()):
            for topic, clause in self._loose_ends(list(found.values())):
                later = self._noting_gaps(topic, (yield from Sweep(self._question(topic, clause)).run()))
                found |= {hit.id: hit for hit in later if (hit.year or 9999) > horizon}
        group_years = yield from self._first_editions(list(found.values()))
        recordings = tuple(found[key] for key in sorted(found))
        groups = tuple(sorted(self.groups, key=lambda group: group.id))
        return Dossier(wanted, recordings, groups, group_years, gaps=tuple(dict.fromkeys(self.gaps)))

    def _horizon(self, recordings: Iterable[Recording]) -> int | None:
        """A year after the song has been on an original release, and on some other record as a witness."""
        known = {hit.id: hit for hit in (*self.identified, *recordings) if hit.year and self._owns(hit)}
        seen = [
            (known[each.recording].year or 0 if each.recording else each.year, each)
            for each in sightings_of(self.wanted, known.values(), (), {}) + self._sightings(())
            if each.kind in OFFICIAL and each.fit > Fit.HALF_NAME
        ]
        originals = [each.year for _, each in seen if each.kind in ORIGINALS]
        recorded = [first for first, each in seen if each.recording]
        records: dict[str, int] = {}
        for first, each in seen:
            records[each.group] = min(first, records.get(each.group, first))
        if not originals or not recorded or len(records) < 2:
            return None
        return max(min(originals), min(recorded), sorted(records.values())[1]) + 1

    def _loose_ends(self, recordings: list[Recording]) -> Iterable[tuple[Topic, str]]:
        """What could lie beyond the horizon and still change the year."""
        wanted, clause = self.wanted, queries.song(self.wanted)
        originals = [each for each in self._sightings(recordings) if each.kind in ORIGINALS]
        if not originals:
            return
        first = originals[0]
        debut = [each for each in originals if each.year <= first.year + 1]
        has_more = len(credited_artists(wanted.artist)) > 1 or main_title(wanted.title) != bare_title(
            wanted.title
        )
        if has_more and not any(each.fit is Fit.EXACT for each in debut):
            yield FULL_NAME, queries.full_name(wanted)
        if not any(each.kind is Kind.ALBUM for each in debut):
            yield ALBUM_TRACKS, f"{clause} AND {queries.ONLY_ON_STUDIO_ALBUMS}"
        if first.artist_id and first.artist_id != wanted.artist_id:
            yield NAMESAKES, f"{clause} AND status:official AND -{queries.ids('arid', [first.artist_id])}"

    def _first_editions(self, recordings: list[Recording]) -> Inquiry[dict[str, int]]:
        """A hit dates its releases but not their groups, and a release may be a reissue."""
        needed: set[str] = set()
        for recording in recordings:
            undated = tuple(each._replace(year=each.year or 9999) for each in recording.releases)
            seen = of_recording(self.wanted, recording._replace(releases=undated), {})
            originals = [each for each in seen if each.kind in ORIGINALS]
            debut = [each for each in originals if each.year == recording.year]
            needed.update(each.group for each in debut or originals)
        real = {release.group_id for recording in recordings for release in recording.releases}
        unknown = sorted((needed & real) - {group.id for group in self.groups})
        years: dict[str, int] = {}
        for start in range(0, len(unknown), FIRST_EDITIONS.batch_size):
            some = frozenset(unknown[start : start + FIRST_EDITIONS.batch_size])
            groups = self._noting_gaps(FIRST_EDITIONS, (yield from every_page(_by_group_id(some))))
            years |= {group.id: group.year for group in groups if group.year}
        return dict(sorted(years.items()))

    def _noting_gaps(self, topic: Topic, answer: Answer) -> list[Any]:
        if not answer.complete:
            self.gaps.append(topic.name)
        return answer.hits

    def _question(self, topic: Topic, clause: str) -> Question:
        return Question(topic, clause, self._owns, repr(self.wanted), _words(self.wanted))

    def _owns(self, hit: Hit) -> bool:
        return bool(fit_of(self.wanted, hit))

    def _sightings(self, recordings: Iterable[Recording]) -> list[Sighting]:
        return Dossier(self.wanted, tuple(recordings), tuple(self.groups)).sightings()


def _by_group_id(ids: frozenset[str]) -> Question:
    return Question(
        FIRST_EDITIONS, queries.ids("rgid", sorted(ids)), lambda hit: hit.id in ids, "", size=len(ids)
    )


def _first_original(sightings: list[Sighting]) -> Sighting | None:
    return next((each for each in sightings if each.kind in ORIGINALS), None)


def _words(wanted: Wanted) -> str:
    return name_key(main_title(wanted.title))
