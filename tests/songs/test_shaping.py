from collections import Counter
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from deckforge.songs.shaping import shape
from deckforge.songs.song import Song, Status


def songs_of(years):
    return [Song(f"Act {n}", f"Song {n}", year, f"https://example.org/{n}") for n, year in enumerate(years)]


def kept(songs, **options):
    return [song for song in shape(songs, **options) if not song.left_out]


def test_limit_spreads_a_lopsided_playlist():
    songs = songs_of([2020] * 200 + list(range(1960, 2020)))
    assert Counter(song.year // 10 for song in kept(songs, limit=12)) == dict.fromkeys(range(196, 202), 2)
    assert Counter(song.year for song in kept(songs, limit=70))[2020] == 10


def test_the_playlists_order_does_not_matter():
    songs = songs_of([1980, 1990, 2000] * 10)
    assert set(kept(songs, limit=7)) == set(kept(songs[::-1], limit=7))


def test_a_trusted_year_goes_first():
    songs = [replace(song, status=Status.CHECK) for song in songs_of([1980] * 9)]
    sure = Song("Act", "Sure", 1980, "https://example.org/sure", Status.SURE)
    assert kept([*songs, sure], limit=1) == [sure]


def test_years_include_both_ends():
    shaped = shape(songs_of([1959, 1960, 1999, 2000]), years=(1960, 1999))
    assert [song.left_out for song in shaped] == ["--years 1960-1999", "", "", "--years 1960-1999"]


def test_an_artist_counts_under_any_spelling_and_with_guests():
    credits = ["The Kites", "kites", "The Kites feat. Ann", "Ann"]
    shaped = shape([Song(name, name, 1980 + n) for n, name in enumerate(credits)], max_per_artist=2)
    assert sorted(song.left_out for song in shaped) == ["", "", "", "--max-per-artist 2"]
    assert not shaped[3].left_out


def test_a_blocked_pick_goes_to_a_year_without_a_card():
    songs = [Song("Same", "A", 1961), Song("Same", "B", 1964), *songs_of([1960, 1962, 1962, 1963, 1965])]
    for limit in range(1, 6):
        assert len({song.year for song in kept(songs, limit=limit, max_per_artist=1)}) == limit


def test_exclude_knows_a_song_by_name_or_link_and_frees_its_place():
    songs = songs_of([1980, 1981, 1982, 1983])
    printed = [Song("ACT 0", "Song 0 - Remastered"), Song("Corrected", "Name", url=songs[1].url)]
    shaped = shape(songs, exclude=printed, limit=2)
    assert [song.left_out.partition(":")[0] for song in shaped] == ["--exclude", "--exclude", "", ""]


def test_songs_without_a_year_or_already_left_out_take_no_place():
    songs = [Song("A", "No year"), Song("B", "Out", 1980, left_out="mine"), Song("C", "In", 1990)]
    assert shape(songs, limit=1) == songs


@given(
    st.lists(st.tuples(st.sampled_from("ABCDE"), st.integers(1980, 1986))),
    st.integers(1, 12),
    st.integers(1, 4),
)
def test_the_deck_is_as_large_as_the_limits_allow(entries, limit, most):
    songs = [Song(artist, f"Song {n}", year) for n, (artist, year) in enumerate(entries)]
    shaped = shape(songs, limit=limit, max_per_artist=most)
    assert [replace(song, left_out="") for song in shaped] == songs
    chosen = Counter(song.artist for song in shaped if not song.left_out)
    possible = sum(min(count, most) for count in Counter(song.artist for song in songs).values())
    assert chosen.total() == min(limit, possible)
    assert max(chosen.values(), default=0) <= most
