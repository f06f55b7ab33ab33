"""A streaming service's link becomes a playlist."""

from deckforge.errors import DeckforgeError
from deckforge.plain_text import one_line
from deckforge.playlists.entries import MAX_SONGS, report, too_many_songs
from deckforge.playlists.playlist import Playlist
from deckforge.plural import count, some_of
from deckforge.progress import Progress, no_progress
from deckforge.services.clients import Clients
from deckforge.services.spotify import MOST_SONGS_SHOWN
from deckforge.services.track import Listing
from deckforge.services.trouble import ServiceError, Trouble
from deckforge.services.web import Network
from deckforge.songs.links import SERVICE_NAMES, Link, link_problem, parse_link, surrounding_playlist
from deckforge.songs.song import Song

_EXPORTS = {
    "spotify": "export it with Exportify (exportify.app)",
    "deezer": "export it as CSV with TuneMyMusic (tunemymusic.com) or Soundiiz",
    "youtube": "export it with Google Takeout or TuneMyMusic (tunemymusic.com)",
    "apple": "export it from the Music app or iTunes (File > Library > Export Playlist)",
}
_LIBRARY_LISTS = ("LL", "LM", "WL")  # YouTube's liked videos, liked music and "Watch later"
_TASK = "Reading the playlist"


def read_link(url: str, *, offline: bool = False, progress: Progress = no_progress) -> Playlist:
    """A track's link gives one song without a name. DeckforgeError says what to do instead."""
    link = _asked_for(url)
    if link.kind == "track":
        return Playlist("", [Song("", "", url=link.url, origin=link.url)])
    _refuse_unreadable(link)
    if offline:
        raise DeckforgeError(
            f"{link.url} cannot be read with --offline. Leave the flag out, "
            "or give --playlist the deck.csv of an earlier build."
        )
    progress(_TASK, 0, 1)
    try:
        with Clients(Network(patient=True)) as clients:
            if link.kind == "short":
                if target := clients.expand(link):
                    return read_link(target.url, progress=progress)
                raise DeckforgeError(
                    f"The short link {link.url} leads to no playlist. "
                    "Open it in a browser and copy the address from there."
                )
            listing = clients.playlists[link.service].listing(link, MAX_SONGS + 1)
    except ServiceError as error:
        raise DeckforgeError(f"Cannot read {link.url}: {_explanation(error, link)}") from None
    progress(_TASK, 1, 1)
    return _playlist(listing, link)


def _asked_for(url: str) -> Link:
    link = parse_link(url)
    if link is None:
        raise DeckforgeError(
            f"{one_line(url)} is a malformed link. Copy it again with the app's Share button, "
            "and put it in quotes."
        )
    around = surrounding_playlist(url)
    return around if around and not _is_mix(around) else link


def _is_mix(link: Link) -> bool:
    """YouTube's endless radio; the lists that its editors keep begin alike."""
    return link.service == "youtube" and link.id.startswith("RD") and not link.id.startswith("RDCLAK")


def _refuse_unreadable(link: Link) -> None:
    if link.service == "other":
        problem = (
            "it is no Spotify, Deezer or YouTube link. Export the playlist as CSV, for example with "
            "TuneMyMusic (tunemymusic.com), or download the file, and give that to --playlist."
        )
    elif link.kind not in ("playlist", "album", "short"):
        what = link_problem(link.url).removesuffix(", not a song")
        problem = f"{what}, not a playlist. Open a playlist there and copy its link with the Share button."
    elif link.service == "apple" and link.kind != "short":
        problem = f"Apple Music shares playlists only as files. Instead, {_use_export(link)}"
    elif link.service == "youtube" and link.kind == "album":
        problem = "this form of an album's link cannot be read. Copy its link with the Share button."
    elif _is_mix(link):
        problem = "a YouTube mix has no fixed songs. Save it as a public playlist and give that link."
    elif link.service == "youtube" and link.id in _LIBRARY_LISTS:
        problem = f"only you can see that list. Copy its songs to a public playlist, or {_use_export(link)}"
    else:
        return
    raise DeckforgeError(f"Cannot read {link.url}: {problem}")


def _use_export(link: Link) -> str:
    return f"{_EXPORTS[link.service]} and give that file to --playlist."


def _explanation(error: ServiceError, link: Link) -> str:
    if error.trouble is Trouble.PRIVATE:
        return f"{error.cause}. Make the playlist public, or {_use_export(link)}"
    if error.trouble is Trouble.GONE:
        return (
            f"{error.service} shows no such playlist: it is deleted or private, or the link is wrong. "
            f"If it is yours, make it public, or {_use_export(link)}"
        )
    return f"{error} Or {_use_export(link)}"


def _playlist(listing: Listing, link: Link) -> Playlist:
    service = SERVICE_NAMES[link.service]
    playlist = Playlist(one_line(listing.name or "") or f"{service} playlist", [])
    if listing.entries > MAX_SONGS:
        raise too_many_songs(playlist.name)
    if listing.may_be_cut:
        playlist.notices.append(
            f"{playlist.name} may be cut: Spotify shows only the first {MOST_SONGS_SHOWN} songs of a list. "
            f"To get them all, {_use_export(link)} Or select every song in Spotify's desktop app, "
            "copy, paste the links into a text file and give that."
        )
    elif listing.total and listing.total > listing.entries:
        playlist.notices.append(
            f"{playlist.name} has {count(listing.total, 'song')}, but {service} shows only "
            f"{listing.entries:,}; the others may be removed, private or blocked in your country. "
            f"To try for them all, {_use_export(link)}"
        )
    for title in listing.episodes:
        report(playlist, playlist.name, title, "is a podcast episode")
    for number, track in enumerate(listing.tracks, 1):
        song = track.song(f"{playlist.name}, song {number}")
        if song.name:
            playlist.songs.append(song)
        else:
            report(playlist, song.origin, "", f"has been removed from {service}")
    if unplayable := [song.name for song in playlist.songs if not song.url]:
        playlist.notices.append(
            f"{service} cannot play {count(len(unplayable), 'song')} of {playlist.name} (removed, blocked or "
            f"a local file), so each gets a card only if another link is found: {some_of(unplayable)}."
        )
    if not playlist.songs:
        raise DeckforgeError(
            f"{playlist.name} ({link.url}) holds no songs that {service} will show. "
            f"If you see some in it, {_use_export(link)}"
        )
    return playlist
