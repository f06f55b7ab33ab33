"""Bytes become text, in whichever encoding a program saved them."""

import codecs
import re
import unicodedata
from itertools import islice, pairwise
from typing import NamedTuple

from deckforge.errors import DeckforgeError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"\x1f\x8b": "a compressed archive",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"{\\rtf": "formatted text (RTF)",
}
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")

_WESTERN = (
    "æøåé äöüßé åäöé àâçéèêëîïôœùûüÿ áéíñóúüª áàâãçéêíóôõú àèéìòù áæðéíóöúýþ äöõüšž ëïéèáóöü àçéèíïóòúü"
)
# Each code page with the alphabets of the languages written in it, likeliest first.
_CODE_PAGES = {
    "cp1252": _WESTERN,
    "cp1250": "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž äöüßé ëçé",
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1254": "çğıİöşüâî",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž",
    "cp1251": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",
    "cp1253": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
}
_OTHER_CODE_PAGES = ["cp932", "gb18030", "cp949", "big5", "cp1255", "cp1256", "cp874"]
_PUNCTUATION = "’‘´“”„«»–—…¡¿°º·•©®™€£½²\xa0"
_FOREIGN_WORD = re.compile(rb"(?<![A-Za-z\x80-\xff])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*+")


class Decoded(NamedTuple):
    text: str  # every line ends in \n
    guess: str = ""  # the encoding, where the bytes do not prove it


def decode(content: bytes, name: str) -> Decoded:
    text, guess = _decode(content, name)
    text = re.sub(r"\r\r\n|\r\n?", "\n", text) if "\r" in text else text
    return Decoded(text.replace("\ufeff", "").replace("\x00", "").rstrip("\x1a"), guess)


def _decode(content: bytes, name: str) -> Decoded:
    if wide := _wide_encoding(content):
        try:
            return Decoded(content.decode(wide))
        except UnicodeError as error:
            raise DeckforgeError(f"{name} is damaged or is not text. Save or export it again.") from error
    _refuse_binary(content, name)
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return Decoded(content.decode())
    except UnicodeError:
        pass
    lines = content.splitlines(keepends=True)
    in_utf8 = [not line.isascii() and _is_utf8(line) for line in lines]
    # Lines added to a UTF-8 file by an older program. A stray match in a code page is chance.
    if sum(in_utf8) * 4 < sum(not line.isascii() for line in lines):
        in_utf8 = [False] * len(lines)
    encoding = _code_page(b"".join(line for line, utf8 in zip(lines, in_utf8, strict=True) if not utf8))
    decoded = (
        line.decode("utf-8" if utf8 else encoding, "replace")
        for line, utf8 in zip(lines, in_utf8, strict=True)
    )
    return Decoded("".join(decoded), encoding)


def _wide_encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:2000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 and min(even, odd) < len(head) / 40:
        return "utf-16-le" if odd > even else "utf-16-be"
    return ""


def _refuse_binary(content: bytes, name: str) -> None:
    kind = next((kind for start, kind in _OTHER_FILES.items() if content.startswith(start)), "")
    head = content[:4096].rstrip(b"\x00")
    if kind or len(_CONTROL_BYTES.findall(head)) > max(3, len(head) / 50):
        raise DeckforgeError(
            f"{name} is {kind + ', ' if kind else ''}not a text file. "
            "Save the list as CSV, plain text or .xlsx."
        )


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeError:
        return False
    return True


def _code_page(content: bytes) -> str:
    """The code page in which the most words look like words.

    General detectors go by the language of running prose, and misread a list of names with a few accents.
    """
    words = {match[0] for match in islice(_FOREIGN_WORD.finditer(content), 2000)}
    odd_words = {
        page: sum(_is_odd(word[:60].decode(page, "replace"), alphabets) for word in words)
        for page, alphabets in _CODE_PAGES.items()
    }
    best = min(odd_words, key=odd_words.__getitem__)
    if odd_words[best] <= len(words) / 4:
        return best
    from charset_normalizer import from_bytes

    match = from_bytes(
        content[:200_000].rpartition(b"\n")[0] or content, cp_isolation=_OTHER_CODE_PAGES
    ).best()
    return match.encoding if match and sum(len(word) > 3 for word in words) > 1 else best


def _is_odd(word: str, alphabets: str) -> bool:
    if re.search(r"\w[^\w’´–—…\xa0·]\w|\w[¡¿„£©•]|[…™®]\w", word):
        return True
    letters = [character for character in word if character not in _PUNCTUATION]
    foreign = {letter if letter == "İ" else letter.lower() for letter in letters if not letter.isascii()}
    if not foreign:
        return False
    if not any(foreign <= set(alphabet) for alphabet in alphabets.split()):
        return True
    if any(a.islower() and b.isupper() and not (a + b).isascii() and a != "ß" for a, b in pairwise(word)):
        return True
    if unicodedata.name(min(foreign)).startswith("LATIN"):
        return bool(re.search(r"[^\x00-\x7f]{4}|^[^\x00-\x7f]{3}$|[æ]$(?<=[aeiouy].)", "".join(letters)))
    return any(letter.isascii() for letter in letters)
