"""Deezer's public API, and its preview clips."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import requests

from deckforge.services.matching import is_same_recording, originals, search_words
from deckforge.services.track import Listing, Track, release_year
from deckforge.services.trouble import ServiceError, Trouble, expected_shape
from deckforge.services.web import Site, Web, trouble_by_status
from deckforge.songs.links import Link, parse_link, track_link
from deckforge.songs.song import Song

API = "https://api.deezer.com"
_ERROR_CODES = {
    4: Trouble.QUOTA,
    200: Trouble.PRIVATE,
    300: Trouble.PRIVATE,
    700: Trouble.BROKEN,
    800: Trouble.GONE,
}


def _trouble_in(response: requests.Response) -> Trouble | None:
    """Deezer's errors come with status 200."""
    try:
        return _ERROR_CODES.get(response.json()["error"]["code"], Trouble.REFUSED)
    except (ValueError, LookupError, TypeError):
        return trouble_by_status(response)


SITE = Site("Deezer", ("deezer.com",), interval=0.125, quota_wait=5, trouble_in=_trouble_in)
CLIPS = Site("Deezer", ("dzcdn.net", "deezer.com"), interval=0, quota_wait=1)


class Deezer:
    def __init__(self, web: Web) -> None:
        self._web = web
        self._clips: dict[str, str] = {}  # kept out of Track, which is cached: they die in minutes

    def listing(self, link: Link, most: int) -> Listing:
        with expected_shape(SITE.name):
            about = self._web.get(f"{API}/{link.kind}/{link.id}").json()
            listing = Listing(about["title"], total=about.get("nb_tracks"))
            # The tracks inside that answer stop at 400; these pages do not.
            page_url = f"{API}/{link.kind}/{link.id}/tracks?limit=100"
            while page_url and listing.entries <= most:
                page = self._web.get(page_url).json()
                for entry in page["data"]:
                    if entry.get("type") == "episode":
                        listing.episodes.append(entry["title"])
                    else:
                        listing.tracks.append(self._track(entry))
                page_url = page["data"] and page.get("next")
            return listing

    def track(self, link: Link) -> Track | None:
        return self._one(link.id)

    def by_isrc(self, isrc: str) -> Track | None:
        return self._one("isrc:" + quote(isrc.replace("-", "").strip().upper(), safe=""))

    def search(self, song: Song) -> list[Track]:
        with expected_shape(SITE.name):
            found = self._web.get(f"{API}/search", params={"q": search_words(song), "limit": "25"}).json()
            return [self._track(entry) for entry in found["data"]]

    def recordings(self, song: Song) -> Iterator[Track]:
        """Playable tracks of the song, the surest first. Searches only if asked for more."""
        track = self.by_isrc(song.isrc) if song.isrc else None
        if track and is_same_recording(song, track):
            yield track
        yield from originals(song, self.search(song))

    def preview(self, song: Song) -> str | None:
        link = parse_link(song.url)
        own = self.track(link) if link and (link.service, link.kind) == ("deezer", "track") else None
        if own and self._clips[own.url]:
            return self._clips[own.url]
        return next(filter(None, (self._clips[track.url] for track in self.recordings(song))), None)

    def _one(self, key: str) -> Track | None:
        try:
            with expected_shape(SITE.name):
                return self._track(self._web.get(f"{API}/track/{key}").json())
        except ServiceError as error:
            if error.trouble is Trouble.GONE:
                return None
            raise

    def _track(self, entry: dict[str, Any]) -> Track:
        album = entry.get("album") or {}
        credited = [artist["name"] for artist in entry.get("contributors") or [entry["artist"]]]
        # A negative id is an MP3 that the playlist's owner uploaded.
        url = track_link("deezer", str(entry["id"])) if int(entry["id"]) > 0 else ""
        self._clips[url] = entry.get("preview") or ""
        return Track(
            ", ".join(dict.fromkeys(credited)),
            entry["title"].strip(),
            url,
            playable=bool(url) and entry.get("readable", True),
            album=album.get("title") or "",
            isrc=entry.get("isrc") or "",
            year=release_year(entry.get("release_date") or album.get("release_date")),
        )


def find_preview(song: Song) -> str | None:
    """A fresh address of the song's 30-second clip, or None. ServiceError if Deezer cannot be asked."""
    with Web(SITE) as web:
        return Deezer(web).preview(song)


def stream_preview(url: str) -> Iterator[bytes]:
    """The clip as MP3. ServiceError, before the first chunk, for an address that is not Deezer's."""
    web = Web(CLIPS)
    response = web.get(url, stream=True)

    def chunks() -> Iterator[bytes]:
        with web, response:
            try:
                yield from response.iter_content(32_768)
            except requests.RequestException as error:
                raise ServiceError(CLIPS.name, Trouble.UNREACHABLE) from error

    return chunks()
