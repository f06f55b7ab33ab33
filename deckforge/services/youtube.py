"""YouTube Music through ytmusicapi, and YouTube's oEmbed for single videos."""

import locale
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

import requests

from deckforge.services.matching import originals, search_words
from deckforge.services.track import Listing, Track
from deckforge.services.trouble import ServiceError, Trouble, expected_shape
from deckforge.services.web import Site, Web, trouble_by_status
from deckforge.songs.links import Link, track_link
from deckforge.songs.song import Song
from deckforge.songs.video_titles import split_video_title

if TYPE_CHECKING:
    from ytmusicapi import YTMusic

_TOPIC = " - Topic"  # ends the name of a channel that holds an artist's albums
_REMOVED_TITLES = ("[Deleted video]", "[Private video]", "Deleted video", "Private video")


def _trouble_in(response: requests.Response) -> Trouble | None:
    if "/youtubei/v1/browse" in response.url:
        if response.status_code == 400:
            return Trouble.GONE
        # A private or deleted playlist can also come as a good answer with nothing in it.
        parts = (b'"contents"', b'"onResponseReceivedActions"')
        is_first_page = "browseId" in str(response.request.body)
        is_empty = response.content.startswith(b"{") and not any(part in response.content for part in parts)
        if response.ok and is_first_page and is_empty:
            return Trouble.GONE
    return trouble_by_status(response)


SITE = Site("YouTube", ("youtube.com",), interval=0.5, quota_wait=10, trouble_in=_trouble_in)


class YouTube:
    def __init__(self, web: Web) -> None:
        self._web = web

    def listing(self, link: Link, most: int) -> Listing:
        with expected_shape(SITE.name):
            playlist = self._music.get_playlist(link.id, limit=most)
            listing = Listing(playlist["title"], total=playlist.get("trackCount"))
            for entry in playlist["tracks"]:
                if entry.get("videoType") == "MUSIC_VIDEO_TYPE_PODCAST_EPISODE":
                    listing.episodes.append(entry["title"] or "")
                else:
                    listing.tracks.append(_track(entry))
            return listing

    def track(self, link: Link) -> Track | None:
        query = {"url": f"https://www.youtube.com/watch?v={link.id}", "format": "json"}
        try:
            with expected_shape(SITE.name):
                video = self._web.get("https://www.youtube.com/oembed", params=query).json()
                return video_track(video["title"], video["author_name"], link.url)
        except ServiceError as error:
            if error.trouble is Trouble.GONE:
                return None
            if error.trouble not in (Trouble.REFUSED, Trouble.UNEXPECTED):
                raise
        # oEmbed refuses private videos, but also good ones that may not be embedded.
        return self._from_player(link)

    def search(self, song: Song) -> list[Track]:
        with expected_shape(SITE.name):
            return [_track(entry) for entry in self._music.search(search_words(song), "songs", limit=1)]

    def recordings(self, song: Song) -> Iterator[Track]:
        yield from originals(song, self.search(song))

    def _from_player(self, link: Link) -> Track | None:
        with expected_shape(SITE.name):
            player = self._music.get_song(link.id)
            if details := player.get("videoDetails"):
                return video_track(details["title"], details["author"], link.url)
            status = player["playabilityStatus"]
            if status["status"] == "ERROR" or "private" in str(status).lower():
                return None
        raise ServiceError(SITE.name, Trouble.REFUSED)  # such as "confirm that you are not a bot"

    @cached_property
    def _music(self) -> "YTMusic":
        from ytmusicapi import YTMusic

        # It switches the whole process to an English locale.
        before = locale.setlocale(locale.LC_ALL)
        try:
            return YTMusic(requests_session=self._web)
        finally:
            locale.setlocale(locale.LC_ALL, before)


def _track(entry: dict[str, Any]) -> Track:
    title = entry["title"] or ""
    if title in _REMOVED_TITLES:
        return Track("", "", "", playable=False)
    url = track_link("youtube", entry["videoId"]) if entry.get("videoId") else ""
    playable = bool(url) and entry.get("isAvailable", True)
    artists = ", ".join(artist["name"].strip() for artist in entry.get("artists") or [])
    if entry.get("album") or entry.get("videoType") == "MUSIC_VIDEO_TYPE_ATV":
        return Track(artists, title, url, playable, album=(entry.get("album") or {}).get("name") or "")
    # An official video is credited to its artists, where any other is credited to its uploader.
    official = entry.get("videoType") == "MUSIC_VIDEO_TYPE_OMV"
    return video_track(title, artists, url, playable=playable, official=official)


def video_track(
    title: str, channel: str, url: str, *, playable: bool = True, official: bool = False
) -> Track:
    if channel.endswith(_TOPIC):
        return Track(channel.removesuffix(_TOPIC), title, url, playable)
    read = split_video_title(title, channel)
    doubt = "" if official and read.artist == channel else read.doubt
    return Track(read.artist, read.title, url, playable, video_text=f"{title} ({channel})", doubt=doubt)
