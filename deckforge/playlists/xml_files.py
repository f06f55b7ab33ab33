"""XSPF, and the XML that Apple Music and iTunes export."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from deckforge.errors import DeckforgeError
from deckforge.playlists.entries import MAX_SONGS, Choose, add_song, chosen, report, too_many_songs
from deckforge.playlists.locations import add_located, best_location, is_link, local_file, playable
from deckforge.playlists.playlist import Playlist

_MAX_TAGS = 250 * MAX_SONGS  # a song in Apple's XML has about 130
_NOT_SONGS = {
    "Podcast": "a podcast episode",
    "Movie": "a film",
    "TV Show": "a TV show",
    "Audiobook": "an audiobook",
}


def read_xml(text: str, name: str, folder: Path | None, choose: Choose | None) -> Playlist:
    if re.search(r"<(?:!doctype )?html\b", text[:2000], re.I):
        raise DeckforgeError(
            f"{name} is a web page, not a playlist. Give the playlist's link, or an export of it."
        )
    if text.count("<track>") > MAX_SONGS or text.count("<") > _MAX_TAGS:
        raise too_many_songs(name)
    try:
        root = fromstring(text)
    except DefusedXmlException as error:
        raise DeckforgeError(
            f"{name} declares XML entities, which no playlist needs and which can do harm. Export it again."
        ) from error
    except ParseError as error:
        raise DeckforgeError(
            f"{name}, line {error.position[0]}: the XML is damaged or cut short. Export it again."
        ) from error
    if _tag(root) == "playlist" and _children(root, "tracklist"):
        return _read_xspf(root, name, folder)
    if _tag(root) == "plist" and len(root) and "Tracks" in (library := _dictionary(root[0])):
        return _read_apple(library, name, choose)
    raise DeckforgeError(
        f"{name} is XML, but neither XSPF nor an Apple Music or iTunes export. "
        "Export it as one of those, or as CSV."
    )


def _read_xspf(root: Element, name: str, folder: Path | None) -> Playlist:
    playlist = Playlist("".join(_texts(root, "title")[:1]), [])
    tracks = [track for tracks in _children(root, "tracklist") for track in _children(tracks, "track")]
    if len(tracks) > MAX_SONGS:
        raise too_many_songs(name)
    for number, track in enumerate(tracks, 1):
        identifiers = _texts(track, "identifier")
        add_located(
            playlist,
            f"{name}, track {number}",
            best_location(_texts(track, "location"), identifiers),
            folder,
            ", ".join(_texts(track, "creator")),
            "".join(_texts(track, "title")[:1]),
            next(
                (text for text in identifiers if re.search(r"musicbrainz\.org/(recording|track)/", text)), ""
            ),
        )
    return playlist


def _read_apple(library: dict[str, Element], name: str, choose: Choose | None) -> Playlist:
    tracks = _dictionary(library["Tracks"])
    lists = [
        found
        for found in map(_dictionary, library.get("Playlists", ()))
        if len(found.get("Playlist Items", ()))
    ]
    wanted = [lists[position] for position in chosen([_value(each, "Name") for each in lists], name, choose)]
    ids = [_value(_dictionary(item), "Track ID") for each in wanted for item in each["Playlist Items"]]
    if len(ids or tracks) > MAX_SONGS:
        raise too_many_songs(name)
    playlist = Playlist(_value(wanted[0], "Name") if len(wanted) == 1 else "", [])
    for number, track_id in enumerate(ids or tracks, 1):
        origin = f"{name}, track {number}"
        track = _dictionary(tracks[track_id]) if track_id in tracks else {}
        kind = next(
            (kind for key, kind in _NOT_SONGS.items() if key in track and track[key].tag == "true"), ""
        )
        if kind:
            report(playlist, origin, _value(track, "Name"), f"is {kind}")
            continue
        location = _value(track, "Location")
        add_song(
            playlist,
            origin,
            _value(track, "Artist") or _value(track, "Album Artist"),
            _value(track, "Name"),
            url=location if is_link(location) else "",
            album_date=_value(track, "Year") or _value(track, "Release Date"),
            audio_file=playable(local_file(location, None)),
        )
    return playlist


def _dictionary(element: Element) -> dict[str, Element]:
    """A property list's dictionary: each key is followed by its value."""
    return {(key.text or "").strip(): value for key, value in zip(element[::2], element[1::2], strict=False)}


def _value(dictionary: dict[str, Element], key: str) -> str:
    return (dictionary[key].text or "").strip() if key in dictionary else ""


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def _children(element: Element, tag: str) -> list[Element]:
    return [child for child in element if _tag(child) == tag]


def _texts(element: Element, tag: str) -> list[str]:
    return [text for child in _children(element, tag) if (text := (child.text or "").strip())]
