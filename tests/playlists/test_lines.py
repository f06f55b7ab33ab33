import pytest

from deckforge.playlists.playlist import Playlist
from deckforge.songs.song import Song

A, B = (f"https://open.spotify.com/track/{letter * 22}" for letter in "AB")


@pytest.mark.parametrize(
    "content",
    [
        "Prince - 1999\n311 - Amber\n",
        "1. Prince – 1999\n2) 311 — Amber\n",
        "01 - Prince - 1999\n02 - 311 - Amber\n",
        "# Party\n- **Prince** - 1999\n• 311- Amber\n",
        '1. "1999" by Prince\n2. “Amber” – 311\n',
        "Title - Artist\n1999 - Prince\nAmber - 311\n",
    ],
)
def test_lines_as_people_write_them(facts, content):
    assert facts(content) == [("Prince", "1999", None), ("311", "Amber", None)]


def test_columns_turns_lines_round(facts):
    assert facts("Amber - 311\n", columns="title,artist") == [("311", "Amber", None)]


def test_the_first_dash_splits_and_commas_do_not(facts):
    assert facts("Earth, Wind & Fire - September - Live\n") == [
        ("Earth, Wind & Fire", "September - Live", None)
    ]


@pytest.mark.parametrize("ending", [" ({})", ", {}", " - {}", " [{}]"])
def test_years_at_the_end_are_the_users(facts, ending):
    content = f"Prince - 1999{ending.format(1982)}\n311 - Amber{ending.format(2001)}\n"
    assert facts(content) == [("Prince", "1999", 1982), ("311", "Amber", 2001)]


def test_a_stray_year_belongs_to_a_version(facts):
    assert facts("A - a (2009)\nB - b\nC - c\n")[0] == ("A", "a (2009)", None)


@pytest.mark.parametrize(
    "content", [f"{A}\n{B}", f"{A} {B}", f"{A},{B}", f"Listen: {A}.\nspotify:track:{'B' * 22}"]
)
def test_pasted_links(read, content):
    assert [(song.title, song.url) for song in read(content).songs] == [("", A), ("", B)]


@pytest.mark.parametrize("between", [" ", "\t", " - ", "\n"])
def test_a_song_with_its_link(read, between):
    songs = read(f"X - a{between}{A}\nY - b{between}{B}\n").songs
    assert [(song.artist, song.title, song.url) for song in songs] == [("X", "a", A), ("Y", "b", B)]


def test_other_lines_and_podcasts_are_reported(read):
    playlist = read(f"Party\nA - a\nhttps://open.spotify.com/episode/{'E' * 22}\n")
    assert [song.title for song in playlist.songs] == ["a"]
    assert 'line 1: "Party" is neither' in playlist.notices[0]
    assert "line 3" in playlist.notices[1] and "podcast" in playlist.notices[1]


def test_a_playlists_link_among_the_lines_is_opened(read):
    link = "https://www.deezer.com/playlist/1"
    playlist = read(
        f"A - a\n{link}\n", open_link=lambda url: Playlist("P", [Song("B", url)], ["May be cut."])
    )
    assert ([song.title for song in playlist.songs], playlist.notices) == (["a", link], ["May be cut."])
