import struct

import pytest
from mutagen import id3
from mutagen.flac import FLAC
from mutagen.mp4 import MP4

from deckforge.dj.bare_audio import SUFFIXES
from deckforge.errors import DeckforgeError
from deckforge.playlists.locations import PLAYABLE
from deckforge.playlists.read import read_playlist
from deckforge.songs.song import Status

RECORDING = "11111111-2222-3333-4444-555555555555"
SILENT_MP3 = (b"\xff\xfb\x90\x00" + bytes(413)) * 10


def mp3(path, version=4, original="1974-03-04"):
    path.write_bytes(SILENT_MP3)
    tags = id3.ID3()
    frames = {
        id3.TPE1: "A, B",
        id3.TIT2: "Blå",
        id3.TDRC: "2008",
        id3.TDOR: original,
        id3.TSRC: "SEAYD7401010",
    }
    for frame, text in frames.items():
        tags.add(frame(encoding=1, text=text))
    tags.add(id3.UFID(owner="http://musicbrainz.org", data=RECORDING.encode()))
    if version == 3:
        tags.update_to_v23()
    tags.save(path, v2_version=version)


def flac(path):
    stream_info = struct.pack(">HH6xQ16x", 4096, 4096, 44100 << 44 | 1 << 41 | 15 << 36)
    path.write_bytes(b"fLaC\x80\x00\x00\x22" + stream_info)
    audio = FLAC(path)
    audio.update(ARTIST=["A", "B", "A"], TITLE="Blå", DATE="2008-01-01", ORIGINALDATE="1974")
    audio.update(ISRC="SE-AYD-74-01010", MUSICBRAINZ_TRACKID=RECORDING)
    audio.save()


def m4a(path):
    path.write_bytes(b"\x00\x00\x00\x10ftypM4A \x00\x00\x00\x00" + b"\x00\x00\x00\x08moov")
    audio = MP4(path)
    audio.update({"©ART": ["A", "B"], "©nam": "Blå", "©day": "2008-01-01T08:00:00Z"})
    for key, text in {
        "originaldate": "1974",
        "ISRC": "SEAYD7401010",
        "MusicBrainz Track Id": RECORDING,
    }.items():
        audio[f"----:com.apple.iTunes:{key}"] = text.encode()
    audio.save()


@pytest.mark.parametrize(
    ("name", "write"),
    [("x.mp3", mp3), ("x.MP3", lambda path: mp3(path, 3)), ("x.flac", flac), ("x.m4a", m4a)],
)
def test_tags(tmp_path, name, write):
    write(tmp_path / name)
    [song] = read_playlist(str(tmp_path)).songs
    assert (song.artist, song.title, song.year, song.status) == ("A, B", "Blå", 1974, Status.GIVEN)
    assert (song.album_year, song.isrc, song.recording_id) == (2008, "SEAYD7401010", RECORDING)
    assert (song.audio_file, song.url, song.name_doubt) == (str(tmp_path / name), "", "")


def test_a_plain_date_is_only_the_albums(tmp_path):
    mp3(tmp_path / "x.mp3", original="0000")
    playlist = read_playlist(str(tmp_path))
    assert [(song.year, song.album_year, song.status) for song in playlist.songs] == [
        (None, 2008, Status.UNKNOWN)
    ]
    assert playlist.notices == []


def test_a_folder_as_people_have_it(tmp_path):
    album = tmp_path / "Party" / "Kites" / "Sky"
    album.mkdir(parents=True)
    (album / "01 Moon.mp3").write_bytes(SILENT_MP3)
    for name in ("02 Broken.mp3", "._01 Moon.mp3", "cover.jpg"):
        (album / name).write_bytes(b"not music")
    playlist = read_playlist(str(tmp_path / "Party"))
    assert (playlist.name, [song.name for song in playlist.songs]) == ("Party", ["Kites – Moon"])
    assert playlist.songs[0].name_doubt
    assert len(playlist.notices) == 1 and '"02 Broken.mp3" is damaged' in playlist.notices[0]


def test_a_playlist_beside_its_music_gains_the_files_and_their_tags(read, tmp_path):
    mp3(tmp_path / "x.mp3")
    [song] = read("#EXTM3U\n#EXTINF:1,Mine - Own\nx.mp3\n").songs
    assert (song.name, song.year, song.audio_file) == ("Mine – Own", 1974, str(tmp_path / "x.mp3"))


def test_a_file_that_the_dj_cannot_play_is_left_to_the_link_search(tmp_path):
    m4a(tmp_path / "protected.m4p")
    assert [(song.title, song.audio_file) for song in read_playlist(str(tmp_path)).songs] == [("Blå", "")]
    assert PLAYABLE <= SUFFIXES


def test_a_folder_without_music(tmp_path):
    with pytest.raises(DeckforgeError, match="holds no music files"):
        read_playlist(str(tmp_path))
