"""A video's title, such as "Artist - Title (Official Video) [HD]", becomes artist and title."""

import re
import unicodedata
from typing import NamedTuple

from deckforge.plain_text import one_line
from deckforge.songs.names import credited_artists, name_key
from deckforge.songs.titles import is_note, spoken_title, version_of

_YEAR = r"(?:19|20)\d\d"
_OFFICIAL = r"off?ici[ae]l+e?|offiziell\w*|offisiell|officieel|ufficiale|oficjaln\w+|virallinen"
# Words that are about the video wherever they stand, and words that are so only in their company.
_VIDEO_WORD = (
    rf"(?:{_OFFICIAL}|(?:musi[ck]k?|musiikki|lyrics?)?v[ií]deo(?:clip|klip)?|clip|teledysk|audio|visuali[sz]er"
    r"|lyrics?|letra|paroles|songtext|hd|hq|uhd|[48]k|\d{3,4}p|\d\dfps|m/?v|vod|promo)"
)
_COMPANY = (
    r"(?:music|musik|musical|original|with|w/|mit|con|avec|on screen|full|high quality|quality|new|lyric"
    rf"|animated|remaster(?:ed)?|version|vertical|performance|stereo|sound|only|and|in|{_YEAR})"
)
_ABOUT_THE_VIDEO = re.compile(
    rf"\b{_VIDEO_WORD}\b|\b\d\d?[./]\d\d?[./]\d{{2,4}}\b|\b{_YEAR}\b"
    r"|^(?:still|out now|subtitles|high quality)$"
    r"|\b(?:top of the pops|totp|toppop|ed sullivan|eurovision|hitparade|free download|upscaled?|restored)\b",
    re.I,
)
_ONLY_ABOUT_THE_VIDEO = re.compile(rf"(?:(?:{_VIDEO_WORD}|{_COMPANY})\b\W*+)++", re.I)
_SURELY_ABOUT_THE_VIDEO = re.compile(
    rf"\b(?:{_OFFICIAL}|lyrics|(?:music|lyric) ?video|video ?clip|teledysk|h[dq]|4k|m/?v|\d{{3,4}}p)\b",
    re.I,
)
_BRACKET = re.compile(r"\s*(?:\(([^()]*)\)|\[([^\[\]]*)\]|【([^【】]*)】|\{([^{}]*)\})")
_SEPARATOR = re.compile(r" (?:[-–—~•·|｜]{1,2}|//) | ?[|｜] ?| ~")
_WEAK_SEPARATOR = re.compile(r"(?<=\S)(?: [-–—]|[-–—] |[–—]|: | : )(?=\S)")
_QUOTED = re.compile(r"""(.+?)(?: ["“„«'‘]| ?[「『《]) ?(.+?) ?["”“»'’」』》](?:$| (.*))""")
_CHANNEL_ENDING = re.compile(
    r"(?: - Topic|VEVO| ?\(?Official(?: Channel| YouTube Channel)?\)?| ?TV| Music)$", re.I
)
_VERSION_ALONE = r"(?i)remaster|^(?:(?:radio|single|album|original) (?:edit|version|mix)|live(?: at .*)?)$"
_MAYBE_REVERSED = "artist and title may be the other way round"
_LONGEST = 300  # YouTube allows 100


class VideoTitle(NamedTuple):
    artist: str
    title: str  # keeps notes on the recording, such as "(Live)", for spoken_title and version_of
    doubt: str = ""  # why this is only a guess


def split_video_title(title: str, channel: str = "") -> VideoTitle:
    title, channel = one_line(title)[:_LONGEST], one_line(channel)
    if channel.endswith(" - Topic"):  # YouTube's own upload: the title is the song's, the channel the artist
        return VideoTitle(channel.removesuffix(" - Topic"), title)
    owner = _CHANNEL_ENDING.sub("", channel).strip() or channel
    text = _BRACKET.sub(_bracket_to_keep, _without_emoji(title)).strip() or title
    text = re.sub(r"\s+#[^\W\d]\w+|\.(?:wmv|mp[34g]|avi|flv|mov)$", "", text, flags=re.I)
    first, *rest = [part for part in _parts(text) if part] or [text]
    rest = [part for index, part in enumerate(rest) if not _is_filler(part, is_second=index == 0)]
    is_official = bool(re.search(_OFFICIAL, title, re.I))

    if rest and not (_is_version(rest[0]) and not _is_owner(first, owner)):
        return _from_parts(first, rest, owner, is_official)
    song = " - ".join([_tidy(first), *rest])
    quoted = _QUOTED.fullmatch(first)
    if quoted and not re.search(r"\([^)]*$|\bfrom$", quoted[1], re.I):
        sure = _is_owner(quoted[1], owner) or bool(quoted[3] and _is_filler(quoted[3], is_second=False))
        doubt = "" if sure else "the video's title has no dash between artist and title"
        return VideoTitle(quoted[1].rstrip(" :-–"), quoted[2], doubt)
    halves = _WEAK_SEPARATOR.split(first, maxsplit=1)
    if len(halves) == 2 and halves[0].count("(") == halves[0].count(")"):
        read = _from_parts(halves[0], [halves[1], *rest], owner, is_official)
        if _is_owner(read.artist, owner):
            return read
        if not owner or is_official or ":" not in first:
            return read._replace(doubt="the video's title has no clear dash between artist and title")
    if owner and song.casefold().startswith(f"{owner.casefold()} "):
        return VideoTitle(song[: len(owner)], song[len(owner) :].strip(), "the video's title has no dash")
    if owner:
        return VideoTitle(_spaced(owner, channel), song, "the artist is taken from the channel's name")
    return VideoTitle("", song, "the title names no artist")


def _from_parts(first: str, rest: list[str], owner: str, is_official: bool) -> VideoTitle:
    if len(rest) > 1 and re.fullmatch(rf"0\d|{_YEAR}", first):
        first, *rest = rest
    artist, title = re.sub(r"^\d{1,3}\. ", "", first), _tidy(rest[0])
    notes = [part for part in rest[1:] if is_note(part)]
    others = [part for part in rest[1:] if part not in notes and not _is_owner(part, owner)]
    if _is_owner(spoken_title(title), owner) and not _is_owner(artist, owner):
        artist, title = title, _tidy(artist)
    doubt = ""
    if not _is_owner(artist, owner):
        if len(owner) > 3 and name_key(owner) in name_key(spoken_title(title)) and owner not in artist:
            artist, title, doubt = title, _tidy(artist), _MAYBE_REVERSED
        elif others:
            doubt = "the video's title has more parts than artist and title"
        elif owner and not is_official:
            doubt = _MAYBE_REVERSED
    title = " - ".join([title, *notes])
    if version_of(title) in ("cover", "karaoke"):
        doubt = "the video may be someone else's version"
    return VideoTitle(_tidy(artist), title, doubt)


def _parts(text: str) -> list[str]:
    """The text cut at each separator outside brackets."""
    parts, start = [], 0
    for separator in _SEPARATOR.finditer(text):
        before = text[: separator.start()]
        if before.count("(") <= before.count(")"):
            parts.append(text[start : separator.start()].strip())
            start = separator.end()
    return [*parts, text[start:].strip()]


def _bracket_to_keep(bracket: re.Match[str]) -> str:
    inside = bracket[bracket.lastindex or 0].strip()
    if version_of(f"Song ({inside})") not in ("", "remaster") and not _ONLY_ABOUT_THE_VIDEO.fullmatch(inside):
        return f" ({inside})"
    return "" if not inside or _ABOUT_THE_VIDEO.search(inside) else f" ({inside})"


def _is_filler(part: str, *, is_second: bool) -> bool:
    """Whether a part is only about the video. The second part may be a song called "1999" or "Video"."""
    if is_second:
        return bool(_ONLY_ABOUT_THE_VIDEO.fullmatch(part) and _SURELY_ABOUT_THE_VIDEO.search(part))
    return not version_of(f"Song - {part}") and bool(
        _ABOUT_THE_VIDEO.search(part) or re.search(r"\bcom$", part)
    )


def _is_version(part: str) -> bool:
    """Whether the second part is a note, as in "Help! - Remastered 2009", and not a song with a note."""
    return spoken_title(part) == part and bool(re.search(_VERSION_ALONE, part))


def _tidy(name: str) -> str:
    """The name without trailing words about the video, a trailing year, or quotation marks around it."""
    name = re.sub(r"\s*[(\[][^()\[\]]*$", "", name) or name  # YouTube cuts a long title short
    for space in re.finditer(r"[\s*_,/-]+(?=\w)", name):
        tail = name[space.end() :]
        if not _ONLY_ABOUT_THE_VIDEO.fullmatch(tail):
            continue
        head = name[: space.start()]
        # "Disco 2000" and "Summer of 1969" end in a year of their own; a longer title seldom does.
        has_year = (
            re.search(rf"{_YEAR}$", tail)
            and head.count(" ") > 1
            and not re.search(r"(?i)\b(?:of|in|year|,)$", head)
        )
        starts_well = re.match(rf"(?i){_VIDEO_WORD}\b|original|with|w/|music|full|new|remaster|{_YEAR}", tail)
        if starts_well and (_SURELY_ABOUT_THE_VIDEO.search(tail) or has_year):
            name = head
            break
    quoted = re.fullmatch(r"""(?:["“„«「『]|'')\s?([^"“”„«»]+?)\s?(?:["”“»」』]|'')(.*)|'(.+)'""", name)
    if quoted and (quoted[3] or not quoted[2] or quoted[2].startswith((" (", " f"))):
        name = quoted[3] or quoted[1] + quoted[2]
    return name.strip(" -–—~|*") or name


def _without_emoji(text: str) -> str:
    kept = (" " if unicodedata.category(char) == "So" or char == "\ufe0f" else char for char in text)
    return " ".join("".join(kept).split())


def _is_owner(name: str, owner: str) -> bool:
    """Whether the channel is that of this artist, or of one in this credit."""
    key = name_key(owner).removeprefix("the") if owner else ""
    return bool(key) and any(
        name_key(each).removeprefix("the") == key for each in (name, *credited_artists(name))
    )


def _spaced(owner: str, channel: str) -> str:
    """VEVO writes Lady Gaga as LadyGagaVEVO."""
    return re.sub(r"(?<=[a-z])(?<!Mc)(?=[A-Z])", " ", owner) if channel.endswith("VEVO") else owner
