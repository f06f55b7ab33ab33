"""Spotify's public embed page. It also holds an access token, which is never read, kept or shown."""

import json
import re
from typing import Any

from deckforge.services.track import Listing, Track, release_year
from deckforge.services.trouble import ServiceError, Trouble, expected_shape
from deckforge.services.web import Site, Web
from deckforge.songs.links import Link, parse_link

SITE = Site("Spotify", ("spotify.com",), interval=0.5, quota_wait=10)
MOST_SONGS_SHOWN = 100
_PAGE_DATA = re.compile(rb"<script[^>]*\bid=\"__NEXT_DATA__\"[^>]*>(.*?)</script>", re.DOTALL)


class Spotify:
    def __init__(self, web: Web) -> None:
        self._web = web

    def listing(self, link: Link, most: int) -> Listing:
        with expected_shape(SITE.name):
            entity = self._entity(link)
            entries = entity["trackList"]
            listing = Listing(entity["name"], may_be_cut=len(entries) == MOST_SONGS_SHOWN)
            for entry in entries:
                if entry["uri"].startswith("spotify:episode:"):
                    listing.episodes.append(entry["title"])
                else:
                    listing.tracks.append(_track(entry))
            return listing

    def track(self, link: Link) -> Track | None:
        try:
            with expected_shape(SITE.name):
                return _track(self._entity(link))
        except ServiceError as error:
            if error.trouble is Trouble.GONE:
                return None
            raise

    def _entity(self, link: Link) -> Any:
        page = self._web.get(f"https://open.spotify.com/embed/{link.kind}/{link.id}").content
        properties = json.loads(_PAGE_DATA.findall(page)[0])["props"]["pageProps"]
        # A wrong id still gets status 200; the real status is inside.
        if "forbiddenReason" in properties:
            raise ServiceError(SITE.name, Trouble.PRIVATE)
        if status := properties.get("status"):
            troubles = {403: Trouble.PRIVATE, 429: Trouble.QUOTA}
            usual = Trouble.BROKEN if int(status) >= 500 else Trouble.GONE
            raise ServiceError(SITE.name, troubles.get(status, usual))
        return properties["state"]["data"]["entity"]


def _track(entry: dict[str, Any]) -> Track:
    link = parse_link(entry["uri"])
    url = link.url if link and link.kind == "track" else ""  # a "local file" has none
    artists = ", ".join(artist["name"] for artist in entry.get("artists") or [])
    return Track(
        artists or (entry.get("subtitle") or "").replace("\xa0", " "),
        entry["title"].strip(),
        url,
        playable=bool(url) and entry.get("isPlayable", True),
        year=release_year((entry.get("releaseDate") or {}).get("isoString")),
    )
