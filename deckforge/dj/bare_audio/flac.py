"""FLAC: the stream's description, its seek table and its frames."""

import re

_STREAMINFO, _SEEKTABLE = 0, 3
_LAST_BLOCK = 0x80
_FRAME_SYNC = (b"\xff\xf8", b"\xff\xf9")
_ID3V2 = re.compile(rb"ID3[\x02-\x04]\x00[\x00-\xf0][\x00-\x7f]{4}[A-Z]{2}[A-Z0-9]")


def bare_flac(content: bytes) -> bytes:
    blocks = []
    position, last = 4, False
    while not last:
        last, kind = content[position] >= _LAST_BLOCK, content[position] & 0x7F
        end = position + 4 + int.from_bytes(content[position + 1 : position + 4])
        if kind in (_STREAMINFO, _SEEKTABLE):
            blocks.append(bytearray([kind]) + content[position + 1 : end])
        position = end
    if not blocks or blocks[0][0] != _STREAMINFO or content[position : position + 2] not in _FRAME_SYNC:
        raise ValueError("no FLAC stream")
    blocks[-1][0] |= _LAST_BLOCK
    return b"".join([b"fLaC", *blocks, memoryview(content)[position : _end_of_sound(content, position)]])


def _end_of_sound(content: bytes, start: int) -> int:
    """Taggers made for MP3 append their tags to any file."""
    end = len(content)
    if content[-128:].startswith(b"TAG"):
        end -= 128
    if (ape := content.find(b"APETAGEX", start)) >= 0:
        is_header = content[ape + 23] & 0x20
        # A footer gives the size of the tag that it ends, its own 32 bytes included.
        end = ape if is_header else ape + 32 - int.from_bytes(content[ape + 12 : ape + 16], "little")
    if (lyrics := content.find(b"LYRICSBEGIN", start, end)) >= 0:
        end = lyrics
    if id3 := _ID3V2.search(content, start, end):
        end = id3.start()
    return max(start, end)
