import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckforge.songs.video_titles import VideoTitle, split_video_title


@pytest.mark.parametrize(
    "video",
    [
        "The Kites - Paper Moon (Official Video) [HD]",
        "The Kites – Paper Moon (Offizielles Musikvideo)",
        "The Kites | Paper Moon [1983] [4K Remaster]",
        "The Kites - Paper Moon - Official Promo",
        "The Kites - Paper Moon ~Official Video",
        "The Kites - Paper Moon (TV show 05.07.1982) HQ",
        "The Kites - Paper Moon with lyrics",
        'The Kites // „Paper Moon" 🎵',
        "The Kites 'Paper Moon' Official MV",
        "The Kites - Paper Moon (Official Vid",
        "01 - The Kites - Paper Moon.wmv",
    ],
)
def test_words_about_the_video_go(video):
    assert split_video_title(video) == VideoTitle("The Kites", "Paper Moon", "")


@pytest.mark.parametrize(
    "title",
    ["1999", "Disco 2000", "Video Games", "Video", "(Don't Go) Home (Tonight)", "Home (Live at Leeds 1970)"],
)
def test_the_title_and_its_version_stay(title):
    assert split_video_title(f"A-ha - {title} (Official Video)") == VideoTitle("A-ha", title, "")


@pytest.mark.parametrize(
    ("video", "channel", "is_doubted"),
    [
        ("Paper Moon", "The Kites - Topic", False),
        ("Paper Moon - The Kites", "TheKitesVEVO", False),
        ("The Kites: Paper Moon", "The Kites Official", False),
        ("The Kites - Paper Moon (Official Video)", "A Label", False),
        ("The Kites - Paper Moon (Lyrics)", "somebody77", True),
        ("The Kites - Paper Moon - best song ever", "", True),
        ("Paper Moon (Audio)", "TheKitesVEVO", True),
        ("The Kites Paper Moon", "The Kites", True),
        ("The Kites: Paper Moon", "", True),
    ],
)
def test_the_channel_settles_doubt(video, channel, is_doubted):
    read = split_video_title(video, channel)
    assert (read.artist, read.title, bool(read.doubt)) == ("The Kites", "Paper Moon", is_doubted)


@pytest.mark.parametrize("note", ["Remastered 2009", "Live", "Original Mix"])
def test_a_song_and_its_note_are_not_artist_and_title(note):
    read = split_video_title(f"Paper Moon - {note}")
    assert (read.artist, read.title) == ("", f"Paper Moon - {note}")
    assert read.doubt


def test_a_cover_is_doubted():
    assert "someone else" in split_video_title("The Kites - Paper Moon (Piano Cover)").doubt


@given(
    st.lists(st.sampled_from(["a", " - ", "(", ")", "HD", "|", '"', ": ", "1999", " ", "Official"])).map(
        "".join
    )
)
def test_no_artist_without_doubt(video):
    read = split_video_title(video)
    assert (read.artist and read.title) or read.doubt
