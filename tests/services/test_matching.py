import pytest

from deckforge.services.likeness import Likeness, likeness
from deckforge.services.matching import originals
from deckforge.services.track import Track
from deckforge.services.youtube import video_track
from deckforge.songs.song import Song

SONG = Song("Queen", "Under Pressure")


def track(artist="Queen", title="Under Pressure", **details):
    return Track(artist, title, "a link", **details)


@pytest.mark.parametrize(
    "found",
    [
        track("QUEEN & David Bowie"),
        track(title="Under Pressure (Remastered 2011)"),
        track(title="Under Pressure - Single Version"),
        *[track(album=name) for name in ("Live Through This", "Born to Live", "Hot Space (Deluxe Edition)")],
    ],
)
def test_the_original_is_accepted(found):
    assert originals(SONG, [found]) == [found]


@pytest.mark.parametrize(
    "found",
    [
        track(playable=False),
        track("Keane"),
        track("Queen Tribute Band"),
        track("Queen & The Karaoke Crew"),
        track(title="Under Pressure Again"),
        *[
            track(title=f"Under Pressure ({note})")
            for note in ("Live", "Karaoke Version", "Cover", "Club Remix", "Instrumental", "Demo")
        ],
        *[
            track(album=name)
            for name in ("Live at Wembley", "Queen Live!", "On Fire (Live)", "MTV Unplugged", "Karaoke Hits")
        ],
    ],
)
def test_karaoke_covers_live_takes_and_other_songs_are_rejected(found):
    assert originals(SONG, [found]) == []


def test_a_songs_own_name_is_no_mark_against_it():
    for artist, title, album in [
        ("Tenacious D", "Tribute", "Tribute"),
        ("Opus", "Live Is Life", "Live Is Life"),
    ]:
        assert originals(Song(artist, title), [track(artist, title, album=album)])


def test_the_plain_recording_comes_before_an_edit():
    edit, plain = track(title="Under Pressure (Radio Edit)"), track()
    assert originals(SONG, [edit, plain]) == [plain, edit]


@pytest.mark.parametrize(
    ("song", "found", "expected"),
    [
        (SONG, track(title="Under Pressure - Live at Wembley"), Likeness.SAME),
        (Song("Queen David Bowie", "Under Presure"), track("Queen, David Bowie"), Likeness.SAME),
        (
            Song("Eurythmics", "Sweet Dreams"),
            track("Eurythmics", "Sweet Dreams (Are Made of This)"),
            Likeness.SAME,
        ),
        (SONG, video_track("under pressure with lyrics", "a fan", ""), Likeness.SAME),
        (SONG, track(title="Radio Ga Ga"), Likeness.OTHER_SONG),
        (Song("U2", "One"), track("U2", "Gone"), Likeness.OTHER_SONG),
        (Song("U2", "One"), video_track("Adele - Someone Like You", "Adele", ""), Likeness.OTHER_SONG),
        (SONG, video_track("Queen - Radio Ga Ga", "Queen", ""), Likeness.UNCLEAR),
        (Song("Кино", "Группа крови"), track("Kino", "Gruppa krovi"), Likeness.UNCLEAR),
        (Song("Кино", "Группа крови"), track("Кино", "Кукушка"), Likeness.OTHER_SONG),
        (SONG, track("Keane"), Likeness.OTHER_ARTIST),
        (SONG, video_track("Queen - Under Pressure KARAOKE", "Sing", ""), Likeness.IMITATION),
    ],
)
def test_a_users_own_link_is_judged_leniently(song, found, expected):
    assert likeness(song, found) is expected
