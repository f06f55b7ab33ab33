import pytest

from benchmarks.live_accuracy import main
from deckforge.lookup.remembered import remember
from deckforge.songs.song import Song
from tests.stand_ins.musicbrainz import MusicBrainzStandIn
from tests.stand_ins.musicbrainz_catalogue import Catalogue, single


@pytest.fixture
def playlist(tmp_path):
    path = tmp_path / "known.csv"
    path.write_text("artist,title,year\nOwls,Right,1984\nOwls,Wrong,1970\n")
    return str(path)


def test_it_scores_the_look_up_and_not_the_given_or_reviewed_years(playlist, capsys):
    remember(Song("Owls", "Wrong"), 1970)
    catalogue = (
        Catalogue()
        .add("Owls", "Right", single("Right", "1984"))
        .add("Owls", "Wrong", single("Wrong", "1971"))
    )
    with MusicBrainzStandIn(catalogue) as server:
        main([playlist, "--musicbrainz-url", server.url])
    *_, total, wrong = capsys.readouterr().out.splitlines()
    assert (total.split(), wrong) == (["all", "2", "50%", "100%", "0%"], "Wrong but sure: 1")


def test_without_a_network_there_is_no_figure(playlist):
    with pytest.raises(SystemExit, match="no figure"):
        main([playlist])
