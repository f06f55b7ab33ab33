"""A loopback MusicBrainz: it evaluates queries, shuffles ties, keeps the real limits and fails on demand.

with MusicBrainzStandIn(Catalogue().add("Band", "Song", single("Song", "1984"))) as server:
    deckforge("build", "hitster", "--playlist", path, "--musicbrainz-url", server.url)
"""

import gzip
import json
import random
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from tests.stand_ins.musicbrainz_search import BadQueryError, Index, group_fields, recording_fields


@dataclass
class Request:
    number: int
    entity: str
    query: str
    headers: dict
    time: float

    @property
    def is_batch(self):
        return ") OR (" in self.query


class MusicBrainzStandIn:
    """`fault` is called with each Request. It may return an HTTP status, (status, headers), or one of
    "stall", "trickle", "hang-up", "cut", "html" and "error-key". `loses` is a text: a song that
    holds it is silently left out of every batch."""

    def __init__(self, catalogue, *, seed=0, page_size=100, longest_address=6000, prefix="", compress=True):
        self.requests = []
        self.fault = lambda request: None
        self.loses = None
        self.page_size = page_size
        self.longest_address = longest_address
        self.prefix = prefix
        self.compress = compress
        self.stalled = threading.Event()
        self.closing = threading.Event()
        self.random = random.Random(seed)
        self.serve(catalogue)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{prefix}"

    def serve(self, catalogue):
        self.indexes = {
            "recording": Index(catalogue.recordings.values(), recording_fields),
            "release-group": Index(catalogue.groups.values(), group_fields),
        }

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def search(self, entity, query, limit=25, offset=0):
        index = self.indexes[entity]
        scores = index.search(query, loses=self.loses)
        ranked = sorted(sorted(scores), key=lambda number: (-scores[number], self.random.random()))
        limit = min(limit if 0 < limit <= 100 else 25, self.page_size)
        hits = [
            {**index.hits[number], "score": 100 * scores[number] // scores[ranked[0]]}
            for number in ranked[offset : offset + limit]
        ]
        return {
            "created": "2026-01-01T00:00:00.000Z",
            "count": len(ranked),
            "offset": offset,
            f"{entity}s": hits,
        }


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        stand_in = self.server.stand_in
        address = urlsplit(self.path)
        arguments = {name: values[0] for name, values in parse_qs(address.query).items()}
        entity = address.path.removeprefix(f"{stand_in.prefix}/ws/2/").rstrip("/")
        query = arguments.get("query", "")
        request = Request(len(stand_in.requests), entity, query, dict(self.headers), time.monotonic())
        stand_in.requests.append(request)
        if fault := stand_in.fault(request):
            return self._fail(fault)
        if len(self.path) > stand_in.longest_address:
            return self._fail(414)
        if entity not in stand_in.indexes:
            return self._fail(404)
        if arguments.get("fmt") != "json":
            return self._fail(406)
        paging = int(arguments.get("limit", 25)), int(arguments.get("offset", 0))
        try:
            answer = stand_in.search(entity, query, *paging)
        except BadQueryError:
            return self._fail(400)
        return self._send(200, json.dumps(answer).encode())

    def _fail(self, fault):
        stand_in = self.server.stand_in
        if fault == "html":
            self._send(200, b"<html><h1>Down for maintenance</h1></html>", {"Content-Type": "text/html"})
        elif fault == "error-key":
            self._send(200, b'{"error": "The search server is busy."}')
        elif isinstance(fault, int | tuple):
            status, headers = fault if isinstance(fault, tuple) else (fault, {})
            self._send(status, b'{"error": "Not now."}', headers)
        else:
            self.close_connection = True
            if fault in ("cut", "trickle"):
                self.wfile.write(b'HTTP/1.1 200 OK\r\nContent-Length: 99999\r\n\r\n{"count": 1, "rec')
            while fault == "trickle" and not stand_in.closing.wait(0.02):
                self.wfile.write(b" ")
            if fault == "stall":
                stand_in.stalled.set()
                stand_in.closing.wait()

    def _send(self, status, body, headers=None):
        headers = {"Content-Type": "application/json; charset=utf-8", **(headers or {})}
        if self.server.stand_in.compress and "gzip" in self.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = gzip.compress(body, 1), "gzip"
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
