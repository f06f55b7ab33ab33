import pytest

from deckforge.errors import DeckforgeError
from deckforge.text_decoding import Decoded, decode

WESTERN = "Björk,Jóga\nCéline Dion,Pour que tu m'aimes\nDie Ärzte,Männer\nÅge,Blå måne\nBüsi,Für dich\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_no_guess(encoding):
    text = WESTERN + "Кино,稻香\n"
    assert decode(text.encode(encoding), "f") == Decoded(text, "")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", WESTERN),
        ("cp1252", "Beyoncé,Halo\n"),
        ("cp1252", "Journey – Don’t Stop Believin’\n"),
        ("mac_roman", WESTERN),
        ("cp850", WESTERN),
        ("cp1250", "Dżem,Wehikuł czasu\nBudka Suflera,Jolka pamiętasz\n"),
        ("cp1251", "Кино,Группа крови\n"),
        ("cp1253", "Άννα Βίσση,Δώδεκα\nΜίκης Θεοδωράκης,Ζορμπάς\n"),
        ("cp932", "artist,title\n米津玄師,ピースサイン\n宇多田ヒカル,初恋\nスピッツ,ロビンソン\n"),
    ],
)
def test_code_pages_are_told_apart(encoding, text):
    assert decode(text.encode(encoding), "f") == Decoded(text, encoding)


def test_lines_added_by_an_older_program():
    assert decode("Кино\n".encode() + "Blå\n".encode("cp1252"), "f").text == "Кино\nBlå\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"%PDF-1.4", "a PDF"), (bytes(range(256)), "not a text file"), (b"\xff\xfea\x00b", "damaged")],
)
def test_what_is_not_text_is_named(content, message):
    with pytest.raises(DeckforgeError, match=message):
        decode(content, "f")
