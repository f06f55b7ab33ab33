"""Gives songs their years: from earlier reviews, else from the cache, else from MusicBrainz."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deckforge.lookup.batching import Batcher
from deckforge.lookup.cache import Cache
from deckforge.lookup.candidates import Candidate, write_candidates
from deckforge.lookup.dossier import Dossier, stored_dossier
from deckforge.lookup.inquiry import inquire
from deckforge.lookup.judge import Verdict, judge
from deckforge.lookup.matching import Wanted
from deckforge.lookup.musicbrainz import MusicBrainz
from deckforge.lookup.remembered import DROPPED, remembered_years
from deckforge.progress import Progress, no_progress
from deckforge.songs.names import bare_title, song_key
from deckforge.songs.song import Song, Status

_DOSSIERS = "musicbrainz-song"
_NOT_FOUND_DAYS = 14
_TASK = "Looking up years"


class _Subject(NamedTuple):
    """What a dossier depends on."""

    artist: str
    title: str
    isrc: str
    recording_id: str

    @property
    def key(self) -> str:
        return json.dumps([part.casefold() for part in self])


def find_years(
    songs: Sequence[Song],
    *,
    cache: Cache,
    musicbrainz_url: str | None = None,
    offline: bool = False,
    recheck: bool = False,
    progress: Progress = no_progress,
) -> tuple[list[Song], list[str]]:
    """The songs in their order, and notices. Network trouble becomes a notice."""
    answers = remembered_years()
    result = list(songs)
    places: dict[_Subject, list[int]] = {}
    for place, song in enumerate(songs):
        key = song_key(song.artist, song.title)
        if not song.title:
            continue
        is_put_back = "left_out" in song.corrected and not song.left_out
        if song.year is None and key in answers and not (is_put_back and answers[key] is None):
            result[place] = _as_reviewed(song, answers[key])
        elif song.year is None or (recheck and song.status is Status.GIVEN and answers.get(key) != song.year):
            places.setdefault(_subject(song), []).append(place)

    done: set[_Subject] = set()

    def settle(subject: _Subject, dossier: Dossier) -> None:
        for place in places[subject]:
            verdict = judge(dossier, album_year=songs[place].album_year, isrc=subject.isrc)
            result[place] = (_dated if songs[place].year is None else _rechecked)(songs[place], verdict)
        done.add(subject)

    album_years = {subject: songs[at[0]].album_year for subject, at in places.items()}
    with MusicBrainz(musicbrainz_url, cache) as service:
        trouble = _gather(album_years, None if offline else service, cache, settle, progress)

    notices = [cache.notice] if cache.notice else []
    missed = [place for subject, at in places.items() if subject not in done for place in at]
    for place in missed:
        if songs[place].year is None:
            result[place] = _not_looked_up(songs[place], offline)
    if missed and offline:
        notices.append(f"Offline: {_years(len(missed))} not in the cache. Build again without --offline.")
    elif missed:
        notices.append(
            f"Cannot reach {service.name} ({trouble}), so {_years(len(missed))} not looked up. "
            "Check the network and build again: the look-up goes on where it stopped."
        )
    elif trouble:
        notices.append(
            f"{service.name} did not answer everything ({trouble}). Build again to ask for the rest."
        )
    if marked := sum(
        old.status is Status.GIVEN and new.status is Status.CHECK
        for old, new in zip(songs, result, strict=True)
    ):
        notices.append(
            f"MusicBrainz disagrees with {marked} of the given years: marked `check`, not changed."
        )
    return result, notices


def _gather(
    album_years: dict[_Subject, int | None],
    service: MusicBrainz | None,
    cache: Cache,
    settle: Callable[[_Subject, Dossier], None],
    progress: Progress,
) -> str:
    """Hands each dossier on as it comes, so that a large deck never holds them all. Gives the trouble met."""
    missing = []
    for subject in album_years:
        if dossier := _cached(cache, subject):
            settle(subject, dossier)
        else:
            missing.append(subject)
    shown = 0

    def report(done: float) -> None:
        nonlocal shown
        shown = max(shown, int(done))
        progress(_TASK, shown, len(missing))

    if missing and service:
        report(0)
    batcher: Batcher[Dossier] = Batcher(service, cache, report)
    inquiries = [
        partial(
            inquire,
            Wanted(each.artist, each.title),
            isrc=each.isrc,
            recording_id=each.recording_id,
            album_year=album_years[each],
        )
        for each in missing
    ]
    unsettled = dict(enumerate(missing))
    for number, dossier in batcher.run(inquiries):
        subject, is_found = missing[number], bool(dossier.sightings())
        if not dossier.gaps:
            cache.put(_DOSSIERS, subject.key, dossier, expires_days=None if is_found else _NOT_FOUND_DAYS)
        elif batcher.trouble and not (is_found and _is_best_so_far(cache, subject)):
            continue
        else:  # already expired: only for when the service cannot be asked
            cache.put(_DOSSIERS, subject.key, dossier, expires_days=0)
        settle(unsettled.pop(number), dossier)
    for subject in unsettled.values():
        if dossier := _cached(cache, subject, stale=True):
            settle(subject, dossier)
    return batcher.trouble


def _is_best_so_far(cache: Cache, subject: _Subject) -> bool:
    """Whether a dossier with gaps is better than what the cache has."""
    old = _cached(cache, subject, stale=True)
    return old is None or bool(old.gaps) or not old.sightings()


def _cached(cache: Cache, subject: _Subject, *, stale: bool = False) -> Dossier | None:
    with suppress(TypeError, ValueError):
        if row := cache.get(_DOSSIERS, subject.key, stale=stale):
            return stored_dossier(row)
    return None


def _subject(song: Song) -> _Subject:
    isrc = re.sub(r"[\s-]", "", song.isrc).upper()
    recording_id = song.recording_id.strip().lower()
    return _Subject(
        song.artist.strip(),
        bare_title(song.title),
        isrc if re.fullmatch(r"[A-Z0-9]{12}", isrc) else "",
        recording_id if re.fullmatch(r"[0-9a-f][0-9a-f-]{35}", recording_id) else "",
    )


def _as_reviewed(song: Song, year: int | None) -> Song:
    if year is None:
        evidence = "You dropped it in an earlier review. To put it back, empty its left_out cell."
        return replace(song, left_out=song.left_out or DROPPED, evidence=evidence)
    return replace(
        song, year=year, status=Status.GIVEN, evidence="Your answer in an earlier review.", candidates=""
    )


def _dated(song: Song, verdict: Verdict) -> Song:
    status, evidence = verdict.status, verdict.evidence
    if song.name_doubt and verdict.year:
        status, evidence = Status.CHECK, f"{evidence} The name is a guess: {song.name_doubt.rstrip('.')}."
    candidates = "" if status is Status.SURE else write_candidates(verdict.candidates)
    return replace(
        song,
        year=verdict.year,
        status=status,
        evidence=evidence,
        musicbrainz=verdict.page,
        candidates=candidates,
    )


def _rechecked(song: Song, verdict: Verdict) -> Song:
    """A given year before the first compilation is no disagreement."""
    if song.year is None or verdict.year is None or (verdict.may_be_older and song.year < verdict.year):
        return song
    if song.year == verdict.year:
        return replace(song, evidence=f"MusicBrainz agrees. {verdict.evidence}", musicbrainz=verdict.page)
    others = [candidate for candidate in verdict.candidates if candidate.year != song.year]
    return replace(
        song,
        status=Status.CHECK,
        evidence=f"Given as {song.year}, but MusicBrainz says {verdict.year}. {verdict.evidence}",
        musicbrainz=verdict.page,
        candidates=write_candidates([Candidate(song.year, "as given"), *others]),
    )


def _not_looked_up(song: Song, offline: bool) -> Song:
    why = "offline, and not in the cache" if offline else "MusicBrainz did not answer"
    hint = (
        [Candidate(song.album_year, "the album in the playlist, perhaps a reissue")]
        if song.album_year
        else []
    )
    return replace(
        song, status=Status.UNKNOWN, evidence=f"Not looked up: {why}.", candidates=write_candidates(hint)
    )


def _years(count: int) -> str:
    return "1 year was" if count == 1 else f"{count} years were"
