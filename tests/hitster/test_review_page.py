import re

from deckforge.hitster.review_page import review_html
from deckforge.songs.song import Song, Status

LINK = "https://musicbrainz.org/recording/1"
SONGS = [
    Song("Settled", "One", 1965, "https://example.org/1", Status.SURE),
    Song(
        "Doubted",
        "Two",
        1984,
        "https://example.org/2",
        Status.CHECK,
        musicbrainz=LINK,
        candidates="1979: demo",
    ),
    Song("Undated", "Three"),
    Song("Slipped", "Four", 19999, status=Status.GIVEN),
]


def test_the_histogram_comes_first_then_the_doubtful_songs():
    page = review_html("party", SONGS).decode()
    places = [page.index(text) for text in ("1960s", "1970s", "1980s", "Doubted", "Undated", "Settled –")]
    assert places == sorted(places)
    assert re.findall(r"<span><b>(\d+)</b>", page) == ["1", "0", "1"]
    assert f'href="{LINK}"' in page
    assert "<b>1979</b>" in page


def test_text_stays_text_and_the_page_loads_nothing():
    evil = '"><script>alert(1)</script>'
    song = Song(
        evil,
        evil,
        1984,
        "javascript:alert(1)",
        Status.CHECK,
        evil,
        evil,
        f"https://a.example/{evil}",
        f"1979: {evil}",
    )
    page = review_html(evil, [song]).decode()
    assert not re.search(r"<script|javascript:|<link|src=|url\(", page)


def test_an_empty_deck_has_a_page():
    assert b"No song has a year yet" in review_html("empty", [])
