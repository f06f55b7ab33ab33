"""The songs and playlists that the streaming stand-ins serve."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

EVERYWHERE = ("deezer", "spotify", "youtube", "apple")


@dataclass
class Request:
    host: str
    path: str
    query: dict
    headers: Any
    body: dict
    time: float


@dataclass
class Reply:
    body: Any = ""  # text, bytes or a JSON value
    status: int = 200
    headers: dict = field(default_factory=dict)

    def content(self):
        if isinstance(self.body, bytes):
            return self.body
        return (self.body if isinstance(self.body, str) else json.dumps(self.body)).encode()


def redirect(url):
    return Reply(status=302, headers={"Location": url})


@dataclass
class Recording:
    number: int
    artist: str  # several are joined by "; "
    title: str
    album: str = "An Album"
    isrc: str = ""
    date: str = "2005-06-07"
    playable: bool = True
    on: tuple = EVERYWHERE
    episode: bool = False
    video: str = ""  # "OMV" or "UGC": then `artist` is the channel and `title` the video's
    embeddable: bool = True
    private: bool = False
    clip: bytes = b"ID3 a preview clip"  # b"" for none

    def __post_init__(self):
        self.artists = self.artist.split("; ")
        self.spotify_id = f"{self.number:022}"
        self.video_id = f"v{self.number:010}"
        self.spotify_url = f"https://open.spotify.com/track/{self.spotify_id}"
        self.deezer_url = f"https://www.deezer.com/track/{self.number}"
        self.youtube_url = f"https://music.youtube.com/watch?v={self.video_id}"
        self.apple_url = f"https://music.apple.com/us/song/{self.number}"


@dataclass
class Collection:
    number: int
    name: str
    recordings: list
    private: bool = False
    hidden: int = 0  # entries that are counted but not listed

    def url(self, service):
        return {
            "spotify": f"https://open.spotify.com/playlist/{self.number:022}",
            "deezer": f"https://www.deezer.com/playlist/{self.number}",
            "youtube": f"https://music.youtube.com/playlist?list=PL{self.number}",
        }[service]


class Catalogue:
    def __init__(self):
        self.recordings = []
        self.playlists = {}

    def add(self, artist, title, **details):
        self.recordings.append(Recording(len(self.recordings) + 1, artist, title, **details))
        return self.recordings[-1]

    def add_playlist(self, name, recordings, **details):
        number = len(self.playlists) + 1
        self.playlists[number] = Collection(number, name, recordings, **details)
        return self.playlists[number]

    def on(self, service):
        return [recording for recording in self.recordings if service in recording.on]

    def find(self, service, attribute, value):
        return next((found for found in self.on(service) if str(getattr(found, attribute)) == value), None)

    def search(self, service, text):
        """As loose as the real ones: whatever shares half of the words, in the order of adding."""
        words = _words(text)
        return [
            found
            for found in self.on(service)
            if 2 * len(words & _words(f"{found.artist} {found.title} {found.album}")) >= len(words)
        ]


def _words(text):
    return set(re.findall(r"\w+", text.casefold()))
