"""Ogg Vorbis and Opus: the first audio stream, with an empty comment."""

# mypy: disable-error-code="no-untyped-call"

import io
from collections.abc import Iterator
from contextlib import suppress

from mutagen import MutagenError
from mutagen.ogg import OggPage

# By the start of a stream's first packet: how many header packets it has, and a comment that says nothing.
_CODECS = {
    b"\x01vorbis": (3, b"\x03vorbis" + bytes(8) + b"\x01"),
    b"OpusHea": (2, b"OpusTags" + bytes(8)),
}


def bare_ogg(content: bytes) -> bytes:
    pages = _audio_pages(content)
    first = next(pages, None)
    if first is None:
        raise ValueError("no Vorbis or Opus stream")
    header_count, empty_comment = _CODECS[first.packets[0][:7]]

    header_pages, whole_packets = [], 1
    for page in pages:
        header_pages.append(page)
        whole_packets += len(page.packets) - (not page.complete)
        if whole_packets >= header_count:
            break
    packets = [empty_comment, *OggPage.to_packets(header_pages)[1:]]
    new_pages = OggPage.from_packets(packets)
    sound = list(pages)
    if not sound:
        raise ValueError("no sound")

    written = []
    for sequence, page in enumerate([first, *new_pages, *sound]):
        page.serial, page.sequence = first.serial, sequence
        written.append(page.write())
    return b"".join(written)


def _audio_pages(content: bytes) -> Iterator[OggPage]:
    """Other streams in the file hold a cover or further songs, with comments of their own."""
    file = io.BytesIO(content)
    serial = None
    with suppress(EOFError, MutagenError):  # what follows the last whole page is not sound
        while True:
            page = OggPage(file)
            if page.first and serial is not None:
                if page.serial == serial:
                    return
            elif page.first and page.packets and page.packets[0][:7] in _CODECS:
                serial = page.serial
            if page.serial == serial:
                yield page
