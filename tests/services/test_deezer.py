import pytest

from deckforge.services.deezer import SITE, Deezer, find_preview, stream_preview
from deckforge.services.trouble import ServiceError, Trouble
from deckforge.services.web import Web
from deckforge.songs.song import Song
from tests.stand_ins import deezer
from tests.stand_ins.catalogue import Reply, redirect

pytest_plugins = ["tests.stand_ins.services"]


def clip_of(song):
    return b"".join(stream_preview(find_preview(song)))


def test_the_preview_is_that_of_the_cards_own_track(services):
    services.add("ABBA", "Waterloo", clip=b"another")
    own = services.add("ABBA", "Waterloo", clip=b"own")
    assert clip_of(Song("ABBA", "Waterloo", url=own.deezer_url)) == b"own"


def test_the_preview_is_found_by_isrc_then_by_search(services):
    services.add("ABBA", "Waterloo (Live)", clip=b"live")
    services.add("ABBA", "Waterloo", clip=b"")
    services.add("ABBA", "Waterloo", clip=b"searched")
    services.add("ABBA", "Waterloo", clip=b"exact", isrc="SEAAA7400001")
    assert clip_of(Song("ABBA", "Waterloo", isrc="se-aaa-74-00001")) == b"exact"
    assert clip_of(Song("ABBA", "Waterloo", url="https://www.deezer.com/track/99")) == b"searched"
    assert find_preview(Song("ABBA", "Fernando")) is None


def test_a_preview_address_is_asked_for_anew_each_time(services):
    song = Song("ABBA", "Waterloo", url=services.add("ABBA", "Waterloo").deezer_url)
    assert find_preview(song) and find_preview(song)
    assert len(services.asked("api.deezer.com/track")) == 2


NOT_DEEZERS = [
    "https://example.org/1.mp3",
    "https://dzcdn.net.example.org/1.mp3",
    "https://notdzcdn.net/1.mp3",
    "https://cdn.dzcdn.net@example.org/1.mp3",
    "https://example.org\\.dzcdn.net/1.mp3",
    "https://cdn.dzcdn.net:8443/1.mp3",
    "http://cdn.dzcdn.net/1.mp3",
]


@pytest.mark.parametrize("url", NOT_DEEZERS)
def test_only_deezers_hosts_are_streamed(services, url):
    with pytest.raises(ServiceError, match="not its own"):
        stream_preview(url)
    assert services.requests == []


def test_a_redirect_is_followed_only_within_deezer(services):
    services.add("ABBA", "Waterloo", clip=b"sound")
    url = find_preview(Song("ABBA", "Waterloo"))
    services.override("old.dzcdn.net", redirect(url))
    assert b"".join(stream_preview("https://old.dzcdn.net/1.mp3")) == b"sound"
    services.override(deezer.CLIP_HOST, redirect(f"{services.url}/elsewhere/1.mp3"))
    with pytest.raises(ServiceError, match="not its own"):
        stream_preview(url)
    assert services.asked("elsewhere") == []


def test_a_clip_that_breaks_off_is_an_error(services):
    services.override(deezer.CLIP_HOST, Reply(b"half", headers={"Content-Length": "999"}))
    with pytest.raises(ServiceError):
        b"".join(stream_preview(f"https://{deezer.CLIP_HOST}/1.mp3"))


def test_a_quota_error_with_status_200_is_waited_out(services):
    services.add("ABBA", "Waterloo")
    services.override("api.deezer.com", deezer.error(4), times=1)
    assert len(Deezer(Web(SITE)).search(Song("ABBA", "Waterloo"))) == 1
    assert [request.time for request in services.requests] == [0, 5]
    services.override("api.deezer.com", deezer.error(4))
    with pytest.raises(ServiceError) as raised:
        find_preview(Song("ABBA", "Waterloo"))
    assert raised.value.trouble is Trouble.QUOTA
