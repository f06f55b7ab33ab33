import csv
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckforge.songs.titles import spoken_title, version_of


@pytest.mark.parametrize(
    ("note", "version"),
    [
        (" - Remastered 2011", "remaster"),
        (" [2005 Remaster]", "remaster"),
        (" - Single Version / Remastered 2014", "remaster"),
        (" - Live", "live"),
        (" (Live at Wembley)", "live"),
        (" - Live at Budokan, Tokyo - April 1978", "live"),
        (" - Live Aid", "live"),
        (" - MTV Unplugged", "live"),
        (" - Ao Vivo", "live"),
        (" (Live) - 2011 Remaster", "live"),
        (" - Somebody Remix Radio Edit", "remix"),
        (" - Partymix", "remix"),
        (" -Somebody Remix-", "remix"),
        (" - Radio Edit", "edit"),
        (' - 7" Version', "edit"),
        (" (Acoustic)", "acoustic"),
        (" (Taylor's Version)", "re-recording"),
        (" (Originally Performed by Somebody) [Karaoke Version]", "karaoke"),
        (" (Piano Cover)", "cover"),
        (" - Demo", "demo"),
        (" - Instrumental", "instrumental"),
        (" - Sped Up", "speed"),
        (" - Original Mix", ""),
        (" (Album Version)", ""),
        (" - Mono", ""),
        (" (feat. Somebody)", ""),
        (" ft. Somebody", ""),
        (" (with Ann Lee)", ""),
        (' - From "A Film" Soundtrack', ""),
        (" - 2013", ""),
    ],
)
@pytest.mark.parametrize("title", ["Song", "(Don't Fear) The Song (Tonight)"])
def test_a_note_on_the_recording_goes(title, note, version):
    assert (spoken_title(title + note), version_of(title + note)) == (title, version)


@pytest.mark.parametrize(
    "title",
    [
        "(I Can't Get No) Satisfaction",
        "Sweet Dreams (Are Made of This)",
        "Pulling Mussels (From the Shell)",
        "I Wanna Be (With You)",
        "Dancing (With a Stranger)",
        "Hold On (Live Your Life)",
        "Run (For Cover)",
        "Put It (In the Mix)",
        "Another Brick in the Wall (Part 2)",
        "Live and Let Die",
        "Remix",
        "(Live)",
        "1999",
        "A Feat of Clay",
        "Lady - Hear Me Tonight",
        "Ob-La-Di, Ob-La-Da",
        "稻香",
    ],
)
def test_what_belongs_to_the_title_stays(title):
    assert (spoken_title(title), version_of(title)) == (title, "")


def test_a_note_before_a_bracket_that_stays():
    assert spoken_title("Song (feat. Somebody) (Part 2)") == "Song (Part 2)"


@given(
    st.lists(st.sampled_from(["Song", " - ", "(", ")", "[", "]", "Live", "Remix", " feat. X", " "])).map(
        "".join
    )
)
def test_a_title_never_vanishes_and_cutting_twice_changes_nothing(title):
    spoken = spoken_title(title)
    assert spoken or not title.strip()
    assert spoken_title(spoken) == spoken


def test_real_streaming_titles(shared):
    with (shared / "songs" / "large.csv").open(encoding="utf-8") as file:
        titles = [row["title"] for row in csv.DictReader(file)]
    for title in titles:
        spoken = spoken_title(title)
        assert title.startswith(spoken)
        assert spoken.count("(") == spoken.count(")")
        assert not re.search(r"(?i)remaster|remix|radio edit|feat\.|soundtrack", spoken)
