"""iTunes search: Apple Music links, and a song's release date."""

import locale
import os
import re
from collections.abc import Iterator

import requests

from deckforge.services.matching import originals, search_words
from deckforge.services.track import Track, release_year
from deckforge.services.trouble import ServiceError, Trouble, expected_shape
from deckforge.services.web import Site, Web, trouble_by_status
from deckforge.songs.links import Link, apple_country, track_link
from deckforge.songs.song import Song

DEFAULT_COUNTRY = "us"


def _trouble_in(response: requests.Response) -> Trouble | None:
    """403 is how iTunes says "slow down"."""
    return Trouble.QUOTA if response.status_code == 403 else trouble_by_status(response)


SITE = Site("Apple Music", ("itunes.apple.com",), interval=3.2, quota_wait=20, trouble_in=_trouble_in)


def home_country() -> str:
    """The store to search: catalogues and ids differ from country to country."""
    name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.setlocale(locale.LC_CTYPE)
    found = re.match(r"[a-z]{2,3}[_-]([A-Z]{2})\b", name)
    return found[1].lower() if found else DEFAULT_COUNTRY


class Apple:
    def __init__(self, web: Web) -> None:
        self._web = web
        self._country = home_country()

    def track(self, link: Link) -> Track | None:
        return next(iter(self._ask("lookup", apple_country(link), id=link.id)), None)

    def search(self, song: Song) -> list[Track]:
        try:
            return self._ask("search", self._country, term=search_words(song), entity="song", limit="25")
        except ServiceError as error:
            if error.trouble is not Trouble.REFUSED or self._country == DEFAULT_COUNTRY:
                raise
        self._country = DEFAULT_COUNTRY  # not every country has a store
        return self.search(song)

    def recordings(self, song: Song) -> Iterator[Track]:
        yield from originals(song, self.search(song))

    def _ask(self, action: str, country: str, **query: str) -> list[Track]:
        with expected_shape(SITE.name):
            found = self._web.get(f"https://itunes.apple.com/{action}", params={**query, "country": country})
            return [
                Track(
                    entry["artistName"].strip(),
                    entry["trackName"].strip(),
                    track_link("apple", str(int(entry["trackId"])), country),
                    playable=entry.get("isStreamable", True),
                    album=entry.get("collectionName") or "",
                    year=release_year(entry.get("releaseDate")),
                )
                for entry in found.json()["results"]
                if entry.get("kind") == "song"
            ]
