"""Generated songs in every format, tagged as fully as a tagger can."""

import base64
import struct

import numpy
import soundfile
from mutagen import File, flac, id3, mp4

ARTIST, TITLE, YEAR = "Zanzibar Quartet", "Xylophone Heartbreak", 1987
COVER = b"\xff\xd8\xff\xe0 picture of the sleeve " * 4000  # long enough to span Ogg pages
ENCODINGS = {
    "mp3": ("MP3", "MPEG_LAYER_III"),
    "flac": ("FLAC", "PCM_16"),
    "ogg": ("OGG", "VORBIS"),
    "opus": ("OGG", "OPUS"),
    "wav": ("WAV", "PCM_16"),
}
SUFFIXES = [*ENCODINGS, "m4a"]
SILENT_AAC_FRAME = bytes.fromhex("00c80080 2380")


def write_song(path, artist=ARTIST, title=TITLE, year=YEAR, seconds=3, rate=24000):
    if path.suffix == ".m4a":
        path.write_bytes(m4a_bytes(seconds))
    else:
        container, encoding = ENCODINGS[path.suffix[1:]]
        tone = 0.3 * numpy.sin(numpy.arange(seconds * rate) * 2 * numpy.pi * 440 / rate)
        with soundfile.SoundFile(path, "w", rate, 1, encoding, format=container) as file:
            file.title = title  # in a WAV this is an INFO list, which mutagen does not know
            file.write(tone)
    _tag(path, artist, title, str(year))
    return path


def _tag(path, artist, title, year):
    file = File(path)
    if file.tags is None:
        file.add_tags()
    picture = flac.Picture()
    picture.data = COVER
    if path.suffix in (".mp3", ".wav"):
        for frame, text in ((id3.TPE1, artist), (id3.TIT2, title), (id3.TDRC, year), (id3.TDOR, year)):
            file.tags.add(frame(encoding=3, text=text))
        file.tags.add(id3.APIC(data=COVER))
    elif path.suffix == ".m4a":
        file.update({"©ART": artist, "©nam": title, "©day": year, "covr": [mp4.MP4Cover(COVER)]})
    else:
        file.update({"artist": artist, "title": title, "date": year, "originaldate": year})
        file.tags.vendor = title
        if path.suffix == ".flac":
            file.add_picture(picture)
        else:
            file["metadata_block_picture"] = base64.b64encode(picture.write()).decode()
    file.save(**({"v1": 2} if path.suffix == ".mp3" else {}))


def box(name, *parts):
    body = b"".join(parts)
    return struct.pack(">I4s", 8 + len(body), name) + body


def words(*numbers):
    return struct.pack(f">{len(numbers)}I", *numbers)


def m4a_bytes(seconds=3, chapters=(), track_name=b""):
    """Silent mono AAC at 44.1 kHz, with a text track if there are chapters."""
    frames = [SILENT_AAC_FRAME] * (seconds * 44100 // 1024)
    length = 1024 * len(frames)
    head = box(b"ftyp", b"M4A ", words(0), b"M4A isom")
    matrix = words(1 << 16, 0, 0, 0, 1 << 16, 0, 0, 0, 1 << 30)

    def track(number, kind, description, samples, offset):
        tables = box(
            b"stbl",
            box(b"stsd", words(0, 1), description),
            box(b"stts", words(0, 1, len(samples), 1024)),
            box(b"stsc", words(0, 1, 1, len(samples), 1)),
            box(b"stsz", words(0, 0, len(samples), *map(len, samples))),
            box(b"stco", words(0, 1, offset)),
        )
        return box(
            b"trak",
            box(b"tkhd", words(3, 0, 0, number, 0, length, 0, 0, 0, 1 << 24), matrix, words(0, 0)),
            box(
                b"mdia",
                box(b"mdhd", words(0, 0, 0, 44100, length, 0x55C40000)),
                box(b"hdlr", words(0, 0), kind, bytes(12), track_name, b"\0"),
                box(b"minf", box(b"smhd", words(0, 0)), tables),
            ),
        )

    aac = bytes.fromhex("03 19 0001 00  04 11 40 15 000000 00000000 00000000  05 02 1208  06 01 02")
    sound = box(b"mp4a", words(0, 1, 0, 0, 0x10010, 0, 44100 << 16), box(b"esds", words(0), aac))
    tracks = [track(1, b"soun", sound, frames, len(head) + 8 + sum(map(len, chapters)))]
    if chapters:
        tracks.append(track(2, b"text", box(b"text", words(0, 1)), chapters, len(head) + 8))
    about = box(b"mvhd", words(0, 0, 0, 44100, length, 1 << 16, 1 << 24, 0, 0), matrix, bytes(24), words(3))
    return head + box(b"mdat", *chapters, *frames) + box(b"moov", about, *tracks)


def answers_in(content):
    """What these bytes give away. The year counts only as a tag or a word, as digits occur by chance."""
    clues = [word.encode(code) for word in f"{ARTIST} {TITLE}".split() for code in ("utf-8", "utf-16-le")]
    clues += [COVER[4:26], *(base64.b64encode(COVER[shift:])[:24] for shift in range(3))]
    clues += [f"{before}{YEAR}".encode() for before in ("=", ":", " ", ">", '"', "\0", "\3", "\n")]
    return [clue for clue in clues if clue.lower() in content.lower()]
