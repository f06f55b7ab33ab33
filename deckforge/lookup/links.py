"""Names for links, links for names, and iTunes' word on doubtful years.

Each returns the songs in their order, and notices. None raises for trouble with a service.
"""

import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace

from deckforge.errors import DeckforgeError
from deckforge.lookup.cache import Cache
from deckforge.lookup.candidates import Candidate, read_candidates, write_candidates
from deckforge.lookup.links_asking import Asker, UnansweredError
from deckforge.plural import count, some_of
from deckforge.progress import Progress, no_progress
from deckforge.services.trouble import StoppedError
from deckforge.songs.links import SERVICE_NAMES, parse_link
from deckforge.songs.song import Song, Status

LINK_SERVICES = ("deezer", "youtube", "apple")
_UNLESS_CHOSEN = ("deezer", "youtube")  # iTunes allows too few requests to be asked unbidden
_OPINION = re.compile(r"[;.]? ?iTunes (?:says|agrees:) \d{4}\.?")


def name_songs(
    songs: Sequence[Song], *, cache: Cache, offline: bool = False, progress: Progress = no_progress
) -> tuple[list[Song], list[str]]:
    """Expands short links, and fills in artist and title where only a track's link is known."""
    gone: list[str] = []
    unplayable: list[str] = []

    def is_wanted(song: Song) -> bool:
        link = parse_link(song.url)
        return bool(link and (link.kind == "short" or (link.kind == "track" and not _is_named(song))))

    def name(song: Song) -> Song:
        written = parse_link(song.url)
        link = written and asker.expand(written)
        if link and (link.kind != "track" or _is_named(song)):
            return replace(song, url=link.url)
        track = link and asker.track(link)
        if not link or not track:
            gone.append(f"{song.url} ({song.origin})" if song.origin else song.url)
            return song
        told = track.song(song.origin)
        if not track.playable:
            unplayable.append(f"{told.name} ({link.url})")
        return replace(
            song,
            artist=song.artist or told.artist,
            title=song.title or told.title,
            url=link.url if track.playable else "",
            isrc=song.isrc or told.isrc,
            album_year=song.album_year or told.album_year,
            name_doubt=song.name_doubt or told.name_doubt,
        )

    with Asker(cache, offline=offline) as asker:
        named, missed = _change_each(songs, is_wanted, name, "Reading links", progress)
    notices = _missed(
        asker, missed, offline, f"deckforge cannot tell what {count(missed, 'link')} would play"
    )
    if gone:
        notices.append(
            f"No song is behind {count(len(gone), 'link')} any more (removed or private): {some_of(gone)}. "
            "Put a working link in deck.csv, or leave the song out."
        )
    if unplayable:
        notices.append(
            f"{count(len(unplayable), 'link')} cannot be played (removed or blocked), "
            f"so each song gets a card only if another link is found: {some_of(unplayable)}."
        )
    return named, notices


def find_links(
    songs: Sequence[Song],
    *,
    cache: Cache,
    offline: bool = False,
    progress: Progress = no_progress,
    service: str | None = None,
    stop: threading.Event | None = None,
) -> tuple[list[Song], list[str]]:
    """A link for each song without one; with `service`, a link on that service for every song."""
    if service not in (None, *LINK_SERVICES):
        raise DeckforgeError(f"Links can be looked up on {', '.join(LINK_SERVICES)}; not on {service}.")
    lacking: list[str] = []
    nowhere: list[str] = []

    def is_wanted(song: Song) -> bool:
        if not song.title or not (song.artist or song.isrc):
            return False
        if not song.url:
            return bool(service or not song.audio_file)
        link = parse_link(song.url)
        return bool(service and link and (link.service != service or link.kind not in ("track", "short")))

    def link_up(song: Song) -> Song:
        has_sound = bool(song.url or song.audio_file)
        unanswered = False
        for name in dict.fromkeys(filter(None, (service, *(() if has_sound else _UNLESS_CHOSEN)))):
            try:
                tracks = asker.recordings(name, song)
            except UnansweredError:
                if name == service:
                    raise
                unanswered = True
                continue
            if tracks:
                if service and name != service:
                    lacking.append(song.name)
                return replace(song, url=tracks[0].url)
        if unanswered:
            raise UnansweredError
        (lacking if has_sound else nowhere).append(song.name)
        return song

    with Asker(cache, offline=offline, stop=stop) as asker:
        linked, missed = _change_each(songs, is_wanted, link_up, "Finding links", progress, stop)
    sought = f"{SERVICE_NAMES[service]} link" if service else "link"
    notices = _missed(asker, missed, offline, f"no {sought} was looked up for {count(missed, 'song')}")
    if service and lacking:
        notices.append(
            f"{SERVICE_NAMES[service]} lacks {count(len(lacking), 'song')}, so each keeps its own link "
            f"or gets another service's: {some_of(lacking)}."
        )
    if nowhere:
        notices.append(
            f"Found no studio recording of {count(len(nowhere), 'song')} to link to: {some_of(nowhere)}. "
            "Check the spelling, or put a link in the url column of deck.csv."
        )
    return linked, notices


def second_opinions(
    songs: Sequence[Song], *, cache: Cache, offline: bool = False, progress: Progress = no_progress
) -> tuple[list[Song], list[str]]:
    """Adds iTunes' year to the evidence and candidates of `check` songs; year and status stay."""

    def is_wanted(song: Song) -> bool:
        return song.status is Status.CHECK and _is_named(song)

    def add_opinion(song: Song) -> Song:
        year = min((track.year for track in asker.recordings("apple", song) if track.year), default=None)
        if year is None:
            return song
        opinion = f"iTunes agrees: {year}" if year == song.year else f"iTunes says {year}"
        before = _OPINION.sub("", song.evidence).rstrip(". ")
        choices = read_candidates(song.candidates)
        if year not in (song.year, *(choice.year for choice in choices)):
            song = replace(song, candidates=write_candidates([*choices, Candidate(year, "iTunes")]))
        return replace(song, evidence=f"{before}; {opinion}" if before else opinion)

    with Asker(cache, offline=offline) as asker:
        advised, missed = _change_each(songs, is_wanted, add_opinion, "Asking iTunes", progress)
    consequence = f"there is no second opinion on {count(missed, 'doubtful year')}"
    return advised, [] if offline else _missed(asker, missed, offline, consequence)


def _change_each(
    songs: Sequence[Song],
    is_wanted: Callable[[Song], bool],
    change: Callable[[Song], Song],
    task: str,
    progress: Progress,
    stop: threading.Event | None = None,
) -> tuple[list[Song], int]:
    """The songs, and how many of the wanted ones went unanswered."""
    changed, missed = list(songs), 0
    wanted = [index for index, song in enumerate(songs) if is_wanted(song)]
    for done, index in enumerate(wanted):
        if stop and stop.is_set():
            break
        progress(task, done, len(wanted))
        try:
            changed[index] = change(songs[index])
        except UnansweredError:
            missed += 1
        except StoppedError:
            break
    else:
        if wanted:
            progress(task, len(wanted), len(wanted))
    return changed, missed


def _missed(asker: Asker, missed: int, offline: bool, consequence: str) -> list[str]:
    if not missed:
        return []
    return (
        [f"With --offline {consequence}. Build again without it."] if offline else asker.notices(consequence)
    )


def _is_named(song: Song) -> bool:
    return bool(song.artist and song.title)
