"""One loopback server for all the streaming services, at /HOST/PATH. Its songs are made up by each test.

    pytest_plugins = ["tests.stand_ins.services"]

    def test_something(services):
        song = services.add("ABBA", "Waterloo", isrc="SEAYD7401010")
        song.deezer_url, song.spotify_url, song.youtube_url, song.apple_url, song.clip

The fixture sets DECKFORGE_SERVICES_URL, so child processes use the server too. In this process the
pauses between requests take no time; `Request.time` is on that clock.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from deckforge.services import web
from tests.stand_ins import apple, deezer, spotify, youtube
from tests.stand_ins.catalogue import Catalogue, Reply, Request

HOSTS = {
    "api.deezer.com": deezer.answer,
    deezer.CLIP_HOST: deezer.clip,
    "open.spotify.com": spotify.answer,
    "music.youtube.com": youtube.answer,
    "www.youtube.com": youtube.oembed,
    "itunes.apple.com": apple.answer,
}
SILENCE = Reply(status=0)
HANG_UP = Reply(status=-1)


class InstantClock(web.Clock):
    def __init__(self):
        self.time = 0.0

    def now(self):
        return self.time

    def sleep(self, seconds, stop):
        self.time += seconds


class Services(Catalogue):
    def __init__(self):
        super().__init__()
        self.clock = InstantClock()
        self.requests = []
        self._overrides = []
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.services = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def override(self, start, reply, *, times=10**9, after=0):
        """Answers requests whose HOST/PATH begins with `start`, once `after` of them have passed."""
        self._overrides.append({"start": start, "reply": reply, "times": times, "after": after})

    def recover(self):
        self._overrides.clear()

    def asked(self, start):
        return [request for request in self.requests if (request.host + request.path).startswith(start)]

    def answer(self, request):
        self.requests.append(request)
        for override in self._overrides:
            if (request.host + request.path).startswith(override["start"]) and override["times"]:
                override["after"] -= 1
                if override["after"] < 0:
                    override["times"] -= 1
                    if override["reply"] is SILENCE:
                        self._closing.wait()
                    return override["reply"]
        return HOSTS[request.host](self, request) if request.host in HOSTS else Reply(status=404)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        services = self.server.services
        address = urlsplit(self.path)
        host, _, path = address.path[1:].partition("/")
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        query = dict(parse_qsl(address.query))
        reply = services.answer(Request(host, f"/{path}", query, self.headers, body, services.clock.time))
        if reply.status <= 0:
            return
        content = reply.content()
        self.send_response(reply.status)
        for name, value in {"Content-Length": str(len(content)), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def services(monkeypatch):
    with Services() as stand_in:
        monkeypatch.setenv("DECKFORGE_SERVICES_URL", stand_in.url)
        monkeypatch.setenv("LC_ALL", "C.UTF-8")  # no country, so Apple's default store
        monkeypatch.setattr(web, "CLOCK", stand_in.clock)
        yield stand_in
