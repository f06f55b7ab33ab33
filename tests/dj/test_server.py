"""Listening, and the command. With --lan too, every connection is over loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import ifaddr
import numpy
import pytest
import requests
import zxingcpp

from deckforge.dj import server
from deckforge.dj.addresses import lan_addresses
from tests.dj.audio_files import answers_in, write_song
from tests.dj.players import SPOTIFY, running, song, write_deck

HOME = "192.168.1.20"


@pytest.fixture
def folder(tmp_path):
    own, lost = write_song(tmp_path / "own.wav"), tmp_path / "Xylophone.mp3"
    return write_deck(tmp_path, song("K7MP", own), song("M5MM", lost), song("S3SS", url=SPOTIFY))


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    named = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.4", "wlan0": HOME}
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return found


@pytest.fixture
def no_waiting(monkeypatch):
    """The command returns as soon as it has said where it listens."""
    monkeypatch.setattr(server.PlayerServer, "run", lambda self: self._socket.close())


def test_it_listens_on_loopback_only(folder):
    with running(folder) as player:
        assert player.server.interface == "127.0.0.1"
        assert player.ask("GET", "", Host=HOME).status_code == 400


def test_lan_answers_only_at_its_secret_address(folder):
    with running(folder, lan=True) as player, running(folder, lan=True) as other:
        secret = urlsplit(player.address).path
        assert re.fullmatch("/[0-9a-f]{32}/", secret)
        assert secret != urlsplit(other.address).path
        assert player.server.interface == "0.0.0.0"
        assert player.audio("K7MP", Host=HOME).ok
        assert player.ask("GET", "", Host="party.example").status_code == 400

        ticket = player.card("K7MP")["ticket"]
        player.address = player.address.removesuffix(secret)
        for path in ("/", "/player.js", f"/audio/{ticket}", urlsplit(other.address).path):
            response = player.ask("GET", path)
            assert response.status_code == 404
            assert secret not in f"{response.headers} {response.text}"
        assert player.ask("POST", f"/reveal/{ticket}").status_code == 404


def test_the_home_network_comes_before_a_container_s():
    assert lan_addresses() == [HOME, "172.17.0.1"]


def test_lan_shows_the_phones_address_as_a_qr_code(deckforge, folder, no_waiting):
    outcome = deckforge("dj", folder, "--lan", "--port", 0)
    lines = [line for line in outcome.out.splitlines() if line.startswith("█")]
    light = [[block in lit for block in line] for line in lines for lit in ("█▀", "█▄")]
    picture = (numpy.kron(light, numpy.ones((6, 6))) * 255).astype("uint8")
    (code,) = zxingcpp.read_barcodes(picture)
    assert re.fullmatch(rf"http://{HOME}:\d+/\w{{32}}/", code.text)
    assert code.text in outcome.out


def test_lan_without_a_network(deckforge, folder, adapters):
    del adapters[1:]
    outcome = deckforge("dj", folder, "--lan")
    assert (outcome.code, "on no network" in outcome.err) == (1, True)


def test_the_terminal_says_what_will_not_play_and_tells_no_answer(deckforge, folder, no_waiting):
    outcome = deckforge("dj", folder / "deck.csv", "--port", 0)
    assert "1 of 3" in outcome.out
    assert "Card M5MM: Its music file is not where" in outcome.err
    assert "--previews" in outcome.err
    assert answers_in((outcome.out + outcome.err).encode()) == []


def test_a_busy_port(deckforge, folder, no_waiting, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", port)
        asked_for, usual = deckforge("dj", folder, "--port", port), deckforge("dj", folder)
    assert (asked_for.code, f"port {port}" in asked_for.err) == (1, True)
    assert (usual.code, f":{port}/" in usual.out) == (0, False)


def test_no_deck_and_no_cards(deckforge, tmp_path):
    missing = deckforge("dj", tmp_path)
    assert (missing.code, "build hitster" in missing.err) == (1, True)
    empty = deckforge("dj", write_deck(tmp_path))
    assert (empty.code, "no cards" in empty.err) == (1, True)


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a signal")
def test_ctrl_c_ends_it_quietly_while_a_phone_holds_a_song(tmp_path):
    write_deck(tmp_path, song("K7MP", write_song(tmp_path / "long.wav", seconds=200, rate=48000)))
    with subprocess.Popen(
        [sys.executable, "-m", "deckforge", "dj", tmp_path, "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            address = next(line.split()[-1] for line in process.stdout if "http://" in line)
            card = requests.post(f"{address}card", "K7MP", headers={"X-Deckforge": "dj"}, timeout=30).json()
            with requests.get(f"{address}audio/{card['card']['ticket']}", stream=True, timeout=30):
                process.send_signal(signal.SIGINT)
                _, errors = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")
