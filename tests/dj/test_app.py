import io

import pytest
from PIL import Image

from deckforge.dj import app, jukebox
from deckforge.dj.bare_audio import read_audio
from tests.dj.audio_files import ARTIST, TITLE, YEAR, answers_in, write_song
from tests.dj.players import SPOTIFY, TELLING_LINK, qr_picture, running, song, write_deck

FILE = f"{YEAR} {ARTIST} - {TITLE}.flac"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    (folder / "diary.mp3").write_text("Dear diary")
    write_song(folder / "not in the deck.wav")
    return write_deck(
        folder,
        song("K7MP", write_song(folder / FILE)),
        song("R2RR", FILE),
        song("S3SS", url=SPOTIFY + "?si=Xylophone"),
        song("T4TT", url=TELLING_LINK),
        song("M5MM", folder / f"{TITLE} moved.mp3"),
        song("D6DD", folder / "diary.mp3"),
        song("C7CC", folder / "deck.csv"),
        song("J8JJ", url="javascript:alert(1)"),
        song("A9AA", url="https://music.apple.com/no/album/xylophone-heartbreak/12?i=34"),
    )


@pytest.fixture(scope="module")
def player(folder):
    with running(folder) as player:
        yield player


@pytest.mark.parametrize("typed", ["K7MP", " k7-mp ", "deckforge:K7MP", "R2RR"])
def test_a_typed_code_plays_the_card_s_file(player, folder, typed):
    response = player.audio(typed)
    assert response.headers["Content-Type"] == "audio/flac"
    assert response.content == read_audio(folder / FILE).content


@pytest.mark.parametrize("typed", [b"", b"X2XX", b"\xff\0", b"http://[", TITLE.encode()])
def test_an_unknown_code_is_said_to_be_so(player, typed):
    assert player.ask("POST", "card", typed).json()["notice"].startswith("No card in this deck")


def test_h3_nothing_tells_the_song_until_the_reveal(player):
    player.heard = b""
    for path in ("", "player.js", "camera.js", "player.css", "icon.svg"):
        assert player.ask("GET", path).ok
    for code in ("K7MP", "S3SS", "T4TT", "M5MM", "D6DD", "J8JJ", "A9AA"):
        player.audio(code)
        assert player.ask("GET", f"reveal/{player.card(code)['ticket']}").status_code == 405
    assert player.ask("POST", "scan", qr_picture(TELLING_LINK)).json()["card"]["code"] == "T4TT"
    assert answers_in(player.heard) == []

    assert player.reveal("T4TT") == {"artist": ARTIST, "title": TITLE, "year": YEAR, "link": TELLING_LINK}
    assert len(answers_in(player.heard)) == 5


def test_a_card_without_audio_says_so_and_offers_a_link_that_tells_nothing(player):
    assert "previews are off" in player.card("S3SS")["silence"]
    assert player.card("S3SS")["link"] == SPOTIFY
    assert player.card("A9AA")["link"] == "https://music.apple.com/no/song/34"
    assert (player.card("T4TT")["link"], player.card("T4TT")["hasLink"]) == ("", True)
    assert "moved" in player.card("M5MM")["silence"]


def test_an_unforeseen_fault_names_no_file(player, monkeypatch):
    def fail(path):
        raise MemoryError(path)

    monkeypatch.setattr(jukebox, "read_audio", fail)
    response = player.ask("POST", "card", b"M5MM")
    assert (response.status_code, "MemoryError" in response.text) == (500, True)
    assert answers_in(response.content) == []


def test_only_web_links_are_offered(player):
    assert not player.card("J8JJ")["hasLink"]
    assert player.reveal("J8JJ")["link"] == ""


@pytest.mark.parametrize("code", ["D6DD", "C7CC"])
def test_a_named_file_that_is_no_audio_is_not_served(player, code):
    response = player.audio(code)
    assert response.status_code == 404
    assert "diary" not in response.text


@pytest.mark.parametrize(
    "path",
    ["deck.csv", "not in the deck.wav", "audio/K7MP", "audio/0", "audio/..%2Fdeck.csv", "%2e%2e/deck.csv"],
)
def test_nothing_else_is_served(player, path):
    assert player.ask("GET", path).status_code == 404


@pytest.mark.parametrize(
    ("asked", "part"),
    [
        ("0-1", slice(0, 2)),
        ("0-", slice(0, None)),
        ("100-199", slice(100, 200)),
        ("-50", slice(-50, None)),
        ("100-99999999", slice(100, None)),
        ("-99999999", slice(0, None)),
    ],
)
def test_ranges(player, asked, part):
    whole = player.audio("K7MP").content
    start, end, _ = part.indices(len(whole))
    response = player.audio("K7MP", Range=f"bytes={asked}")
    assert (response.status_code, response.content) == (206, whole[part])
    assert response.headers["Content-Range"] == f"bytes {start}-{end - 1}/{len(whole)}"


@pytest.mark.parametrize(
    ("asked", "status"),
    [("bytes=99999999-", 416), ("bytes=-0", 416), ("bytes=9-2", 200), ("bytes=-", 200), ("bars=1-2", 200)],
)
def test_ranges_that_cannot_be_met(player, asked, status):
    assert player.audio("K7MP", Range=asked).status_code == status


def test_another_host_name_is_refused(player):
    assert player.ask("GET", "", Host="localhost").status_code == 200
    assert player.ask("GET", "", Host="party.example").status_code == 400


def test_a_form_on_another_site_is_refused(player):
    assert player.ask("POST", "card", b"K7MP", **{"X-Deckforge": None}).status_code == 403
    assert "Access-Control-Allow-Origin" not in player.ask("OPTIONS", "card", Origin="null").headers


@pytest.mark.parametrize(
    ("texts", "told"),
    [
        (["deckforge:K7MP"], "K7MP"),
        ([SPOTIFY], "S3SS"),
        (["deckforge:K7MP", "a bottle's label"], "K7MP"),
        (["deckforge:K7MP", SPOTIFY], "one at a time"),
        (["deckforge:X2XX"], "not in this deck"),
        ([], "{}"),
    ],
)
def test_scanning(player, texts, told):
    assert told in player.ask("POST", "scan", qr_picture(*texts)).text


def test_bad_pictures_are_refused(player, monkeypatch):
    vast = io.BytesIO()
    Image.new("1", (8000, 8000)).save(vast, "PNG")
    for content in (b"", b"no picture", qr_picture("cut short")[:200], vast.getvalue()):
        assert player.ask("POST", "scan", content).status_code == 400
    monkeypatch.setattr(app, "LARGEST_PICTURE", 100)
    assert player.ask("POST", "scan", qr_picture(SPOTIFY)).status_code == 413
