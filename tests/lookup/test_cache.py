import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from deckforge.errors import DeckforgeError
from deckforge.lookup.cache import Cache


@pytest.fixture
def path(tmp_path):
    with Cache(tmp_path / "cache.sqlite") as cache:
        for number in range(200):
            cache.put("kind", f"key {number}", ["Кино", number, "x" * 200])
    return cache.path


def test_values_last_and_kinds_are_apart(path):
    with Cache(path) as cache:
        assert cache.get("kind", "key 7")[:2] == ["Кино", 7]
        assert cache.get("other", "key 7") is None


def test_expired_and_refreshed_values_are_missing_unless_stale_will_do(path):
    with Cache(path, refresh=True) as cache:
        cache.put("kind", "old", 1, expires_days=-1)
        cache.put("kind", "new", 2, expires_days=1)
        assert [cache.get("kind", key) for key in ("old", "new", "key 1")] == [None, 2, None]
        assert cache.get("kind", "old", stale=True) == 1
        assert cache.get("kind", "key 1", stale=True)[1] == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"not a database" * 100,
        lambda content: content[: len(content) // 2],
        lambda content: content[:4096] + b"\xff" * (len(content) - 4096),
        lambda content: b"",
    ],
)
def test_a_damaged_file_is_rebuilt(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    with Cache(path) as cache:
        assert cache.get("kind", "key 199") is None
        cache.put("kind", "fresh", 1)
    with Cache(path) as cache:
        assert (cache.get("kind", "fresh"), cache.notice) == (1, "")


def test_an_unusable_folder_gives_way_to_memory(path):
    with Cache(path / "under a file") as cache:
        cache.put("kind", "key", 1)
        assert cache.get("kind", "key") == 1
        assert "Cannot use the cache" in cache.notice


def test_a_newer_format_is_refused_and_left_alone(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    with pytest.raises(DeckforgeError, match="newer deckforge"):
        Cache(path)
    assert path.read_bytes() == before


def test_builds_that_start_together_lose_nothing(tmp_path):
    def fill(build):
        with Cache(tmp_path / "new.sqlite") as cache:
            for number in range(30):
                cache.put(f"build {build}", str(number), number)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fill, range(4)))
    with Cache(tmp_path / "new.sqlite") as cache:
        assert all(cache.get(f"build {build}", str(at)) == at for build in range(4) for at in range(30))


def test_builds_share_one_rate_limit_even_when_the_clock_is_set_back(path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 5000.0)
    with Cache(path) as one, Cache(path) as other:
        assert [cache.take_turn("service", 2) for cache in (one, other, one)] == [0, 2, 4]
        monkeypatch.setattr(time, "time", lambda: 1000.0)
        assert one.take_turn("service", 2) == 2
