"""A deck on disk and its player, running in this process."""

import io
import threading
from contextlib import contextmanager

import qrcode
import requests
from PIL import Image

from deckforge.dj.jukebox import Jukebox
from deckforge.dj.server import PlayerServer
from deckforge.songs.deck_file import Deck, deck_bytes
from deckforge.songs.song import Song, Status
from tests.dj.audio_files import ARTIST, TITLE, YEAR

SPOTIFY = "https://open.spotify.com/track/" + "a" * 22
TELLING_LINK = "https://music.example/Zanzibar-Quartet/Xylophone-Heartbreak.mp3"


def song(code, file="", url="", artist=ARTIST, title=TITLE):
    return Song(artist, title, YEAR, url, Status.GIVEN, code=code, audio_file=str(file))


def write_deck(folder, *songs):
    (folder / "deck.csv").write_bytes(deck_bytes(Deck("Party", list(songs))))
    return folder


def qr_picture(*texts):
    picture, buffer = Image.new("L", (400 * max(1, len(texts)), 400), "white"), io.BytesIO()
    for place, text in enumerate(texts):
        picture.paste(qrcode.make(text, box_size=6).get_image(), (400 * place, 50))
    picture.save(buffer, "PNG")
    return buffer.getvalue()


class Player:
    """Asks as the page does, and keeps all that it was told."""

    def __init__(self, server):
        self.server, self.address = server, server.address
        self.heard = b""

    def ask(self, method, path, data=None, **headers):
        headers = {"X-Deckforge": "dj", **headers}
        response = requests.request(
            method, self.address + path, data=data, headers=headers, timeout=30, allow_redirects=False
        )
        self.heard += f"{response.url} {response.headers}".encode() + response.content
        return response

    def card(self, typed):
        return self.ask("POST", "card", typed.encode()).json()["card"]

    def audio(self, typed, **headers):
        return self.ask("GET", f"audio/{self.card(typed)['ticket']}", **headers)

    def reveal(self, typed):
        return self.ask("POST", f"reveal/{self.card(typed)['ticket']}").json()


@contextmanager
def running(folder, *, previews=False, lan=False):
    server = PlayerServer(Jukebox(folder, previews=previews), lan=lan, port=0)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield Player(server)
    finally:
        server.stop()
        thread.join()
