"""Plain lines, as typed or pasted from an app: "Artist - Title", track links, or both."""

import re
from collections.abc import Callable

from deckforge.errors import DeckforgeError
from deckforge.playlists.columns import Wishes
from deckforge.playlists.entries import LONGEST_NAME, MAX_SONGS, add_song, report, too_many_songs
from deckforge.playlists.headers import meaning
from deckforge.playlists.playlist import Playlist
from deckforge.songs.links import parse_link

_LINK = re.compile(
    r"(?<![\w.])(?:\w{3,7}://|spotify:(?=\w+:)|(?:www\.|open\.|music\.)?"
    r"(?:spotify\.com|spotify\.link|deezer\.com|youtube\.com|youtu\.be|apple\.com)/)"
    r"(?:(?![,;]https?://)[^\s<>\"])+",
    re.I,
)
_DASHES = (re.compile(r" (?:-{1,2}|[–—‒−]) "), re.compile(r"(?<=\S)(?: -|- | ?[–—] ?)(?=\S)"))
_NUMBER = re.compile(r"#?\d{1,5}(?:[.):] ?(?!\d\b)| [-–] (?=.* [-–] )|\t)|0\d+ ")
_QUOTED_FIRST = re.compile(r'(?:\d+[.)] )?["“„«]([^"“”„«»]+)["”“»],? (?:[-–—]|by|av|von|van|de|par) (.+)')
_BULLET = re.compile(r"^[-–*•·] +")
_YEAR = re.compile(r" ?(?:[(\[]((?:19|20)\d\d)[)\]]|(?:[,;\t] ?| [-–—] )((?:19|20)\d\d))$")


def split_names(text: str) -> tuple[str, str] | None:
    """The parts before and after the first dash."""
    for dash in _DASHES:
        parts = [part.strip() for part in dash.split(text, maxsplit=1)]
        if len(parts) == 2 and all(parts):
            return parts[0], parts[1]
    return None


def _names(line: str) -> tuple[str, str] | None:
    """A line's artist and title. A title in quotation marks may come first."""
    if quoted := _QUOTED_FIRST.fullmatch(line):
        return quoted[2], quoted[1]
    return split_names(line)


def read_lines(
    lines: list[tuple[int, str]], name: str, wishes: Wishes, open_link: Callable[[str], Playlist] | None
) -> Playlist:
    lines = [
        (number, line) for number, line in lines if line.strip() and not re.match(r"\s*#(?:\s|#|$)", line)
    ]
    if len(lines) > 2 * MAX_SONGS + 100:  # a song may have its link on a line of its own
        raise too_many_songs(name)
    entries = _join_links([(number, *_words_and_links(line)) for number, line in lines])
    texts = [words for _, words, _ in entries if _names(words)]
    if sum(bool(links or _names(words)) for _, words, links in entries) < len(entries) / 2:
        raise DeckforgeError(
            f"{name} does not look like a playlist. Write one song a line, as Artist - Title or as a link, "
            'or make a table with the headers "artist" and "title".'
        )
    # "311 - Amber" and "Op die Welt (2009)" are names, unless most lines have a number or a year.
    are_numbered = sum(bool(_NUMBER.match(text)) for text in texts) > len(texts) / 2
    are_dated = (
        sum(bool(_without_year(text)[1]) for text in texts) >= len(texts) / 2 or "year" in wishes.order
    )
    is_title_first = wishes.order[:2] == ("title", "artist")

    playlist = Playlist("", [])
    for number, words, links in entries:
        origin = f"{name}, line {number}"
        if are_numbered and (numbering := _NUMBER.match(words)):
            words = words[numbering.end() :]
        words, year = _without_year(words) if are_dated else (words, "")
        names = _names(words)
        roles = [(meaning(part) or ("",))[0] for part in _DASHES[0].split(words)[:2]]
        if not playlist.songs and not links and sorted(roles) == ["artist", "title"]:
            is_title_first = is_title_first or roles[0] == "title"
        elif names and len(links) < 2 and not any(map(_is_list, links)):
            artist, title = reversed(names) if is_title_first else names
            add_song(playlist, origin, artist, _unquoted(title), url="".join(links), year=year)
        elif links:
            for link in links:
                _add_link(playlist, origin, link, open_link)
        else:
            report(playlist, origin, words, 'is neither "Artist - Title" nor a link')
    return playlist


def _words_and_links(line: str) -> tuple[str, list[str]]:
    links = [link.rstrip(".,;)]'") for link in _LINK.findall(line)]
    words = _BULLET.sub("", re.sub("  +", " ", _LINK.sub("", line)).strip())[: 3 * LONGEST_NAME]
    words = re.sub(r"(?<!\S)\*\*([^*]+)\*\*(?![\w*])", r"\1", words)
    words = re.sub(r"\t([-–—])\t", r" \1 ", words)
    if links:
        words = words.rstrip(" \t-–—:,;|<>([")
    if quoted := re.fullmatch(r'"((?:[^"]|"")*)"[,;]*', words):  # a spreadsheet's one column
        words = quoted[1].replace('""', '"')
    return words, links


def _join_links(entries: list[tuple[int, str, list[str]]]) -> list[tuple[int, str, list[str]]]:
    """Where every song has its link on the next line, as in a chat, the two are one entry."""
    songs = [entry for entry in entries if entry[2] or _names(entry[1])]
    names, links = songs[::2], songs[1::2]
    if len(names) != len(links) or len(names) < 2 or any(entry[2] for entry in names):
        return entries
    if any(words or len(found) != 1 or _is_list(found[0]) for _, words, found in links):
        return entries
    joined = [(number, words, link[2]) for (number, words, _), link in zip(names, links, strict=True)]
    return sorted(joined + [entry for entry in entries if not (entry[2] or _names(entry[1]))])


def _without_year(text: str) -> tuple[str, str]:
    year = _YEAR.search(text)
    if year and _names(text[: year.start()]):  # "Prince - 1999" has no year
        return text[: year.start()], year[1] or year[2]
    return text, ""


def _unquoted(title: str) -> str:
    return title[1:-1] if re.fullmatch(r'["“„«][^"“”„«»]+["”“»]', title) else title


def _is_list(text: str) -> bool:
    link = parse_link(text)
    return link is not None and link.kind in ("playlist", "album")


def _add_link(
    playlist: Playlist, origin: str, link: str, open_link: Callable[[str], Playlist] | None
) -> None:
    if not _is_list(link):
        add_song(playlist, origin, url=link)
    elif open_link is None:
        report(playlist, origin, link, "is a whole playlist (give it to --playlist by itself)")
    else:
        linked = open_link(link)
        playlist.name = "" if playlist.songs else linked.name
        playlist.songs += linked.songs
        playlist.notices += linked.notices
