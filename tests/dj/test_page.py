"""The page in Chromium, at a phone's size."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pypdfium2
import pytest
import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import expect, sync_playwright

from deckforge.songs.deck_file import read_deck
from tests.dj.audio_files import ARTIST, SUFFIXES, TITLE, YEAR, answers_in, write_song
from tests.dj.players import SPOTIFY, TELLING_LINK, qr_picture, running, song, write_deck

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")
pytest_plugins = ["tests.stand_ins.services"]

PHONE = {"width": 360, "height": 640}
PATIENCE = 60_000
MARKUP = '<img src=x onerror="document.title=1">'
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    *("--no-first-run", "--no-proxy-server", "--mute-audio", "--use-fake-device-for-media-stream"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # no internet
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A deck that the real command made from a music folder."""
    music, out = tmp_path_factory.mktemp("music"), tmp_path_factory.mktemp("built")
    write_song(music / f"{ARTIST} - {TITLE}.mp3", seconds=60)
    write_song(music / "second.flac", "Another Band", "Another Song", 2001)
    command = ["deckforge", "build", "hitster", "--playlist", music, "--out", out, "--offline"]
    environment = os.environ | {"DECKFORGE_HOME": str(tmp_path_factory.mktemp("home"))}
    subprocess.run([sys.executable, "-m", *command], check=True, env=environment, cwd=out)
    return out


@pytest.fixture(scope="module")
def card(built):
    return next(song for song in read_deck(built).songs if song.title == TITLE)


@pytest.fixture(scope="module")
def photo(built, card):
    """The card cut out of cards.pdf, held askew before a soft lens."""
    with pypdfium2.PdfDocument(built / "cards.pdf") as pdf:
        pages = [page.render(scale=2).to_pil().convert("RGB") for page in pdf]
    page, place = next(
        (page, code.position)
        for page in pages
        for code in zxingcpp.read_barcodes(page)
        if code.text == card.qr_text
    )
    x, y = (place.top_left.x + place.bottom_right.x) // 2, (place.top_left.y + place.bottom_right.y) // 2
    held = page.crop((x - 180, y - 180, x + 180, y + 180)).rotate(12, Image.BICUBIC, True, fillcolor="tan")
    frame, path = Image.new("RGB", (640, 480), "tan"), built / "camera.mjpeg"
    frame.paste(held, (110, 25))
    frame.filter(ImageFilter.GaussianBlur(1.2)).save(path, "JPEG", quality=60)
    return path


@pytest.fixture(scope="module")
def browser(photo):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM,
            chromium_sandbox=os.name != "posix" or os.geteuid() != 0,
            args=[*FLAGS, f"--use-file-for-fake-video-capture={photo}"],
        )


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """A card for each format, and some that have no audio."""
    folder = tmp_path_factory.mktemp("mixed")
    files = [song(f"2{end.upper()}", write_song(folder / f"song.{end}", seconds=30)) for end in SUFFIXES]
    (folder / "odd.wav").write_bytes(b"RIFF\0\0\0\0WAVEfmt \2\0\0\0??data\2\0\0\0??")
    return write_deck(
        folder,
        *files,
        song("S3SS", url=SPOTIFY),
        song("T4TT", url=TELLING_LINK),
        song("X5XX", folder / "odd.wav", SPOTIFY),
        song("M6MM", folder / "song.wav", artist=MARKUP, title="W" * 100),
    )


class Phone:
    def __init__(self, page):
        self.page, self.received, self.errors = page, b"", []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(error))

    def record(self, route):
        response = route.fetch()
        self.received += f"{response.url} {response.headers}".encode() + response.body()
        route.fulfill(response=response)

    def type(self, code):
        self.page.get_by_label("type the card’s code").fill(code)
        self.press("Play card")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True)).to_be_visible(timeout=PATIENCE)

    def audio(self, name):
        return self.page.evaluate(f"document.querySelector('audio').{name}")

    def hears(self, past=0.2):
        self.page.wait_for_function(
            "past => { const audio = document.querySelector('audio');"
            "return !audio.paused && audio.currentTime > past; }",
            arg=past,
            polling=50,
        )

    def clues(self):
        outside = self.page.evaluate("""() => {
            const { title, artist, album, artwork } = navigator.mediaSession.metadata;
            return JSON.stringify([location.href, document.title, title, artist, album, artwork]);
        }""")
        return answers_in(self.received + (outside + self.page.content()).encode())


@contextmanager
def phone_at(browser, folder, *, camera=True, before="", **options):
    # Without a graphics card, the spinning record would take most of the time.
    device = {"viewport": PHONE, "is_mobile": True, "reduced_motion": "reduce"}
    with (
        running(folder, **options) as player,
        browser.new_context(**device, permissions=["camera"] if camera else []) as context,
    ):
        phone = Phone(context.new_page())
        phone.page.add_init_script(before)
        context.route("http://127.0.0.1:*/**", phone.record)
        phone.page.goto(player.address)
        yield phone
        context.unroute_all(behavior="ignoreErrors")
    assert phone.errors == []


def test_h3_the_camera_plays_a_printed_card_and_only_the_reveal_tells_it(browser, built, card):
    with phone_at(browser, built) as phone:
        phone.press("Scan a card")
        phone.sees(f"Card {card.code}")
        phone.hears()
        assert phone.audio("duration") == pytest.approx(60, abs=1)
        assert phone.page.evaluate("document.querySelector('video').srcObject.active") is False
        phone.press("Pause")
        assert phone.audio("paused")
        phone.press("15 s ahead")
        phone.press("Play")
        phone.hears(past=15.3)
        phone.press("Start over")
        assert phone.audio("currentTime") < 15
        assert b"audio/mpeg" in phone.received
        assert phone.clues() == []

        phone.press("Reveal")
        for answer in (ARTIST, TITLE, str(YEAR)):
            phone.sees(answer)
        assert phone.clues() != []

        # The camera comes back on, and passes over the card that is still in view.
        with phone.page.expect_response("**/scan"):
            phone.press("Next card")
        phone.page.wait_for_event("response")
        phone.sees("Stop the camera")
        assert phone.audio("paused")
        assert answers_in(phone.page.content().encode()) == []


@pytest.mark.parametrize("refusal", ["plain http", "no permission"])
def test_a_photo_does_where_the_live_camera_is_refused(browser, built, card, photo, refusal):
    # Loopback counts as secure; on a phone's plain http, the browser leaves out mediaDevices.
    before = "delete Navigator.prototype.mediaDevices" if refusal == "plain http" else ""
    with phone_at(browser, built, camera=False, before=before) as phone:
        if not before:
            phone.press("Scan a card")
        for picture, told in ((qr_picture(), "No QR code"), (photo.read_bytes(), f"Card {card.code}")):
            with phone.page.expect_file_chooser() as chooser:
                phone.press("Take a photo of a card")
            chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": picture})
            phone.sees(told)
        phone.hears()
        assert phone.clues() == []


def test_every_format_plays_by_its_typed_code_and_tells_nothing(browser, mixed):
    with phone_at(browser, mixed) as phone:
        phone.type("nope")
        phone.sees("No card in this deck")
        has_aac = phone.audio("canPlayType('audio/mp4; codecs=mp4a.40.2')")
        for suffix in (suffix for suffix in SUFFIXES if has_aac or suffix != "m4a"):
            phone.type(f"2{suffix}")
            phone.hears()
            assert phone.clues() == []
            phone.press("Next card")


def test_a_card_without_audio_says_so_and_offers_its_link(browser, mixed):
    with phone_at(browser, mixed) as phone:
        link = phone.page.get_by_role("link")
        for code, told in (("S3SS", "previews are off"), ("X5XX", "cannot play")):
            phone.type(code)
            phone.sees(told)
            expect(link).to_have_attribute("href", SPOTIFY)
            phone.press("Next card")
        phone.type("T4TT")
        phone.sees("could give the song away")
        assert phone.clues() == []
        phone.press("Reveal")
        expect(link).to_have_attribute("href", TELLING_LINK, timeout=PATIENCE)


def test_a_tap_as_the_card_appears_does_not_reveal_it(browser, mixed):
    with phone_at(browser, mixed) as phone:
        phone.page.evaluate("""() => new MutationObserver(() => document.querySelector('#reveal').click())
            .observe(document.querySelector('#playing'), { attributes: true })""")
        phone.type("2WAV")
        phone.hears()
        assert phone.clues() == []


def test_a_preview_plays(browser, mixed, services):
    services.add(ARTIST, TITLE, clip=(mixed / "song.mp3").read_bytes())
    with phone_at(browser, mixed, previews=True) as phone:
        phone.type("S3SS")
        phone.hears()
        assert phone.clues() == []


def test_the_buttons_are_big_and_a_title_stays_text_inside_the_screen(browser, mixed):
    with phone_at(browser, mixed) as phone:
        phone.type("M6MM")
        phone.hears()
        for button in phone.page.get_by_role("button").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 60
            assert box["y"] + box["height"] <= PHONE["height"]
        phone.press("Reveal")
        phone.sees(MARKUP)
        assert phone.page.locator("img").count() == 0
        assert phone.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
