import threading
from dataclasses import replace

import pytest

from deckforge.errors import DeckforgeError
from deckforge.lookup import links_asking
from deckforge.lookup.cache import Cache
from deckforge.lookup.links import find_links, name_songs, second_opinions
from deckforge.services import web
from deckforge.songs.song import Song, Status
from tests.stand_ins import spotify
from tests.stand_ins.catalogue import Reply, redirect
from tests.stand_ins.services import HANG_UP, SILENCE

pytest_plugins = ["tests.stand_ins.services"]

WATERLOO = Song("ABBA", "Waterloo", 1974)
OWN = "https://example.org/07.mp3"


def run(look_up, songs, refresh=False, **options):
    with Cache(refresh=refresh) as cache:
        return look_up(songs, cache=cache, **options)


def urls(songs):
    return [song.url for song in songs]


def many(services, number):
    return [Song("Band", services.add("Band", f"Song{n}").title) for n in range(number)]


@pytest.mark.parametrize("service", ["spotify", "deezer", "youtube", "apple"])
def test_a_bare_link_gets_its_name_and_a_dead_one_is_named(services, service):
    url = getattr(services.add("ABBA", "Waterloo - Remastered", date="2004-01-01"), f"{service}_url")
    dead = Song("", "", url=getattr(services.add("A", "B", on=()), f"{service}_url"), origin="a.txt, line 2")
    (named, left), (notice,) = run(name_songs, [Song("", "", url=url), dead])
    assert named == Song(
        "ABBA", "Waterloo - Remastered", url=url, album_year=None if service == "youtube" else 2004
    )
    assert left == dead
    assert f"{dead.url} (a.txt, line 2)" in notice


def test_an_unplayable_link_gives_its_name_and_makes_room_for_another(services):
    url = services.add("ABBA", "Waterloo", playable=False).spotify_url
    (song,), (notice,) = run(name_songs, [Song("", "", url=url)])
    assert (song.name, song.url) == (WATERLOO.name, "")
    assert url in notice


def test_naming_keeps_what_the_user_wrote(services):
    video = services.add("Fan", "ABBA - Waterloo (Official Video)", video="UGC", embeddable=False)
    songs = [Song("", "Min Waterloo", 1974, f"{video.youtube_url}&t=75"), Song("", "", url=OWN), WATERLOO]
    assert run(name_songs, songs) == ([replace(songs[0], artist="ABBA"), *songs[1:]], [])


def test_a_short_link_is_expanded_even_on_a_named_song(services):
    url = services.add("ABBA", "Waterloo").spotify_url
    services.override("spotify.link", redirect(f"{url}?si=personal"))
    songs, _ = run(
        name_songs, [replace(WATERLOO, url="https://spotify.link/a"), Song("", "", url="spotify.link/a")]
    )
    assert [(song.name, song.url) for song in songs] == [(WATERLOO.name, url)] * 2


def test_neither_spotifys_token_nor_a_preview_address_is_stored_or_sent(services, private_home):
    recording = services.add("ABBA", "Waterloo")
    run(name_songs, [Song("", "", url=recording.spotify_url), Song("", "", url=recording.deezer_url)])
    stored = b"".join(path.read_bytes() for path in private_home.rglob("*") if path.is_file())
    assert b"Waterloo" in stored
    assert spotify.TOKEN.encode() not in stored and b"dzcdn" not in stored
    assert all(spotify.TOKEN not in f"{request.headers}{request.query}" for request in services.requests)


def test_an_isrc_is_enough(services):
    services.add("ABBA", "Waterloo")
    exact = services.add("ABBA", "Waterloo", isrc="SEAAA7400001")
    song = replace(WATERLOO, isrc=exact.isrc)
    assert run(find_links, [song]) == ([replace(song, url=exact.deezer_url)], [])
    assert len(services.requests) == 1


@pytest.mark.parametrize("details", [{"title": "Waterloo", "playable": False}, {"title": "Honey, Honey"}])
def test_an_isrc_that_is_unplayable_or_on_another_song_gives_way_to_a_search(services, details):
    services.add("ABBA", isrc="SEAAA7400001", **details)
    right = services.add("ABBA", "Waterloo")
    assert urls(run(find_links, [replace(WATERLOO, isrc="SEAAA7400001")])[0]) == [right.deezer_url]


@pytest.mark.parametrize("service", ["deezer", "youtube", "apple"])
def test_service_moves_the_deck_past_karaoke_covers_and_live_takes(services, service):
    services.add("ABBA", "Waterloo (Karaoke Version)")
    services.add("Abbamania", "Waterloo", album="ABBA Hits")
    services.add("ABBA", "Waterloo", album="Live at Wembley Arena")
    right = getattr(services.add("ABBA", "Waterloo"), f"{service}_url")
    rare = services.add("Us", "Our Song", on=("spotify",))
    songs = [
        replace(WATERLOO, url=OWN),
        replace(WATERLOO, audio_file="/a.mp3"),
        Song("Us", "Our Song", url=rare.spotify_url),
    ]
    linked, (notice,) = run(find_links, songs, service=service)
    assert urls(linked) == [right, right, rare.spotify_url]
    assert "lacks 1 song" in notice and "Us – Our Song" in notice


def test_a_song_that_the_first_service_lacks_gets_anothers_link(services):
    video = services.add("ABBA", "Waterloo", on=("youtube",))
    assert run(find_links, [WATERLOO]) == ([replace(WATERLOO, url=video.youtube_url)], [])
    linked, (notice,) = run(find_links, [WATERLOO], service="apple")
    assert urls(linked) == [video.youtube_url] and "Apple Music lacks" in notice


def test_a_song_that_nobody_has_is_named(services):
    songs, (notice,) = run(find_links, [WATERLOO])
    assert songs == [WATERLOO] and "ABBA – Waterloo" in notice


def test_songs_that_need_no_link_cost_no_request(services):
    video = services.add("ABBA", "Waterloo").youtube_url
    kept = [replace(WATERLOO, url=url) for url in (f"{video}&t=75", "hhttps://typo")]
    kept += [Song("ABBA", ""), Song("", "Waterloo")]
    assert run(find_links, kept, service="youtube") == (kept, [])
    kept += [replace(WATERLOO, url=OWN), replace(WATERLOO, audio_file="/a.mp3")]
    assert run(find_links, kept) == (kept, [])
    assert services.requests == []


def test_spotify_cannot_be_searched():
    with pytest.raises(DeckforgeError, match="not on spotify"):
        run(find_links, [WATERLOO], service="spotify")


@pytest.mark.parametrize(("language", "country"), [("nb_NO.UTF-8", "no"), ("fa_IR.UTF-8", "us"), ("C", "us")])
def test_apple_links_are_for_the_users_store(services, monkeypatch, language, country):
    monkeypatch.setenv("LC_ALL", language)
    services.add("ABBA", "Waterloo")
    assert urls(run(find_links, [WATERLOO], service="apple")[0]) == [
        f"https://music.apple.com/{country}/song/1"
    ]


@pytest.mark.parametrize(("service", "calls", "seconds"), [("deezer", 50, 5), ("apple", 20, 60)])
def test_the_services_limits_are_kept(services, service, calls, seconds):
    run(find_links, many(services, calls + 1), service=service)
    assert services.requests[calls].time - services.requests[0].time > seconds


def test_hits_and_misses_are_cached_and_work_offline(services):
    songs = [*many(services, 2), WATERLOO]
    first = run(find_links, songs)
    services.requests.clear()
    assert run(find_links, songs) == run(find_links, songs, offline=True) == first
    assert services.requests == []
    assert run(find_links, songs, refresh=True) == first
    assert services.requests


def test_an_expired_answer_serves_when_the_service_is_down(services, monkeypatch):
    monkeypatch.setattr(links_asking, "FOUND_DAYS", -1)
    songs = many(services, 1)
    first = run(find_links, songs)
    services.override("", HANG_UP)
    assert run(find_links, songs) == first
    assert len(services.requests) == 2


def test_offline_asks_nobody_and_says_why(services):
    songs, (notice,) = run(find_links, many(services, 2), offline=True)
    assert urls(songs) == ["", ""] and "--offline" in notice and "2 songs" in notice
    assert services.requests == []


def test_a_run_that_hits_a_quota_resumes_where_it_stopped(services):
    songs = many(services, 5)
    services.override("itunes.apple.com", Reply(status=403), after=2)
    linked, (notice,) = run(find_links, songs, service="apple")
    assert [bool(url) for url in urls(linked)] == [True, True, False, False, False]
    assert "too many requests" in notice and "3 songs" in notice
    assert len(services.requests) == 2 + web.ATTEMPTS
    services.recover()
    services.requests.clear()
    assert all(urls(run(find_links, songs, service="apple")[0]))
    assert len(services.requests) == 3


def test_one_bad_answer_costs_one_song(services):
    services.override("api.deezer.com", Reply("<html>"), times=1)
    linked, (notice,) = run(find_links, many(services, 3), service="deezer")
    assert [bool(url) for url in urls(linked)] == [False, True, True]
    assert "1 song." in notice


def test_a_blocked_service_is_given_up_and_the_next_one_asked(services):
    services.override("api.deezer.com", Reply(status=403))
    linked, notices = run(find_links, many(services, 9))
    assert (urls(linked), notices) == ([each.youtube_url for each in services.recordings], [])
    assert len(services.asked("api.deezer.com")) == links_asking.FAILURES_IN_A_ROW


def test_a_service_that_missed_its_first_turn_is_asked_again_once_another_answers(services):
    services.override("api.deezer.com", HANG_UP, times=1)
    linked, _ = run(find_links, many(services, 2))
    assert urls(linked) == [services.recordings[0].youtube_url, services.recordings[1].deezer_url]


def test_stop_keeps_what_was_found(services):
    stop = threading.Event()
    linked, notices = run(
        find_links, many(services, 5), stop=stop, progress=lambda _, done, __: done == 2 and stop.set()
    )
    assert ([bool(url) for url in urls(linked)], notices) == ([True, True, False, False, False], [])


@pytest.mark.parametrize(("reply", "most_requests"), [(SILENCE, 2), (HANG_UP, 4)])
def test_no_network_is_said_once_for_the_whole_build(services, monkeypatch, reply, most_requests):
    if reply is SILENCE:
        monkeypatch.setattr(web, "FIRST_ANSWER_SECONDS", 0.1)
    songs = [replace(song, status=Status.CHECK) for song in many(services, 9)]
    songs += [Song("", "", url=each.spotify_url) for each in services.recordings]
    services.override("", reply)
    with Cache() as cache:
        results = [look_up(songs, cache=cache) for look_up in (name_songs, find_links, second_opinions)]
    (notice,) = [notice for _, notices in results for notice in notices]
    assert "Check the internet connection" in notice
    assert all(after == songs for after, _ in results)
    assert len(services.requests) <= most_requests


def test_a_doubtful_year_gets_itunes_earliest_studio_year(services):
    for title, date in [
        ("Waterloo", "1992"),
        ("Waterloo", "1900"),
        ("Waterloo", "1974"),
        ("Waterloo (Demo)", "1973"),
    ]:
        services.add("ABBA", title, date=f"{date}-01-01")
    doubtful = replace(
        WATERLOO, year=1992, status=Status.CHECK, evidence="Only on compilations.", candidates="1992: Gold"
    )
    others = [replace(WATERLOO, status=Status.SURE), Song("Us", "Our Song", 2001, status=Status.CHECK)]
    advised, notices = run(second_opinions, [doubtful, *others])
    expected = replace(
        doubtful, evidence="Only on compilations; iTunes says 1974", candidates="1992: Gold | 1974: iTunes"
    )
    assert (advised, notices) == ([expected, *others], [])
    assert run(second_opinions, advised) == (advised, [])
    assert len(services.requests) == 2
