import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace
from email.utils import formatdate
from itertools import pairwise

import musicbrainzngs
import pytest

from deckforge.errors import DeckforgeError
from deckforge.lookup import musicbrainz
from deckforge.lookup.cache import Cache
from deckforge.lookup.musicbrainz import Server, parse_server
from deckforge.lookup.remembered import answers_path, remember
from deckforge.lookup.years import find_years
from deckforge.songs.song import Song, Status
from tests.lookup.year_lookups import HASTY, look_up
from tests.stand_ins.musicbrainz import MusicBrainzStandIn
from tests.stand_ins.musicbrainz_catalogue import Catalogue, album, compilation, single
from tests.stand_ins.musicbrainz_generated import generated

CATALOGUE, SONGS, YEARS = generated(20, most_hits=4)
ABSENT = Song("Nobody", "Nothing")


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(musicbrainz, "PATIENCE", HASTY)
    with MusicBrainzStandIn(CATALOGUE) as stand_in:
        yield stand_in


def years(result):
    return [song.year for song in result[0]]


def test_requests_name_us_ask_for_compression_and_leave_the_library_as_it_was(server, monkeypatch):
    monkeypatch.setenv("DECKFORGE_CONTACT", "me@example.org\r\nX: ü")
    look_up(server, SONGS[:1])
    headers = server.requests[0].headers
    assert headers["User-Agent"].startswith("deckforge/")
    assert headers["User-Agent"].endswith("python-musicbrainzngs/0.7.1 ( me@example.orgX: )")
    assert "gzip" in headers["Accept-Encoding"]
    assert (musicbrainzngs.musicbrainz.hostname, musicbrainzngs.musicbrainz.ws_format) == (
        "musicbrainz.org",
        "xml",
    )


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (None, Server("musicbrainz.org", True, True)),
        ("http://beta.musicbrainz.org/ws/2/", Server("beta.musicbrainz.org", True, True)),
        ("https://musicbrainz.org.example.org", Server("musicbrainz.org.example.org", True, False)),
        ("localhost:5000", Server("localhost:5000", False, False)),
        ("http://[::1]:5000/mb/ws/2", Server("[::1]:5000/mb", False, False)),
    ],
)
def test_addresses(url, expected):
    assert parse_server(url) == expected


@pytest.mark.parametrize(
    "url", ["ftp://example.org", "http://", "http://localhost:port", "a b", "http://[::1"]
)
def test_a_malformed_address_is_named(url):
    with pytest.raises(DeckforgeError, match="not the address"):
        parse_server(url)


def test_a_mirror_with_a_path_prefix_small_pages_and_no_compression():
    with MusicBrainzStandIn(CATALOGUE, prefix="/mb", compress=False, page_size=25) as server:
        server.url += "/ws/2/"
        assert years(look_up(server, SONGS)) == YEARS


def test_only_the_public_service_is_paced_retries_included(server, monkeypatch):
    turns = []
    monkeypatch.setattr(Cache, "take_turn", lambda self, service, interval: turns.append(interval) or 0)
    look_up(server, SONGS[:1])
    assert not turns
    server.requests.clear()
    server.fault = lambda request: request.number == 0 and 503
    monkeypatch.setattr(musicbrainz, "parse_server", lambda url: parse_server(url)._replace(is_public=True))
    look_up(server, SONGS[1:2])
    assert turns == [1.1] * len(server.requests)


@pytest.mark.parametrize("fault", [503, 429, 500, 502, "hang-up", "cut", "html", "error-key"])
def test_every_second_request_may_fail(server, fault):
    server.fault = lambda request: request.number % 2 == 0 and fault
    found, notices = look_up(server, SONGS)
    assert ([song.year for song in found], notices) == (YEARS, [])


@pytest.mark.parametrize(("fault", "number"), [("stall", 0), ("stall", 2), ("trickle", 2)])
def test_a_stall_is_timed_out_and_tried_again(server, monkeypatch, fault, number):
    monkeypatch.setattr(
        musicbrainz, "PATIENCE", replace(HASTY, first_contact=1.5, silence=1.5, whole_answer=1.5)
    )
    server.fault = lambda request: request.number == number and fault
    assert years(look_up(server, SONGS)) == YEARS


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_heeded(server, as_date):
    def fault(request):
        return request.number == 0 and (
            429,
            {"Retry-After": formatdate(time.time() + 2.5, usegmt=True) if as_date else "1"},
        )

    server.fault = fault
    assert years(look_up(server, SONGS[:1])) == YEARS[:1]
    first, second = next(pairwise(server.requests))
    assert second.time - first.time >= 1


def test_a_very_long_retry_after_ends_the_look_up(server):
    server.fault = lambda request: (429, {"Retry-After": "3600"})
    _, [notice] = look_up(server, SONGS)
    assert "60 minutes" in notice
    assert len(server.requests) == 1


@pytest.mark.parametrize("fault", [503, 403, "html", "hang-up"])
def test_an_outage_loses_nothing_and_is_not_cached(server, fault):
    server.fault = lambda request: request.number >= 3 and fault
    found, [notice] = look_up(server, SONGS)
    assert "build again" in notice
    assert all(song.status is Status.UNKNOWN and "Not looked up" in song.evidence for song in found)
    assert len(server.requests) < 30
    answered = {request.query for request in server.requests[:3]}
    server.requests.clear()
    server.fault = lambda request: None
    assert years(look_up(server, SONGS)) == YEARS
    assert not answered & {request.query for request in server.requests}


def test_one_song_that_breaks_the_server_costs_no_other(server):
    server.fault = lambda request: SONGS[3].title in request.query and 500
    found, [notice] = look_up(server, SONGS)
    assert [song.year for song in found] == [*YEARS[:3], None, *YEARS[4:]]
    assert "1 year was not looked up" in notice


@pytest.mark.parametrize("refused", ["releasegroup:", "firstreleasedate:", "-arid:"])
def test_a_server_that_lacks_a_kind_of_search_still_gives_years(server, refused):
    server.fault = lambda request: refused in request.query and 400
    found, _ = look_up(server, SONGS)
    assert [song.year for song in found] == YEARS
    assert all(("did not give all" in song.evidence) == (refused != "firstreleasedate:") for song in found)
    assert years(look_up(server, SONGS, offline=True)) == YEARS
    server.fault = lambda request: None
    assert not any("did not give all" in song.evidence for song in look_up(server, SONGS)[0])


def test_no_network_is_said_once_and_the_cache_still_answers(server):
    look_up(server, SONGS[:5])
    with Cache() as cache:  # the public name does not resolve in tests
        found, [notice] = find_years(SONGS, cache=cache)
    assert [song.year for song in found] == YEARS[:5] + [None] * 15
    assert notice.startswith("Cannot reach MusicBrainz (no connection), so 15 years were not looked up.")


def test_offline_asks_nothing(server):
    look_up(server, SONGS[:1])
    server.requests.clear()
    found, [notice] = look_up(server, SONGS[:2], offline=True)
    assert ([song.year for song in found], server.requests) == ([YEARS[0], None], [])
    assert "--offline" in notice


def test_not_found_expires_and_a_found_year_does_not(server, monkeypatch):
    look_up(server, [SONGS[0], ABSENT])
    server.serve(Catalogue().add(ABSENT.artist, ABSENT.title, single(ABSENT.title, "2020")))
    assert years(look_up(server, [SONGS[0], ABSENT])) == [YEARS[0], None]
    later = time.time() + 15 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    assert years(look_up(server, [SONGS[0], ABSENT])) == [YEARS[0], 2020]


def test_refresh_asks_again_and_keeps_the_old_answer_if_it_cannot(server):
    song = SONGS[0]
    look_up(server, [song])
    server.serve(Catalogue().add(song.artist, song.title, single(song.title, "1950")))
    server.fault = lambda request: 503
    found, notices = look_up(server, [song], refresh=True)
    assert (found[0].year, len(notices)) == (YEARS[0], 1)
    server.fault = lambda request: None
    assert years(look_up(server, [song], refresh=True)) == [1950]


def test_two_look_ups_share_the_cache_at_once(server):
    results = []
    threads = [
        threading.Thread(target=lambda: results.append(years(look_up(server, SONGS)))) for _ in range(2)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert results == [YEARS, YEARS]


def test_progress_runs_to_its_end_and_a_repeated_song_is_asked_once(server):
    steps = []
    assert years(look_up(server, SONGS * 2, progress=lambda task, *step: steps.append(step))) == YEARS * 2
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == ((0, 20), (20, 20))
    assert len(set(steps)) > 4


def test_recheck_marks_given_years_that_disagree_and_changes_none():
    catalogue = Catalogue().add(
        "Buddy", "Ab in den Süden", single("Ab in den Süden", "2003"), album("Sonne", "2003")
    )
    catalogue.add("Old Timer", "Waltz", compilation("1990"))
    buddy, waltz = (
        Song("Buddy", "Ab in den Süden", status=Status.GIVEN),
        Song("Old Timer", "Waltz", status=Status.GIVEN),
    )
    given = [
        replace(song, year=year)
        for song, year in [(buddy, 1992), (buddy, 2003), (waltz, 1955), (waltz, 2001)]
    ]
    given.append(replace(ABSENT, year=1980, status=Status.GIVEN))
    with MusicBrainzStandIn(catalogue) as server:
        assert (look_up(server, given), server.requests) == ((given, []), [])
        found, [notice] = look_up(server, given, recheck=True)
    assert [song.year for song in found] == [song.year for song in given]
    assert [song.status for song in found] == ["check", "given", "given", "check", "given"]
    assert "MusicBrainz says 2003" in found[0].evidence
    assert "2 of the given years" in notice


def test_reviewed_answers_come_first_and_survive_a_cut_line(server):
    remember(SONGS[0], 1950)
    with answers_path().open("ab") as file:
        file.write(b'{"format": 1, "art')
    remember(SONGS[0], 1951)
    remember(SONGS[1], None)
    respelt = replace(SONGS[0], title=f"{SONGS[0].title.upper()} - Remastered 2011")
    found, _ = look_up(server, [respelt, SONGS[1]])
    assert (found[0].year, found[0].status, server.requests) == (1951, "given", [])
    assert found[1].left_out
    assert years(look_up(server, [replace(SONGS[1], corrected=frozenset({"left_out"}))])) == [YEARS[1]]


def test_answers_from_a_newer_release_are_refused(server):
    remember(SONGS[0], 1950)
    answers_path().write_text('{"format": 2}\n')
    with pytest.raises(DeckforgeError, match="newer deckforge"):
        look_up(server, SONGS)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_build_goes_on_where_it_stopped(server, monkeypatch, tmp_path, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DECKFORGE_SERVICES_URL", server.url)
    playlist = tmp_path / "party.csv"
    playlist.write_text("artist,title,url\n" + "".join(f"{s.artist},{s.title},{s.url}\n" for s in SONGS))
    command = ["build", "hitster", "--playlist", str(playlist), "--musicbrainz-url", server.url]
    server.fault = lambda request: request.number >= 3 and "stall"
    with subprocess.Popen(
        [sys.executable, "-m", "deckforge", *command], stderr=subprocess.PIPE, text=True
    ) as build:
        assert server.stalled.wait(60)
        build.send_signal(getattr(signal, name))
        assert "Traceback" not in build.communicate(timeout=60)[1]
    assert build.returncode != 0
    answered = {request.query for request in server.requests[:3]}
    assert len(server.requests) == 4
    server.requests.clear()
    server.fault = lambda request: None
    with Cache() as cache:
        found, _ = find_years(SONGS, cache=cache, musicbrainz_url=server.url)
    assert [song.year for song in found] == YEARS
    assert not answered & {request.query for request in server.requests}
