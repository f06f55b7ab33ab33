"""Range requests for audio held in memory; Starlette answers them only for files on disk."""

import re

from starlette.responses import Response

from deckforge.dj.bare_audio import Audio

_ONE_RANGE = re.compile(r"bytes=([0-9]{0,18})-([0-9]{0,18})")


def audio_response(audio: Audio, range_header: str) -> Response:
    size = len(audio.content)
    headers = {"Accept-Ranges": "bytes"}
    asked = _ONE_RANGE.fullmatch(range_header.strip())
    first, last = asked.groups() if asked else ("", "")
    if not (first or last) or (first and last and int(last) < int(first)):
        # RFC 9110 lets a server answer in full to a range that it does not understand.
        return Response(audio.content, 200, headers, audio.media_type)
    start = int(first) if first else max(0, size - int(last))
    end = min(size, int(last) + 1) if first and last else size
    if start >= end:
        return Response(None, 416, headers | {"Content-Range": f"bytes */{size}"})
    headers["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    return Response(memoryview(audio.content)[start:end], 206, headers, audio.media_type)
