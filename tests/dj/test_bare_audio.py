import io
import os
import struct
from contextlib import suppress

import mutagen
import numpy
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from mutagen.apev2 import APEv2

from deckforge.dj import bare_audio as module
from deckforge.dj.bare_audio import NoAudioError, bare_audio, read_audio
from tests.dj.audio_files import (
    ARTIST,
    COVER,
    ENCODINGS,
    SILENT_AAC_FRAME,
    SUFFIXES,
    TITLE,
    answers_in,
    box,
    m4a_bytes,
    write_song,
)

ID3V1 = b"TAG" + TITLE.encode().ljust(125, b"\0")
ID3V2 = b"ID3\4\0\0\0\0\0\x1f" + b"TIT2\0\0\0\x15\0\0\3" + TITLE.encode()
LYRICS3 = b"LYRICSBEGINETT00020" + TITLE.encode() + b"000039LYRICS200"


@pytest.fixture(scope="module")
def songs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("songs")
    return {suffix: write_song(folder / f"song.{suffix}") for suffix in SUFFIXES}


def samples(content):
    return soundfile.read(io.BytesIO(content))[0]


def ape_tag(header=True):
    tag, file = APEv2(), io.BytesIO()
    tag["Title"], tag["Cover Art (Front)"] = TITLE, COVER
    tag.save(file)
    return file.getvalue()[0 if header else 32 :]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_tags_and_cover_go_and_the_file_is_untouched(songs, suffix):
    path = songs[suffix]
    before = path.read_bytes(), path.stat().st_mtime_ns
    assert len(answers_in(before[0])) >= 6

    audio = read_audio(path)

    assert answers_in(audio.content) == []
    parsed = mutagen.File(io.BytesIO(audio.content))
    assert not parsed.tags
    assert parsed.info.length == pytest.approx(3, abs=0.2)
    assert audio.media_type in (*parsed.mime, parsed.mime[0].replace("vorbis", "ogg"))
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before


@pytest.mark.parametrize("suffix", ENCODINGS)
def test_the_sound_is_the_same(songs, suffix):
    original, bare = samples(songs[suffix].read_bytes()), samples(read_audio(songs[suffix]).content)
    assert len(original) - len(bare) <= (1152 if suffix == "mp3" else 0)
    assert numpy.array_equal(original[: len(bare)], bare)


@pytest.mark.parametrize("rate", [8000, 11025, 22050, 32000, 44100, 48000])
def test_mp3_at_every_kind_of_sample_rate(tmp_path, rate):
    path = write_song(tmp_path / "song.mp3", seconds=1, rate=rate)
    assert len(samples(read_audio(path).content)) >= rate - 1152


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ID3V2 * 2, b""),
        (b"", ID3V1),
        (b"", ID3V2),
        (b"", LYRICS3 + ID3V1),
        (b"", ape_tag() + ID3V1),
        (b"", ape_tag(header=False)),
    ],
    ids=["two ID3v2 first", "ID3v1", "ID3v2 last", "Lyrics3", "APE", "APE without header"],
)
def test_foreign_tags_around_any_format_go(songs, suffix, before, after):
    content = songs[suffix].read_bytes()
    bare = bare_audio(before + content + after).content
    assert answers_in(bare) == []
    assert bare.rstrip(b"\0") == bare_audio(content).content.rstrip(b"\0")


@pytest.mark.parametrize("suffix", ["mp3", "ogg", "opus"])
def test_two_files_joined_keep_the_second_one_s_tags_too(songs, suffix):
    assert answers_in(bare_audio(songs[suffix].read_bytes() * 2).content) == []


def test_a_tag_after_an_mp3_that_was_cut_short_goes(songs):
    frames = read_audio(songs["mp3"]).content
    for cut in range(1, 300, 7):
        assert answers_in(bare_audio(frames[:-cut] + ID3V1).content) == []


def test_m4a_loses_chapters_track_names_and_unknown_boxes_but_no_sound():
    content = m4a_bytes(chapters=[ARTIST.encode(), TITLE.encode()], track_name=TITLE.encode())
    content += box(b"uuid", bytes(16), TITLE.encode())
    sound = SILENT_AAC_FRAME * content.count(SILENT_AAC_FRAME)

    bare = bare_audio(content).content

    assert answers_in(bare) == []
    assert bare.index(sound) == content.index(sound)


def test_the_content_tells_the_format(songs, tmp_path):
    (tmp_path / "misnamed.mp3").write_bytes(songs["flac"].read_bytes())
    assert read_audio(tmp_path / "misnamed.mp3").media_type == "audio/flac"


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"Dear diary",
        ID3V2 + b"Dear diary",
        b"fLaC Dear diary",
        b"OggS Dear diary",
        b"RIFF\0\0\0\0AVI Dear diary",
        box(b"ftyp", b"heic") + box(b"mdat", b"a photo"),
        m4a_bytes().replace(b"soun", b"vide"),
        numpy.random.default_rng(1).bytes(1_000_000),
    ],
    ids=range(9),
)
def test_what_is_no_audio_is_refused(content):
    with pytest.raises(NoAudioError, match="damaged"):
        bare_audio(content)


def test_only_ordinary_files_with_an_audio_name_are_opened(songs, tmp_path):
    (tmp_path / "notes.txt").write_bytes(songs["wav"].read_bytes())
    (tmp_path / "folder.mp3").mkdir()
    names = ["notes.txt", "folder.mp3", "missing.mp3", "nul\0.mp3", "x" * 5000 + ".mp3"]
    if os.name == "posix":
        os.mkfifo(tmp_path / "pipe.mp3")
        (tmp_path / "link.wav").symlink_to(tmp_path / "notes.txt")
        (tmp_path / "loop.wav").symlink_to(tmp_path / "loop.wav")
        names += ["pipe.mp3", "link.wav", "loop.wav"]
    for name in names:
        with pytest.raises(NoAudioError) as refusal:
            read_audio(tmp_path / name)
        assert name not in str(refusal.value)


def test_a_huge_file_is_not_read(songs, monkeypatch):
    monkeypatch.setattr(module, "LARGEST_FILE", 1000)
    with pytest.raises(NoAudioError, match="larger"):
        read_audio(songs["wav"])


def test_a_wav_whose_length_was_never_filled_in_plays(songs):
    whole = read_audio(songs["wav"]).content
    at = whole.index(b"data") + 4
    assert bare_audio(whole[:at] + struct.pack("<I", 0xFFFFFFFF) + whole[at + 4 :]).content == whole


@settings(max_examples=300)
@given(st.sampled_from([*SUFFIXES, "chapters"]), st.data())
def test_a_damaged_file_plays_or_is_refused_and_never_grows(songs, suffix, data):
    content = bytearray(m4a_bytes(1, [b"one"]) if suffix == "chapters" else songs[suffix].read_bytes())
    for at, byte in data.draw(st.lists(st.tuples(st.integers(-700, 300), st.integers(0, 255)), max_size=6)):
        content[at] = byte
    content = bytes(content[: data.draw(st.none() | st.integers(0, len(content)))])
    with suppress(NoAudioError):
        assert len(bare_audio(content).content) <= len(content) + 64
