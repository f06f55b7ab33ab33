import errno
import os

import pytest

from deckforge.errors import DeckforgeError
from deckforge.game_log import GameLog, peek


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.jsonl"
    with GameLog(path, create=True) as log:
        log.start({"game": "test"}, [{"code": "K7MP"}])
        for word in ("one", "two", "трети"):
            log.append({"do": word})
    return path


def entries(path):
    with GameLog(path) as log:
        return [entry["do"] for _, entry in log.read().entries]


def append(path, record):
    with GameLog(path) as log:
        log.read()
        log.append(record)


def test_a_last_line_torn_at_any_byte_loses_only_that_line(path):
    whole = path.read_bytes()
    for end in range(whole.rindex(b"{"), len(whole) - 1):
        path.write_bytes(whole[:end])
        append(path, {"do": "next"})
        assert entries(path) == ["one", "two", "next"]


@pytest.mark.parametrize(
    "change",
    [
        bytes.rstrip,
        lambda content: content + b"\0" * 50,
        lambda content: content + b"\n\n",
        lambda content: b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"),
    ],
    ids=["no last newline", "zeros after a power cut", "blank lines", "saved by Notepad"],
)
def test_harmless_changes_lose_nothing(path, change):
    path.write_bytes(change(path.read_bytes()))
    append(path, {"do": "next"})
    assert entries(path) == ["one", "two", "трети", "next"]


def test_undo_adds_a_line_and_removes_none(path):
    before = path.read_bytes()
    append(path, {"undo": 2})
    assert path.read_bytes().startswith(before)
    assert entries(path) == ["one"]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b'{"do": "two"}', b'{"do": "tw', "damaged at line 4"),
        (b'{"do": "two"}', b'{"undo": 5}', "damaged at line 4"),
        (b'{"code": "K7MP"}\n', b"", "deck's cards"),
        (b'"version": 1', b'"version": 2', "newer deckforge"),
        (b"deckforge saved game", b"shopping list", "not a saved game"),
    ],
)
def test_a_log_that_cannot_be_trusted_is_refused_and_left_alone(path, old, new, why):
    content = path.read_bytes().replace(old, new)
    path.write_bytes(content)
    with pytest.raises(DeckforgeError, match=why):
        entries(path)
    assert path.read_bytes() == content


def test_one_scorer_at_a_time(path):
    with GameLog(path):
        with pytest.raises(DeckforgeError, match="another scorer"):
            GameLog(path)
        assert peek(path)[0]["game"] == "test"
    assert len(entries(path)) == 3


def test_a_new_game_is_never_written_over_a_file(path):
    with GameLog(path, create=True) as log, pytest.raises(DeckforgeError, match="exists already"):
        log.start({}, [])
    assert len(entries(path)) == 3


def test_a_change_behind_the_lock_is_noticed_and_kept(path):
    with GameLog(path) as log:
        log.read()
        with path.open("ab") as other:
            other.write(b'{"do": "theirs"}\n')
        with pytest.raises(DeckforgeError, match="another program"):
            log.append({"do": "ours"})
    assert entries(path)[3:] == ["theirs"]


def test_an_entry_that_does_not_reach_the_disk_does_not_count(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with GameLog(path) as log:
        log.read()
        with monkeypatch.context() as patch, pytest.raises(DeckforgeError, match="No space"):
            patch.setattr(os, "fsync", full)
            log.append({"do": "lost"})
        log.append({"do": "kept"})
    assert entries(path)[3:] == ["kept"]
