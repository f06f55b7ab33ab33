import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckforge.songs.names import artist_key, fold, same_artist, same_title, song_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("The Beatles", "Help!"), ("BEATLES, THE", "help - Remastered 2009")),
        (("Beyoncé", "Crazy in Love (feat. Jay-Z)"), ("Beyonce feat. Jay-Z", "Crazy In Love")),
        (("Rihanna, Calvin Harris", "We Found Love"), ("Rihanna ft. Calvin Harris", "We Found Love")),
        (("Earth, Wind & Fire", "Let’s Groove"), ("Earth Wind and Fire", "Let's Groove")),
        (("Dżem", "Wehikuł Czasu"), ("Dzem", "Wehikul czasu")),
        (("Ke$ha", "TiK ToK"), ("Kesha", "Tik Tok")),
        (("AC/DC", "T.N.T."), ("ACDC", "TNT")),
        (("Ёлка", "Прованс"), ("Елка", "ПРОВАНС")),
        (("ＹＯＡＳＯＢＩ", "ｱｲﾄﾞﾙ"), ("YOASOBI", "アイドル")),
    ],
)
def test_one_song_has_one_key(one, other):
    assert song_key(*one) == song_key(*other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("稻香", "晴天"),
        ("かき", "かぎ"),
        ("мой", "мои"),
        ("ไม่", "ไม้"),
        ("?", "!"),
        ("❤", "💔"),
        ("Wall (Part 1)", "Wall (Part 2)"),
    ],
)
def test_different_titles_stay_apart(one, other):
    assert not same_title(one, other)


def test_artists():
    assert artist_key("Queen & David Bowie") == artist_key("Queen") != artist_key("Queen Latifah")
    assert artist_key("Lil Nas X feat. Billy Ray Cyrus") == "lilnasx"
    assert artist_key("10,000 Maniacs") == "10000maniacs"
    assert artist_key("Little Feat") == "littlefeat"
    assert artist_key("The The") == "the"
    assert same_artist("Calvin Harris, Rihanna", "Rihanna feat. Calvin Harris")
    assert not same_artist("Sam & Dave", "Sam and the Womp")
    assert not same_artist("", "Queen")


def test_keys_stay_as_they_are_because_card_codes_hash_them():
    assert (
        song_key("The Rolling Stones", "(I Can't Get No) Satisfaction")
        == "rollingstones|icantgetnosatisfaction"
    )
    assert fold("  Motörhead & Söhne—Straße ") == "motorhead and sohne strasse"


@given(st.text(), st.text())
def test_any_text_has_a_key_that_ignores_outer_spaces(artist, title):
    assert song_key(artist, title) == song_key(f" {artist} ", f" {title} ")
