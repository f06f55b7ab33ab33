"""What a link points to, and the short form of it that goes on a card."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import SplitResult, parse_qs, urlsplit

SERVICE_NAMES = {"spotify": "Spotify", "deezer": "Deezer", "youtube": "YouTube", "apple": "Apple Music"}
LONGEST_LINK = 1000  # characters; a card's QR code is too fine for a phone well before this


@dataclass(frozen=True, slots=True)
class Link:
    service: str  # a key of SERVICE_NAMES, or "other"
    kind: str  # "track", "album", "playlist", "artist", "episode", "short" or "other"
    id: str  # the service's own; "" for the kinds "short" and "other"
    url: str  # canonical


@lru_cache(maxsize=32768)
def parse_link(text: str) -> Link | None:
    """None if the text is no link, or a service's link with a damaged id."""
    text = text.strip()
    if text[:8].lower() == "spotify:":
        text = "https://open.spotify.com/" + text[8:].replace(":", "/")
    if _host_key(text.partition("/")[0]) in _READERS:
        text = f"https://{text}"  # chat apps and address bars hide the scheme
    if not _WEB_ADDRESS.fullmatch(text) or not text.isprintable() or re.search(r" \S*://", text):
        return None
    try:
        parts = urlsplit(text)
        _ = parts.port  # raises if it is no number
    except ValueError:
        return None
    if not parts.hostname or not re.fullmatch(r"[\w:-]+(\.[\w-]+)*\.?", parts.hostname):
        return None
    if reader := _READERS.get(_host_key(parts.hostname)):
        return None if " " in text else reader(parts)
    # A camera takes a space for the end of the link.
    return Link("other", "other", "", text.replace(" ", "%20"))


def canonical_link(text: str) -> str:
    link = parse_link(text)
    return link.url if link else text


def link_problem(text: str) -> str:
    """Why the link cannot go on a card, as a clause ("the link is ..."); "" if it can."""
    if not text.strip():
        return "the link is missing"
    link = parse_link(text)
    if link is None:
        return "the link is malformed"
    if len(link.url) > LONGEST_LINK:
        return f"the link is too long for a QR code (over {LONGEST_LINK} characters)"
    if link.service == "other" or link.kind in ("track", "short"):
        return ""
    return f"the link opens {_NOT_SONGS[link.kind]} on {SERVICE_NAMES[link.service]}, not a song"


def track_link(service: str, track_id: str, country: str = "us") -> str:
    """The canonical link of a track. Only Apple's names a country."""
    return _TRACK_LINKS[service].format(id=track_id, country=country)


def apple_country(link: Link) -> str:
    """The store that an Apple Music link belongs to."""
    return link.url.split("/")[3]


def surrounding_playlist(text: str) -> Link | None:
    """The playlist of a YouTube video's link that was copied while the playlist was playing."""
    link = parse_link(text)
    found = re.search(r"[?&]list=([\w-]+)", text)
    if link and link.service == "youtube" and link.kind == "track" and found:
        return _youtube_playlist(found[1])
    return None


def _spotify(parts: SplitResult) -> Link | None:
    path = re.sub(r"^(/intl-[\w-]+)?(/embed)?(/user/[^/]+(?=/playlist/))?", "", parts.path)
    kind, identifier = _kind_and_id(path)
    if kind == "s":
        return _short("spotify")(parts)
    if kind not in ("track", "album", "playlist", "artist", "episode", "show"):
        return _page("spotify", parts)
    if not re.fullmatch(r"[0-9A-Za-z]{22}", identifier):
        return None
    url = f"https://open.spotify.com/{kind}/{identifier}"
    return Link("spotify", "episode" if kind == "show" else kind, identifier, url)


def _deezer(parts: SplitResult) -> Link | None:
    kind, identifier = _kind_and_id(re.sub(r"^/[a-zA-Z]{2}(-[a-zA-Z]{2})?(?=/)", "", parts.path))
    if kind not in ("track", "album", "playlist", "artist", "episode", "show"):
        return _page("deezer", parts)
    if not re.fullmatch(r"[0-9]{1,20}", identifier):
        return None
    url = f"https://www.deezer.com/{kind}/{identifier}"
    return Link("deezer", "episode" if kind == "show" else kind, identifier, url)


def _youtube(parts: SplitResult) -> Link | None:
    query = _query(parts)
    kind, identifier = _kind_and_id(parts.path)
    if kind == "watch" and "v" in query:
        return _youtube_video(query["v"], parts)
    if kind in ("playlist", "watch") or identifier == "videoseries":
        return _youtube_playlist(query.get("list", ""))
    if kind in ("embed", "shorts", "live", "v"):
        return _youtube_video(identifier, parts)
    if kind == "browse" and identifier.startswith("VL"):
        return _youtube_playlist(identifier[2:])
    if kind == "browse" and re.fullmatch(r"MPRE[\w-]+", identifier, re.ASCII):
        return Link("youtube", "album", identifier, f"https://music.youtube.com/browse/{identifier}")
    if kind in ("channel", "c", "user") or kind.startswith("@"):
        return Link("youtube", "artist", identifier or kind, f"https://{parts.hostname}{parts.path}")
    return _page("youtube", parts)


def _youtu_be(parts: SplitResult) -> Link | None:
    # People add "&t=75" to a link that has no "?" yet.
    path, _, query = parts.path.partition("&")
    return _youtube_video(path.strip("/"), parts._replace(query=parts.query or query))


def _youtube_video(identifier: str, parts: SplitResult) -> Link | None:
    if not re.fullmatch(r"[\w-]{11}", identifier, re.ASCII):
        return None
    query = _query(parts)
    start = _seconds(query.get("t") or query.get("start") or parts.fragment.partition("t=")[2])
    url = track_link("youtube", identifier) + (f"&t={start}" if start else "")
    return Link("youtube", "track", identifier, url)


def _youtube_playlist(identifier: str) -> Link | None:
    if not re.fullmatch(r"[\w-]{2,80}", identifier, re.ASCII):
        return None
    return Link("youtube", "playlist", identifier, f"https://music.youtube.com/playlist?list={identifier}")


def _seconds(start: str) -> int:
    """Reads 75, 75s, 75.5, 1m15s, 1h2m3s and 1:15; anything else is the song's beginning."""
    found = re.fullmatch(
        r"(?:(\d{1,3})(?:h|:(?=\d+:)))?(?:(\d{1,4})[m:])?(?:(\d{1,6})(?:\.\d+)?s?)?", start.lower()
    )
    hours, minutes, seconds = (int(part or 0) for part in found.groups()) if found else (0, 0, 0)
    return hours * 3600 + minutes * 60 + seconds


def _apple(parts: SplitResult) -> Link | None:
    found = re.fullmatch(
        r"(?:/([a-z]{2}))?/(song|album|playlist|artist)(?:/[^/]+)?/(?:id)?([^/]+)/?", parts.path
    )
    if not found:
        return _page("apple", parts)
    country, kind, identifier = found[1] or "us", found[2], found[3]
    if kind == "album" and "i" in _query(parts):
        kind, identifier = "song", _query(parts)["i"]
    if not re.fullmatch(r"[\w.-]+" if kind == "playlist" else r"\d{1,20}", identifier, re.ASCII):
        return None
    url = f"https://music.apple.com/{country}/{kind}/{identifier}"
    return Link("apple", "track" if kind == "song" else kind, identifier, url)


def _short(service: str) -> Callable[[SplitResult], Link | None]:
    def read(parts: SplitResult) -> Link | None:
        if not parts.path.strip("/"):
            return None
        return Link(service, "short", "", f"https://{parts.hostname}{parts.path}")

    return read


def _page(service: str, parts: SplitResult) -> Link:
    return Link(service, "other", "", parts.geturl())


def _kind_and_id(path: str) -> tuple[str, str]:
    kind, identifier, *_ = [*path.strip("/").split("/"), ""]
    return kind, identifier


def _query(parts: SplitResult) -> dict[str, str]:
    # Links copied out of a page's source have "&amp;"; a hand-added "?t=" may follow another "?".
    query = parts.query.replace("&amp;", "&").replace("?", "&")
    return {name: values[0] for name, values in parse_qs(query).items()}


def _host_key(host: str) -> str:
    return host.lower().removeprefix("www.").removeprefix("m.")


_WEB_ADDRESS = re.compile(r'https?://[^\s/\\<>"]+(/[^\\<>"]*)?', re.IGNORECASE)
_TRACK_LINKS = {
    "spotify": "https://open.spotify.com/track/{id}",
    "deezer": "https://www.deezer.com/track/{id}",
    # The one YouTube shape that the SongSeeker and QRSong scanners both accept.
    "youtube": "https://music.youtube.com/watch?v={id}",
    "apple": "https://music.apple.com/{country}/song/{id}",
}
_NOT_SONGS = {
    "album": "an album",
    "playlist": "a playlist",
    "artist": "an artist's page",
    "episode": "a podcast",
    "other": "a page",
}
_READERS: dict[str, Callable[[SplitResult], Link | None]] = {
    **dict.fromkeys(("open.spotify.com", "play.spotify.com"), _spotify),
    **dict.fromkeys(("spotify.link", "spotify.app.link", "spoti.fi"), _short("spotify")),
    "deezer.com": _deezer,
    **dict.fromkeys(("link.deezer.com", "deezer.page.link", "dzr.page.link"), _short("deezer")),
    **dict.fromkeys(("youtube.com", "music.youtube.com", "youtube-nocookie.com"), _youtube),
    "youtu.be": _youtu_be,
    **dict.fromkeys(("music.apple.com", "geo.music.apple.com", "itunes.apple.com"), _apple),
    "apple.co": _short("apple"),
}
