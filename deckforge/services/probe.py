"""Tries each service with well-known songs, for `deckforge doctor`."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from deckforge.services.clients import Clients
from deckforge.services.deezer import find_preview, stream_preview
from deckforge.services.likeness import Likeness, likeness
from deckforge.services.trouble import ServiceError
from deckforge.services.web import Network
from deckforge.songs.links import SERVICE_NAMES, Link, parse_link
from deckforge.songs.song import Song

KNOWN_SONG = Song("Rick Astley", "Never Gonna Give You Up", 1987)
SPOTIFY_TRACK = "https://open.spotify.com/track/4uLU6hMCjMI75M1A2tKUQC"
# Lists that each service's own editors keep.
KNOWN_PLAYLISTS = {
    "spotify": "37i9dQZF1DXcBWIGoYBM5M",
    "deezer": "908622995",
    "youtube": "RDCLAK5uy_lWy02cQBnTVTlwuRauaGKeUDH3L6PXNxI",
}


@dataclass(frozen=True, slots=True)
class Probe:
    service: str
    works: bool
    detail: str


def probe_services() -> Iterator[Probe]:
    """One result a service. All are tried at once, so that a dead network costs one wait."""
    stop = threading.Event()

    def probe(service: str) -> Probe:
        with Clients(Network(), stop) as clients:
            return _probe(service, clients)

    with ThreadPoolExecutor(len(SERVICE_NAMES)) as pool:
        try:
            yield from pool.map(probe, SERVICE_NAMES)
        finally:
            stop.set()


def _probe(service: str, clients: Clients) -> Probe:
    jobs: dict[str, Callable[[str, Clients], bool]] = {"songs": _knows_song}
    if service in KNOWN_PLAYLISTS:
        jobs["playlists"] = _reads_playlist
    if service == "deezer":
        jobs["preview clips"] = _has_preview
    working: list[str] = []
    for name, job in jobs.items():
        try:
            failure = "" if job(service, clients) else "a well-known one did not come back as expected."
        except ServiceError as error:
            failure = str(error)
        if failure:
            done = f"{' and '.join(working)} work; " if working else ""
            return Probe(SERVICE_NAMES[service], False, f"{done}{name}: {failure}")
        working.append(name)
    return Probe(SERVICE_NAMES[service], True, ", ".join(working))


def _knows_song(service: str, clients: Clients) -> bool:
    url = SPOTIFY_TRACK
    if service in clients.searches:
        url = next((track.url for track in clients.searches[service].recordings(KNOWN_SONG)), "")
    link = parse_link(url)
    track = clients.tracks[service].track(link) if link else None
    return track is not None and likeness(KNOWN_SONG, track) is Likeness.SAME


def _reads_playlist(service: str, clients: Clients) -> bool:
    link = Link(service, "playlist", KNOWN_PLAYLISTS[service], "")
    return any(track.url for track in clients.playlists[service].listing(link, 1).tracks)


def _has_preview(service: str, clients: Clients) -> bool:
    url = find_preview(KNOWN_SONG)
    return url is not None and bool(b"".join(stream_preview(url)))
