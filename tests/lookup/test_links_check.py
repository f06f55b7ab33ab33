import pytest

from deckforge.findings import Severity
from deckforge.lookup.links_check import check_links
from deckforge.songs.song import Song
from tests.stand_ins.catalogue import Reply, redirect

pytest_plugins = ["tests.stand_ins.services"]


def card(url, code="K7MP"):
    return Song("ABBA", "Waterloo", 1974, url, code=code, origin="deck.csv, row 2")


def ids(*urls):
    return [(finding.id, finding.severity) for finding in check_links([card(url) for url in urls])]


@pytest.mark.parametrize("service", ["spotify", "deezer", "youtube", "apple"])
def test_a_link_that_is_gone_or_plays_another_song_names_its_card(services, service):
    recordings = {
        "GOOD": services.add("ABBA", "Waterloo - Remastered 2004"),
        "GONE": services.add("ABBA", "Waterloo", on=()),
        "ELSE": services.add("ABBA", "Fernando"),
    }
    gone, other = check_links(
        [card(getattr(each, f"{service}_url"), code) for code, each in recordings.items()]
    )
    assert (gone.id, gone.severity, gone.where) == ("link-gone", Severity.ERROR, "deck.csv, row 2, card GONE")
    assert (other.id, other.severity) == ("link-other-song", Severity.ERROR)
    assert "card ELSE" in other.where and "ABBA – Waterloo" in other.problem and "Fernando" in other.problem


def test_the_service_is_asked_anew_each_time(services):
    recording = services.add("ABBA", "Waterloo")
    assert ids(recording.deezer_url) == []
    recording.playable = False
    assert ids(recording.deezer_url) == [("link-gone", Severity.ERROR)]


def test_a_cover_is_a_warning(services):
    assert ids(services.add("Black Ingvars", "Waterloo").spotify_url) == [("link-doubtful", Severity.WARNING)]


def test_a_private_video_is_gone_but_one_that_may_not_be_embedded_is_fine(services):
    assert ids(services.add("Fan", "ABBA - Waterloo", video="UGC", embeddable=False).youtube_url) == []
    assert ids(services.add("ABBA", "Waterloo", private=True).youtube_url) == [("link-gone", Severity.ERROR)]


def test_a_bot_check_is_not_taken_for_a_removed_video(services):
    status = {"status": "LOGIN_REQUIRED", "reason": "Sign in to confirm you’re not a bot"}
    services.override("music.youtube.com/youtubei/v1/player", Reply({"playabilityStatus": status}))
    video = services.add("ABBA", "Waterloo", embeddable=False)
    assert ids(video.youtube_url) == [("link-unchecked", Severity.WARNING)]


def test_a_short_link_is_judged_by_where_it_leads(services):
    services.override("link.deezer.com/s/song", redirect(services.add("ABBA", "Waterloo").deezer_url))
    services.override("link.deezer.com/s/album", redirect("https://www.deezer.com/album/1"))
    found = ids(*(f"https://link.deezer.com/s/{name}" for name in ("song", "album", "dead")))
    assert [name for name, _ in found] == ["link-other-song", "link-gone"]


def test_with_no_network_the_links_are_unchecked_not_gone():
    (finding,) = check_links([card(f"https://www.deezer.com/track/{number}") for number in range(1, 30)])
    assert finding.id == "link-unchecked"
    assert finding.problem == "29 links went unchecked: Deezer cannot be reached."


def test_other_hosts_and_malformed_links_are_never_asked(services):
    assert ids("https://example.org/07.mp3", "hhttps://typo", "") == [("link-unchecked", Severity.WARNING)]
    assert services.requests == []
