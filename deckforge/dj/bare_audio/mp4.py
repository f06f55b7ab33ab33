"""M4A: everything but the sound track is blanked where it lies, so that no offset moves."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

_CONTAINERS = {b"moov", b"trak", b"mdia", b"minf", b"stbl", b"edts", b"mvex", b"moof", b"traf"}
_NEEDED = {
    *(b"ftyp", b"mdat", b"mvhd", b"tkhd", b"elst", b"mdhd", b"hdlr", b"smhd", b"dinf"),
    *(b"stsd", b"stts", b"ctts", b"stsc", b"stsz", b"stz2", b"stco", b"co64", b"stss", b"sgpd", b"sbgp"),
    # Downloads often come in fragments.
    *(b"sidx", b"mehd", b"trex", b"mfhd", b"tfhd", b"tfdt", b"trun", b"mfra"),
}
_DEEPEST = 8


@dataclass(frozen=True, slots=True)
class _Box:
    name: bytes
    start: int
    body: int
    end: int


def bare_mp4(content: bytes) -> bytes:
    whole = _Box(b"", 0, 0, len(content))
    tracks = [box for box in _children(content, _find(content, whole, b"moov")) if box.name == b"trak"]
    others = [track for track in tracks if not _is_sound(content, track)]
    if len(others) == len(tracks):
        raise ValueError("no sound track")
    if others and any(box.name == b"moof" for box in _children(content, whole)):
        raise ValueError("fragments that mix sound and pictures")

    bare = bytearray(content)
    _blank_unneeded(content, bare, whole, _DEEPEST)
    for track in others:  # a cover as video, or chapter names as text
        for start, size in _chunks(content, track):
            _zero(bare, start, start + size)
        _free(bare, track)
    return bytes(bare)


def _blank_unneeded(content: bytes, bare: bytearray, parent: _Box, depth: int) -> None:
    end = parent.body
    for box in _children(content, parent):
        end = box.end
        if box.name in _CONTAINERS and depth:
            _blank_unneeded(content, bare, box, depth - 1)
        elif box.name == b"hdlr":
            _zero(bare, box.body + 12, box.end)  # the track's name
        elif box.name not in _NEEDED:
            _free(bare, box)
    _zero(bare, end, parent.end)


def _children(content: bytes, parent: _Box) -> Iterator[_Box]:
    position = parent.body
    while position + 8 <= parent.end:
        size, name = struct.unpack_from(">I4s", content, position)
        body = position + 8
        if size == 1:
            size, body = struct.unpack_from(">Q", content, body)[0], body + 8
        end = position + size if size else parent.end
        if name == b"mdat":
            end = min(end, parent.end)  # a download that was cut short still plays
        if not body <= end <= parent.end:
            return
        yield _Box(name, position, body, end)
        position = end


def _find(content: bytes, box: _Box, *path: bytes) -> _Box:
    for name in path:
        child = next((child for child in _children(content, box) if child.name == name), None)
        if child is None:
            raise ValueError(f"no {name!r} box")
        box = child
    return box


def _is_sound(content: bytes, track: _Box) -> bool:
    return content.startswith(b"soun", _find(content, track, b"mdia", b"hdlr").body + 8)


def _chunks(content: bytes, track: _Box) -> Iterator[tuple[int, int]]:
    """Where the track's samples lie in the file, as start and size."""
    tables = {box.name: box for box in _children(content, _find(content, track, b"mdia", b"minf", b"stbl"))}
    if not {b"stsz", b"stsc"} <= tables.keys() or not {b"stco", b"co64"} & tables.keys():
        raise ValueError("no sample tables")

    def rows(name: bytes, layout: str, skip: int = 8) -> list[tuple[int, ...]]:
        return list(struct.iter_unpack(layout, content[tables[name].body + skip : tables[name].end]))

    (common_size,) = struct.unpack_from(">I", content, tables[b"stsz"].body + 4)
    sizes = [size for (size,) in rows(b"stsz", ">I", skip=12)]
    counts = {first_chunk: count for first_chunk, count, _ in rows(b"stsc", ">III")}
    sample = count = 0
    for number, (start,) in enumerate(rows(b"stco", ">I") if b"stco" in tables else rows(b"co64", ">Q"), 1):
        count = counts.get(number, count)
        yield start, common_size * count or sum(sizes[sample : sample + count])
        sample += count


def _free(bare: bytearray, box: _Box) -> None:
    bare[box.start + 4 : box.start + 8] = b"free"
    _zero(bare, box.body, box.end)


def _zero(bare: bytearray, start: int, end: int) -> None:
    bare[start:end] = bytes(max(0, min(end, len(bare)) - start))
