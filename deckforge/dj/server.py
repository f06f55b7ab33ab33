"""Listens, on loopback unless the phones are invited."""

import secrets
import socket

import uvicorn

from deckforge.dj.addresses import lan_addresses
from deckforge.dj.app import make_app
from deckforge.dj.jukebox import Jukebox
from deckforge.errors import DeckforgeError

USUAL_PORT = 8733
_LOOPBACK = "127.0.0.1"


class PlayerServer:
    """Holds its port from the start, so the addresses can be shown before `run` blocks."""

    def __init__(self, jukebox: Jukebox, *, lan: bool = False, port: int | None = None) -> None:
        hosts = lan_addresses() if lan else []
        if lan and not hosts:
            raise DeckforgeError(
                "This computer is on no network, so phones cannot reach it. Join the phones' Wi-Fi "
                "or a phone's hotspot (no internet is needed), or leave out --lan."
            )
        root = f"/{secrets.token_hex(16)}/" if lan else "/"
        app = make_app(jukebox, hosts=[_LOOPBACK, "localhost", *hosts], root=root)
        self._socket = _listen("0.0.0.0" if lan else _LOOPBACK, port)
        self.interface, port = self._socket.getsockname()
        self.address = f"http://{_LOOPBACK}:{port}{root}"
        self.phone_addresses = [f"http://{host}:{port}{root}" for host in hosts]
        self._server = uvicorn.Server(
            uvicorn.Config(
                app,
                log_config=None,
                log_level="critical",  # a traceback could name the song's file, and the DJ is watching
                access_log=False,
                lifespan="off",
                ws="none",
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=1,  # a paused song holds its connection
            )
        )

    def run(self) -> None:
        """Until Ctrl-C or `stop`."""
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _listen(interface: str, port: int | None) -> socket.socket:
    try:
        # The same port each evening lets the browser remember its permission for the camera.
        return socket.create_server((interface, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(interface, 0)
        raise DeckforgeError(
            f"Cannot listen on port {port}: it is in use or not allowed. Choose another, or leave out --port."
        ) from error
