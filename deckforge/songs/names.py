"""When two spellings name the same artist or the same song. Card codes hash `song_key`: keep it stable."""

import re
import unicodedata
from functools import lru_cache

from deckforge.songs.titles import spoken_title

# Letters that Unicode does not take apart, and apostrophes, which join what they stand between.
_PLAIN = str.maketrans(
    {
        "ł": "l",
        "ø": "o",
        "đ": "d",
        "ð": "d",
        "þ": "th",
        "æ": "ae",
        "œ": "oe",
        "ı": "i",
        "ё": "е",
        "&": " and ",
    }
    | dict.fromkeys("'’‘`´ʼ′")
)
_FIRST_CYRILLIC = "\u0400"  # from here on a mark makes another letter: й, が, ที่
_GUESTS = re.compile(r"(?:\s+|\s*[(\[])(?:feat\b\.?|ft\b\.?|featuring\b)\s*(?=\S)", re.IGNORECASE)
_TITLE_GUESTS = re.compile(
    r"\s*[(\[](?:feat|ft|featuring)\b[^)\]]*[)\]]|\s+(?:- )?(?:feat\.|ft\.|featuring\s).*", re.IGNORECASE
)
_JOINS = re.compile(
    r"\s*(?:,(?!\d{3})|[;、，])\s*|\s+(?:[&+/×]|and|und|with|vs\.?|x(?!\s+[&+]))\s+", re.IGNORECASE
)
_SURNAMES = re.compile(r"(?:\w+, )+\w+,? (?:&|and) \w+", re.IGNORECASE)  # Earth, Wind & Fire is one act
_SHORT_AND = re.compile(r"(?<=\w)(?:\s+['’]?n['’]?\s+|['’]n['’])(?=\w)", re.IGNORECASE)  # Rock 'n' Roll


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """Lower-case words with single spaces, without accents or punctuation; `&` reads "and"."""
    text = unicodedata.normalize("NFKC", text.replace("´", "'")).casefold().translate(_PLAIN)
    kept: list[str] = []
    for character in unicodedata.normalize("NFD", text):
        category = unicodedata.category(character)
        if category[0] == "M":
            if kept and kept[-1] >= _FIRST_CYRILLIC:
                kept.append(character)
        elif category != "Cf":
            kept.append(character if category[0] in "LN" else " ")
    words = unicodedata.normalize("NFC", "".join(kept)).translate(_PLAIN).split()
    return " ".join(words or text.split())  # "!!!" and "÷" are names too


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """A name as written, but for case, accents, punctuation, spacing and "The"."""
    words = fold(re.sub(r"(?<=[^\W\d])\$|\$(?=[^\W\d])", "s", _SHORT_AND.sub(" and ", name))).split()
    if len(words) > 1 and words[0] == "the":
        del words[0]
    elif len(words) > 1 and name.casefold().endswith(", the"):
        del words[-1]
    return "".join("part" if word == "pt" else word for word in words)


@lru_cache(maxsize=16384)
def credited_artists(artist: str) -> tuple[str, ...]:
    """The names in a credit, lead first. A duo's name falls apart too, so compare whole credits first."""
    names: list[str] = []
    for part in _GUESTS.split(artist.strip()):
        names += _JOINS.split(part.replace(",", "") if _SURNAMES.fullmatch(part) else part)
    names = [name.strip() for name in names]
    return tuple(name for name in names if fold(name) not in ("", "the")) or (artist.strip(),)


def artist_key(artist: str) -> str:
    """Equal for credits with the same lead artist."""
    return name_key(credited_artists(artist)[0])


def bare_title(title: str) -> str:
    """The title without its version and its guests."""
    spoken = spoken_title(title)
    return _TITLE_GUESTS.sub("", spoken).strip() or spoken


@lru_cache(maxsize=16384)
def title_key(title: str) -> str:
    return name_key(bare_title(title))


def song_key(artist: str, title: str) -> str:
    return f"{artist_key(artist)}|{title_key(title)}"


def same_artist(a: str, b: str) -> bool:
    """Whether the credits are equal, or one only adds artists to the other."""
    if name_key(a) == name_key(b):
        return True
    first, second = ({name_key(name) for name in credited_artists(credit)} for credit in (a, b))
    return first <= second or second <= first


def same_title(a: str, b: str) -> bool:
    return title_key(a) == title_key(b)
