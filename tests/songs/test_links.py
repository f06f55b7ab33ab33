import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckforge.songs.links import canonical_link, link_problem, parse_link, surrounding_playlist

ID = "0123456789abcdefABCDEF"
SPOTIFY = f"https://open.spotify.com/track/{ID}"
VIDEO = "https://music.youtube.com/watch?v=abc-DEF_123"


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        (f"{SPOTIFY}?si=personal&utm_source=copy-link", SPOTIFY),
        (f"https://open.spotify.com/intl-de/track/{ID}/", SPOTIFY),
        (f"HTTP://OPEN.SPOTIFY.COM/embed/track/{ID}", SPOTIFY),
        (f"  open.spotify.com/track/{ID}\n", SPOTIFY),
        (f"spotify:track:{ID}", SPOTIFY),
        (f"spotify:user:someone:playlist:{ID}", f"https://open.spotify.com/playlist/{ID}"),
        ("https://www.deezer.com/fr/track/42?utm_campaign=x&host=777", "https://www.deezer.com/track/42"),
        ("deezer.com/pt-br/playlist/42", "https://www.deezer.com/playlist/42"),
        ("https://www.youtube.com/watch?app=desktop&v=abc-DEF_123&list=PL1&pp=x", VIDEO),
        ("https://m.youtube.com/watch?feature=share&amp;v=abc-DEF_123", VIDEO),
        ("https://youtu.be/abc-DEF_123?si=personal", VIDEO),
        ("https://www.youtube.com/shorts/abc-DEF_123", VIDEO),
        ("https://www.youtube-nocookie.com/embed/abc-DEF_123?start=9", f"{VIDEO}&t=9"),
        ("https://youtu.be/abc-DEF_123&t=9", f"{VIDEO}&t=9"),
        ("https://www.youtube.com/watch?v=abc-DEF_123?t=9", f"{VIDEO}&t=9"),
        ("https://www.youtube.com/watch?v=abc-DEF_123#t=9", f"{VIDEO}&t=9"),
        ("https://youtube.com/playlist?list=PLx&si=personal", "https://music.youtube.com/playlist?list=PLx"),
        ("https://music.youtube.com/browse/VLPLx", "https://music.youtube.com/playlist?list=PLx"),
        ("https://music.apple.com/gb/album/waterloo/1?i=2&uo=4", "https://music.apple.com/gb/song/2"),
        ("https://music.apple.com/no/song/1999/2?l=nb", "https://music.apple.com/no/song/2"),
        ("https://itunes.apple.com/album/waterloo/id1?i=2", "https://music.apple.com/us/song/2"),
        ("https://spotify.link/AbC?_p=personal", "https://spotify.link/AbC"),
    ],
)
def test_links_are_cut_to_their_canonical_form(written, printed):
    assert canonical_link(written) == printed
    assert canonical_link(printed) == printed


@pytest.mark.parametrize(
    ("start", "kept"),
    [
        *[(start, "&t=75") for start in ("1m15s", "75", "75s", "75.9", "1:15", "0:01:15", "1M15")],
        ("2m", "&t=120"),
        ("1h2m3s", "&t=3723"),
        ("0", ""),
        ("soon", ""),
    ],
)
def test_a_start_time_is_kept_as_whole_seconds(start, kept):
    assert canonical_link(f"https://youtu.be/abc-DEF_123?t={start}") == VIDEO + kept


@pytest.mark.parametrize(
    "url",
    [
        "https://example.org/music/07.mp3?key=abc&utm_source=x#t=10",
        "http://192.168.1.4:8000/07.ogg",
        "http://nas/Wehikuł.flac",
        f"https://open.spotify.com.example.org/track/{ID}",
    ],
)
def test_a_link_to_the_users_own_audio_is_printed_as_given(url):
    assert (parse_link(url).service, canonical_link(url), link_problem(url)) == ("other", url, "")


def test_a_space_in_an_own_link_is_encoded():
    assert canonical_link("http://nas/my music/07.mp3") == "http://nas/my%20music/07.mp3"


@pytest.mark.parametrize(
    "text",
    [
        "hhttps://www.youtube.com/watch?v=abc-DEF_123",
        "https://www.youtube.com/watch?v=abc",
        SPOTIFY[:-1],
        f"{SPOTIFY} Waterloo",
        "https://example.org/a https://example.org/b",
        "https://www.deezer.com/track/-5",
        "https://",
        "https://[",
        "https://example.org:port/",
        "https://example.org/\x1b[2J",
        "javascript:alert(1)",
        "file:///music/07.mp3",
        "ABBA - Waterloo",
    ],
)
def test_malformed_links_are_named_and_left_unchanged(text):
    assert (parse_link(text), canonical_link(text)) == (None, text)
    assert link_problem(text) == "the link is malformed"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (" ", "missing"),
        (f"https://open.spotify.com/album/{ID}", "an album on Spotify"),
        (f"spotify:episode:{ID}", "a podcast"),
        ("https://www.deezer.com/en/playlist/1", "a playlist on Deezer"),
        ("https://www.youtube.com/@someone", "an artist's page"),
        ("https://www.youtube.com/results?search_query=waterloo", "a page on YouTube"),
        ("https://music.apple.com/gb/album/waterloo/1", "an album on Apple Music"),
        ("https://example.org/" + "x" * 1000, "too long"),
    ],
)
def test_links_that_cannot_go_on_a_card(text, problem):
    assert problem in link_problem(text)


def test_a_video_played_from_a_playlist_knows_the_playlist():
    assert surrounding_playlist(f"{VIDEO}&list=PLx&index=3").id == "PLx"
    assert surrounding_playlist(VIDEO) is None


STARTS = ["", "https://", "spotify:", "spotify:track:", "youtu.be/", "deezer.com/", "music.apple.com/", VIDEO]


@given(st.sampled_from(STARTS), st.text())
def test_any_text_is_judged_and_the_canonical_form_is_stable(start, rest):
    printed = canonical_link(start + rest)
    assert canonical_link(printed) == printed
    assert link_problem(printed) == link_problem(start + rest)


def test_every_real_link_is_a_track_but_the_two_typos(shared):
    links = []
    for path in (shared / "songs").glob("*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            links += [row.get("URL") or row.get("url") for row in csv.DictReader(file)]
    links = list(filter(None, links))
    refused = [link for link in links if link_problem(link)]
    assert [link[:6] for link in refused] == ["hhttps", "hhttps"]
    assert sum(parse_link(link).kind == "track" for link in links if link not in refused) > 5400
