"""Spotify's account data, and JSPF."""

import json
from pathlib import Path
from typing import Any

from deckforge.errors import DeckforgeError
from deckforge.playlists.entries import Choose, add_song, chosen, report, text_of
from deckforge.playlists.locations import add_located, best_location
from deckforge.playlists.playlist import Playlist


def read_json(text: str, name: str, folder: Path | None, choose: Choose | None) -> Playlist:
    try:
        data = _object(json.loads(text, strict=False))
    except json.JSONDecodeError as error:
        raise DeckforgeError(
            f"{name}, line {error.lineno}: the JSON is damaged or cut short. Export it again."
        ) from error
    except (RecursionError, ValueError) as error:
        raise DeckforgeError(f"{name} is JSON that no playlist looks like. Export it again.") from error
    if isinstance(data.get("playlists"), list):
        return _read_spotify_playlists(data["playlists"], name, choose)
    if "track" in (jspf := _object(data.get("playlist"))):
        return _read_jspf(jspf, name, folder)
    if any({"artist", "track"} <= _object(track).keys() for track in _list(data.get("tracks"))):
        return _read_spotify_library(data["tracks"], name)
    raise DeckforgeError(
        f"{name} is JSON, but neither JSPF nor a playlist from Spotify's account data. "
        "From that download, give Playlist1.json or YourLibrary.json."
    )


def _read_spotify_playlists(playlists: list[Any], name: str, choose: Choose | None) -> Playlist:
    lists = [each for each in map(_object, playlists) if each.get("items")]
    names = [text_of(each.get("name")) for each in lists]
    positions = chosen(names, name, choose)
    playlist = Playlist(names[positions[0]] if len(positions) == 1 else "", [])
    for position in positions:
        for number, item in enumerate(map(_object, _list(lists[position]["items"])), 1):
            origin = f'{name}, "{names[position]}", track {number}'
            if episode := _object(item.get("episode")):
                report(playlist, origin, text_of(episode.get("episodename")), "is a podcast episode")
            elif item.get("audiobook"):
                report(playlist, origin, "", "is an audiobook")
            else:
                track = _object(item.get("track"))
                artist, title = text_of(track.get("artistname")), text_of(track.get("trackname"))
                uri = text_of(track.get("trackuri") or _object(item.get("localtrack")).get("uri"))
                if artist or title or "local" in uri:
                    add_song(playlist, origin, artist, title, url=uri)
                else:
                    report(playlist, origin, uri, "has been removed from Spotify")
    return playlist


def _read_spotify_library(tracks: list[Any], name: str) -> Playlist:
    playlist = Playlist("Liked Songs", [])
    for number, track in enumerate(map(_object, _list(tracks)), 1):
        artist, title, uri = (text_of(track.get(key)) for key in ("artist", "track", "uri"))
        add_song(playlist, f"{name}, track {number}", artist, title, url=uri)
    return playlist


def _read_jspf(jspf: dict[str, Any], name: str, folder: Path | None) -> Playlist:
    playlist = Playlist(text_of(jspf.get("title")), [])
    for number, track in enumerate(map(_object, _list(jspf["track"])), 1):
        locations, identifiers = (
            list(map(text_of, _list(track.get(key)))) for key in ("location", "identifier")
        )
        add_located(
            playlist,
            f"{name}, track {number}",
            best_location(locations, identifiers),
            folder,
            text_of(track.get("creator")),
            text_of(track.get("title")),
            next((text for text in identifiers if "musicbrainz.org/recording/" in text), ""),
        )
    return playlist


def _object(value: Any) -> dict[str, Any]:
    """A JSON object with its keys in lower case; empty for any other value."""
    return {key.lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []
