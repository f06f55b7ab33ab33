"""A streaming title becomes the title that people say.

A bracket or a part after " - " goes only when its words mark it as a note on the recording.
Everything else may belong to the title, and stays.
"""

import re
from functools import lru_cache


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_YEAR = r"(?:19|20)\d\d"
_END = rf"(?:\W+(?:{_YEAR}|\d\d?|ii+))?\W*$"

# Notes that name a kind of recording. The first match decides, so the furthest from the original is first.
_VERSIONS = {
    "karaoke": _pattern(
        r"\bkaraoke\b|^(?:originally performed|in the style of|(?:as )?made (?:famous|popular))\b"
        r"|\bbacking track\b|^playback$"
    ),
    "cover": _pattern(
        rf"(?:^|(?<!under)(?<!for)(?<!take) )cover(?: version)?{_END}|^cover(?:ed)? by\b|^tribute to\b"
    ),
    "live": _pattern(
        rf"^(?:recorded |{_YEAR} )?live(?:$|\s*[-–,;/:@(]|\s.*\b{_YEAR}\b|\s+['’]?\d\d"
        r"|\s+(?:at|in|from|on|aus|im|à|au|en|op|fra|på|w|i|bei)\s(?!(?:the moment|love|peace|me|you)\b)"
        r"|\s+(?:performance|aid|acoustic|edit))|\blive (?:version|sessions?|recording|lounge)\b"
        r"|[,;/] ?live$|\bsession live\b|\bunplugged\b|\bconcert version\b|\b(?:bbc|peel|spotify) sessions?\b"
        r"|^(?:ao vivo|en vivo|en directo|dal vivo|en concert|en public|in concert|na żywo)\b"
    ),
    "re-recording": _pattern(
        r"\bre-?record(?:ed|ing)?\b|\b\w+['’]s version\b|\bneuaufnahme\b"
        r"|\b(?:new|neue|nouvelle|nueva) versi[oó]n\b"
    ),
    "remix": _pattern(r"re-?mix(?:e[sd])?\b|\brmx\b|\b(?:refixx?|rework|reamp|bootleg|mashup)\b|^vip$"),
    "acoustic": _pattern(
        rf"\b(?:acoustic|akustik|akustisk|acoustique|ac[uú]stic[oa]|stripped)(?:[ -]?versi[oó]n)?{_END}"
    ),
    "instrumental": _pattern(r"\binstrumental(?:e|version)?\b"),
    "demo": _pattern(rf"\bdemo(?: version| recording)?{_END}|^(?:alternate |alt\. )?take \d+$|\bouttake\b"),
    "speed": _pattern(r"^(?:sped up|slowed|nightcore)\b"),
    "remaster": _pattern(r"\bre-?m[aá]st[eé]r"),
    "edit": _pattern(
        rf"\b(?:edit|(?:radio|single|short|album) cut){_END}|^edit(?:ed)?\b|^extended$|\bradio edit\b"
        r"|\b(?:radio|single|short|long|extended|airplay|maxi|(?:7|12)(?:\"|”|''|[ -]inch))"
        r"[ -]?(?:\d{4} )?(?:versi(?:on|e)|mix|single)\b|^version (?:single|radio|courte|longue)\b"
    ),
}
_PLAIN_MIX = _pattern(rf"^(?:{_YEAR} )?(?:(?:the|original|album|mono|stereo|lp|main) )+mix{_END}")
_MIX = _pattern(rf"(?<!in the )(?:\b|party|club|hit|mega|fox|disco)mix{_END}|\b(?:club|vocal) dub$|^dub$")

_CREDIT = r"(?:feat\b\.?|ft\b\.?|featuring\b)\s*\S"
# Notes that say something else: who joins in, which film, which pressing.
_OTHER_NOTE = _pattern(
    rf"^{_CREDIT}|^(?:prod\b\.?|produced by|duet with|duett mit|duo avec|en duo avec|w/)\s|\svs\.?\s"
    rf"|(?:versi(?:on|ón|e|one)|versjon|versão|fassung|\bver\.|\bedition|\brecording){_END}"
    r"|^(?:versi(?:on|ón|one)|versão|wersja)\b|\bversion\s*[/;,]"
    rf"|^(?:{_YEAR}|mono|stereo|original|single|explicit|clean|deluxe|bonus|radio|a ?cappella|mixed)$"
    r"|^(?:original )?(?:mono|stereo)\b|\bbonus track\b|^original (?:von|by)\b"
    r"|\bsoundtrack\b|\b(?-i:OST)\b|\bmotion picture\b|\b(?:bande originale|banda sonora|colonna sonora)\b"
    r"|^(?:music |song |taken )?(?:from|aus|de|uit|fra|från|da)\b[^\"“„«]*[\"“„«]|^from '|^(?-i:from [A-Z])"
    r"|^(?:from|aus|du|uit) .*\b(?:film|movie|musical|series|serie|vault)\b"
    r"|^(?:love |main )?theme from\b|^as (?:featured|heard|seen) (?:in|on)\b"
    r"|^(?:original )?(?:main|end) (?:title|theme|credits)s?$"
    rf"|^(?:the )?official\b.*\b(?:song|anthem|video|audio)\b|\banthem {_YEAR}|\b{_YEAR} .*(?:anthem|theme)$"
    rf"|^(?:eurovision|esc {_YEAR}|melodifestivalen|sanremo {_YEAR})|^spotify singles\b|^recorded (?:at|in)\b"
)
# Services write a guest as "(with Name)"; a title's own bracket has "(With You)" or "(with a Little Help)".
_GUEST = re.compile(r"with (?!(?i:you|me|u|us|him|her|it|them|my|your|a|an|love|somebody|someone)\b)[^a-z]")
_LAST_BRACKET = re.compile(  # Japanese releases use dashes as brackets: "Song -Remix-"
    r"\s*(?:\(((?:[^()]|\([^()]*\))*)\)|\[([^\[\]]*)\]|（([^（）]*)）| -([^\s-][^-]*)-)$"
)
_DASH = re.compile(r" [-–—] ")
_BARE_CREDIT = re.compile(r"\s+(?:[Ff]eat\.?|ft\.?|Ft\.|FEAT\.|[Ff]eaturing)\s+(?!Of\b|of\b)[^()\[\]]+$")
_LONGEST_TITLE = 500


def spoken_title(title: str) -> str:
    """Cuts "Help! - Remastered 2009" to "Help!", and leaves "(Don't Fear) The Reaper" whole."""
    return _split(title)[0]


def version_of(title: str) -> str:
    """The kind of recording that the title's notes name, such as "live"; "" for the ordinary one."""
    kinds = {_version(note) for note in _split(title)[1]}
    return next((kind for kind in _VERSIONS if kind in kinds), "")


def is_note(text: str) -> bool:
    """Whether a bracket's text, or a part after a dash, is about the recording and not part of the title."""
    return bool(_version(text) or _PLAIN_MIX.search(text) or _OTHER_NOTE.search(text) or _GUEST.match(text))


def _version(note: str) -> str:
    kind = next((kind for kind, pattern in _VERSIONS.items() if pattern.search(note)), "")
    if not kind and _MIX.search(note) and not _PLAIN_MIX.search(note):
        return "remix"
    return kind


@lru_cache(maxsize=4096)
def _split(title: str) -> tuple[str, tuple[str, ...]]:
    text = re.sub(r"(?: -){1,9}$", "", " ".join(title.split()))
    notes: list[str] = []
    while len(text) <= _LONGEST_TITLE and (cut := _cut_note(text)) and cut[0].strip(" -–—"):
        text = cut[0].rstrip(" -–—")
        notes.append(cut[1])
    return text, tuple(notes)


def _cut_note(text: str) -> tuple[str, str] | None:
    """The text without one note, and that note."""
    if bracket := _LAST_BRACKET.search(text):
        before, inside = text[: bracket.start()], bracket[bracket.lastindex or 0].strip()
        if is_note(inside):
            return before, inside
        # "Song (feat. Someone) (Reprise)": a note may stand before a bracket that stays.
        if inner := _cut_note(before):
            return (inner[0] + bracket[0], inner[1]) if inner[0].strip() else None
    dashes = [dash for dash in _DASH.finditer(text) if _outside_brackets(text[: dash.start()])]
    ends = [*(dash.start() for dash in dashes[1:]), len(text)]
    for dash, end in reversed(list(zip(dashes, ends, strict=False))):
        part = text[dash.end() : end]
        # Spotify puts a film after the dash with or without quotes; a bracket "(From Me)" is another matter.
        if is_note(part) or re.match(r"(?:From|from) [^a-z]", part):
            return text[: dash.start()], part
    if credit := _BARE_CREDIT.search(text):
        return text[: credit.start()], credit[0].strip()
    return None


def _outside_brackets(start: str) -> bool:
    return start.count("(") <= start.count(")") and start.count("[") <= start.count("]")
