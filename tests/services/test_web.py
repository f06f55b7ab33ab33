import socket
import threading

import pytest

from deckforge.services import web
from deckforge.services.trouble import ServiceError, StoppedError, Trouble
from deckforge.services.web import Network, Site, Web
from tests.stand_ins.catalogue import Reply, redirect
from tests.stand_ins.services import HANG_UP, SILENCE

pytest_plugins = ["tests.stand_ins.services"]

SITE = Site("Example", ("music.example",), interval=2, quota_wait=10)
URL = "https://music.example/page"


def trouble(session):
    with pytest.raises(ServiceError) as raised:
        session.get(URL)
    return raised.value.trouble


def times(services):
    return [request.time for request in services.requests]


def test_requests_are_paced_across_sessions_and_carry_our_name(services):
    services.override("", Reply("fine"))
    network = Network(patient=True)
    for _ in range(3):
        assert Web(SITE, network).get(URL, headers={"user-agent": "Mozilla"}).text == "fine"
    assert times(services) == [0, 2, 4]
    assert {request.headers["User-Agent"].partition("/")[0] for request in services.requests} == {"deckforge"}


def test_threads_that_ask_at_once_get_a_turn_each(services):
    network = Network()
    assert [network.take_turn(SITE) for _ in range(3)] == [0, 2, 4]


@pytest.mark.parametrize(
    ("reply", "expected", "asked_at"),
    [
        (Reply(status=404), Trouble.GONE, [0]),
        (Reply(status=403), Trouble.REFUSED, [0]),
        (Reply(status=503), Trouble.BROKEN, [0, 2, 4]),
        (Reply(status=429), Trouble.QUOTA, [0, 10, 30]),
        (Reply(status=429, headers={"Retry-After": "7"}), Trouble.QUOTA, [0, 7, 14]),
        (Reply(status=429, headers={"Retry-After": "3600"}), Trouble.QUOTA, [0]),
        (HANG_UP, Trouble.UNREACHABLE, [0]),
        (redirect(URL), Trouble.UNEXPECTED, [0, 2, 4, 6, 8, 10]),
        (redirect("https://other.example/"), Trouble.ELSEWHERE, [0]),
        (redirect("https://["), Trouble.ELSEWHERE, [0]),
    ],
)
def test_each_failure_has_its_name_and_its_retries(services, reply, expected, asked_at):
    services.override("", reply)
    assert trouble(Web(SITE)) is expected
    assert times(services) == asked_at


def test_a_connection_that_has_worked_is_tried_again(services):
    services.override("", HANG_UP, times=1, after=1)
    services.override("", Reply("fine"))
    session = Web(SITE)
    assert [session.get(URL).text, session.get(URL).text] == ["fine", "fine"]
    assert len(services.requests) == 3


def test_a_silent_network_is_waited_for_twice_and_no_more(services, monkeypatch):
    monkeypatch.setattr(web, "FIRST_ANSWER_SECONDS", 0.1)
    services.override("", SILENCE)
    session = Web(SITE, Network())
    assert [trouble(session) for _ in range(3)] == [Trouble.TIMEOUT, Trouble.TIMEOUT, Trouble.UNREACHABLE]


def test_the_time_limit_covers_a_name_look_up_that_hangs(services, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(web, "FIRST_ANSWER_SECONDS", 0.1)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_: released.wait() and [])
    assert trouble(Web(SITE, Network())) is Trouble.TIMEOUT
    released.set()


def test_stop_ends_a_request_that_is_under_way(services):
    services.override("", SILENCE)
    stop = threading.Event()
    threading.Timer(0.1, stop.set).start()
    with pytest.raises(StoppedError):
        Web(SITE, stop=stop).get(URL)
