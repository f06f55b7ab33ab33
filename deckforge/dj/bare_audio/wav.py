"""WAV: the format and the samples."""

import struct


def bare_wav(content: bytes) -> bytes:
    if content[8:12] != b"WAVE":
        raise ValueError("not WAVE")
    chunks: dict[bytes, memoryview] = {}
    position = 12
    while position + 8 <= len(content):
        name, size = struct.unpack_from("<4sI", content, position)
        if name in (b"fmt ", b"fact", b"data"):
            chunks.setdefault(name, memoryview(content)[position + 8 : position + 8 + size])
        position += 8 + size + size % 2
    if not chunks.get(b"fmt ") or not chunks.get(b"data"):
        raise ValueError("no samples")
    parts: list[bytes | memoryview] = [b"WAVE"]
    for name, body in chunks.items():
        parts += [struct.pack("<4sI", name, len(body)), body, bytes(len(body) % 2)]
    return b"".join([struct.pack("<4sI", b"RIFF", sum(map(len, parts))), *parts])
