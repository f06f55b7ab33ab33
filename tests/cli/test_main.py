import pytest
import typer

from deckforge import __version__
from deckforge.cli.main import app


def command_lines(command, words=()):
    yield words
    for name, child in getattr(command, "commands", {}).items():
        yield from command_lines(child, (*words, name))


@pytest.mark.parametrize("words", list(command_lines(typer.main.get_command(app))), ids=" ".join)
def test_every_help_has_an_example(deckforge, words):
    outcome = deckforge(*words, "--help")
    assert outcome.code == 0
    assert "Example" in outcome.out
    assert "...\n" not in outcome.out.partition("Commands:")[2]


def test_version(deckforge):
    assert deckforge("--version").out == f"deckforge {__version__}\n"


def test_the_shell_can_complete_commands_and_choices(deckforge, monkeypatch):
    monkeypatch.setenv("_DECKFORGE_COMPLETE", "complete_bash")
    for line, completion in (("deckforge cal", "calibrate"), ("deckforge build hitster --layout fo", "fold")):
        monkeypatch.setenv("COMP_WORDS", line)
        monkeypatch.setenv("COMP_CWORD", str(line.count(" ")))
        assert deckforge().out.split() == [completion]


def test_a_fault_of_our_own_is_a_message_and_no_traceback(deckforge, monkeypatch):
    monkeypatch.delenv("DECKFORGE_DEBUG")
    monkeypatch.setattr("deckforge.own_copies.make_own_copies", None)
    outcome = deckforge("init")
    assert outcome.code == 1
    assert "DECKFORGE_DEBUG=1" in outcome.err
