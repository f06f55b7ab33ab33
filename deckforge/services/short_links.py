"""Where a share button's short link leads."""

import html
import re
from urllib.parse import unquote

from deckforge.services.trouble import ServiceError, Trouble
from deckforge.services.web import MOST_REDIRECTS, Site, Web, redirect_target
from deckforge.songs.links import Link, parse_link

SITES = {
    "spotify": Site("Spotify", ("spotify.link", "spotify.app.link", "spoti.fi", "spotify.com"), 0.5, 10),
    "deezer": Site("Deezer", ("deezer.com", "deezer.page.link", "dzr.page.link"), 0.125, 5),
    "apple": Site("Apple Music", ("apple.co", "apple.com"), 0.5, 10),
}


def expand(link: Link, web: Web) -> Link | None:
    """None if it leads to no track, album or playlist of its service."""
    url = link.url
    for _ in range(MOST_REDIRECTS):
        try:
            response = web.get(url, allow_redirects=False)
        except ServiceError as error:
            if error.trouble in (Trouble.GONE, Trouble.ELSEWHERE):
                return None
            raise
        if not response.is_redirect:
            return _first_link(html.unescape(response.text), link.service)
        url = redirect_target(url, response)
        # Deezer's first hop carries the target inside its query.
        if target := _first_link(f"{url} {unquote(url.partition('?')[2])}", link.service):
            return target
    return None


def _first_link(text: str, service: str) -> Link | None:
    for address in re.findall(r"https://[^\s\"'<>\\]+", text):
        link = parse_link(address)
        if link and link.service == service and link.kind not in ("short", "other"):
            return link
    return None
