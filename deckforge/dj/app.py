"""The player's addresses. Only `reveal` ever answers with a song's artist, title or year."""

from collections.abc import Awaitable, Callable, Sequence

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deckforge.dj.bare_audio import NoAudioError
from deckforge.dj.jukebox import Jukebox, discreet_link, web_link
from deckforge.dj.ranges import audio_response
from deckforge.dj.scanning import NoPictureError, qr_texts
from deckforge.resources import TEMPLATES
from deckforge.songs.song import Song

LONGEST_CODE = 4096  # a hand-held scanner types the card's whole link
LARGEST_PICTURE = 16_000_000

_PAGE_FILES = {
    "": ("index.html", "text/html"),
    "player.css": ("player.css", "text/css"),
    "player.js": ("player.js", "text/javascript"),
    "camera.js": ("camera.js", "text/javascript"),
    "icon.svg": ("icon.svg", "image/svg+xml"),
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",  # a card's link must not carry the secret address along
    "X-Content-Type-Options": "nosniff",
}


def make_app(jukebox: Jukebox, *, hosts: Sequence[str], root: str = "/") -> Starlette:
    """Answers only under the root, and only when it is called by one of the hosts' names."""
    routes = [Route(root + address, _page_file(*file)) for address, file in _PAGE_FILES.items()]
    routes += [
        Route(root + "card", _typed_card, methods=["POST"]),
        Route(root + "scan", _scanned_card, methods=["POST"]),
        Route(root + "audio/{ticket}", _audio),
        Route(root + "reveal/{ticket}", _reveal, methods=["POST"]),
    ]
    app = Starlette(
        routes=routes,
        middleware=[
            Middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False),
            Middleware(_OwnPageOnly),
        ],
        exception_handlers={Exception: _unforeseen},
    )
    app.state.jukebox = jukebox
    return app


class _OwnPageOnly:
    """Another site that is open in the same browser can neither use the player nor embed it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        # No other site can set this header without a permission that is never given.
        refused = scope.get("method") == "POST" and "x-deckforge" not in Headers(scope=scope)
        app = PlainTextResponse("Use the player's own page.", 403) if refused else self._app
        await app(scope, receive, send_with_headers)


def _page_file(name: str, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    content = (TEMPLATES / "dj" / name).read_bytes()

    async def serve(request: Request) -> Response:
        return Response(content, media_type=media_type)

    return serve


async def _typed_card(request: Request) -> Response:
    typed = (await _body(request, LONGEST_CODE)).decode(errors="replace")
    songs = _jukebox(request).find([typed])
    if not songs:
        return JSONResponse({"notice": "No card in this deck has that code. It is printed by the QR code."})
    return await run_in_threadpool(_cue, _jukebox(request), songs[0])


async def _scanned_card(request: Request) -> Response:
    try:
        texts = await run_in_threadpool(qr_texts, await _body(request, LARGEST_PICTURE))
    except NoPictureError:
        raise HTTPException(400, "That is not a picture that can be read.") from None
    songs = _jukebox(request).find(texts)
    if len(songs) == 1:
        return await run_in_threadpool(_cue, _jukebox(request), songs[0])
    if songs:
        return JSONResponse({"notice": "Several cards are in view. Show one at a time."})
    return JSONResponse({"notice": "That card is not in this deck."} if texts else {})


def _cue(jukebox: Jukebox, song: Song) -> Response:
    card = {
        "ticket": jukebox.ticket(song),
        "code": song.code,
        "link": discreet_link(song),  # also with audio, which the browser may turn out not to play
        "hasLink": bool(web_link(song)),
    }
    try:
        jukebox.audio(song)
    except NoAudioError as error:
        card["silence"] = str(error)
    return JSONResponse({"card": card})


def _audio(request: Request) -> Response:
    try:
        audio = _jukebox(request).audio(_song(request))
    except NoAudioError as error:
        raise HTTPException(404, str(error)) from None
    return audio_response(audio, request.headers.get("range", ""))


async def _reveal(request: Request) -> Response:
    song = _song(request)
    return JSONResponse(
        {"artist": song.artist, "title": song.title, "year": song.year, "link": web_link(song)}
    )


def _unforeseen(request: Request, error: Exception) -> Response:
    """Only the error's kind: its text could name the song's file."""
    return PlainTextResponse(f"The player failed ({type(error).__name__}). Try another card.", 500)


def _jukebox(request: Request) -> Jukebox:
    jukebox: Jukebox = request.app.state.jukebox
    return jukebox


def _song(request: Request) -> Song:
    song = _jukebox(request).song(request.path_params["ticket"])
    if song is None:
        raise HTTPException(404, "The player was restarted. Choose the card again.")
    return song


async def _body(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async for part in request.stream():
            body += part
            if len(body) > limit:
                raise HTTPException(413, "That is too much to send at once.")
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)
