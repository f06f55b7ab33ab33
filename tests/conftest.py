import io
import ipaddress
import socket
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from deckforge.cli.main import run

SHARED = Path(__file__).parents[2] / "shared"

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("repeatable")


@pytest.fixture
def shared():
    """The folder of real sample data beside the checkout."""
    if not (SHARED / "songs").is_dir():
        pytest.skip("no sample data beside the checkout")
    return SHARED


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test sees the developer's cache, saved games or settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DECKFORGE_HOME", str(home))
    monkeypatch.setenv("DECKFORGE_DEBUG", "1")
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", "en_GB.UTF-8")
    return home


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Every host but this machine is unknown, as it is with no network."""
    resolve = socket.getaddrinfo

    def resolve_loopback(host, *args, **kwargs):
        try:
            is_local = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
        except ValueError:
            is_local = False
        if not is_local:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_loopback)
    monkeypatch.setenv("no_proxy", "*")


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def deckforge(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder: `deckforge("validate", path)`."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["deckforge", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_:
            run()
        return Outcome(exit_.value.code or 0, *capsys.readouterr())

    return invoke
