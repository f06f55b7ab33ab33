"""Every service's client, over one connection."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Protocol

from deckforge.services import apple, deezer, short_links, spotify, youtube
from deckforge.services.track import Listing, Track
from deckforge.services.web import Network, Site, Web
from deckforge.songs.links import Link
from deckforge.songs.song import Song


class KnowsTracks(Protocol):
    def track(self, link: Link) -> Track | None:
        """None if the track is gone."""


class KnowsPlaylists(Protocol):
    def listing(self, link: Link, most: int) -> Listing:
        """Stops paging once it has more than `most` entries."""


class Searches(Protocol):
    def recordings(self, song: Song) -> Iterator[Track]:
        """Playable tracks of the song, the best first."""


class Clients(ExitStack):
    """The three tables are keyed by Link.service and hold the services that can do the job."""

    def __init__(self, network: Network, stop: threading.Event | None = None) -> None:
        super().__init__()

        def web(site: Site) -> Web:
            return self.enter_context(Web(site, network, stop))

        api, music = deezer.Deezer(web(deezer.SITE)), youtube.YouTube(web(youtube.SITE))
        embed, itunes = spotify.Spotify(web(spotify.SITE)), apple.Apple(web(apple.SITE))
        self.tracks: dict[str, KnowsTracks] = {
            "deezer": api,
            "youtube": music,
            "spotify": embed,
            "apple": itunes,
        }
        self.playlists: dict[str, KnowsPlaylists] = {"deezer": api, "youtube": music, "spotify": embed}
        self.searches: dict[str, Searches] = {"deezer": api, "youtube": music, "apple": itunes}
        self._shorteners = {service: web(site) for service, site in short_links.SITES.items()}

    def expand(self, link: Link) -> Link | None:
        return short_links.expand(link, self._shorteners[link.service]) if link.kind == "short" else link
