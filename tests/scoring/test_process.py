"""What only a real process shows: signals, pipes and imports."""

import json
import signal
import subprocess
import sys

import pytest

SCORE = [sys.executable, "-m", "deckforge", "score"]
HEAVY = {"pandas", "reportlab", "numpy", "requests", "rich"}


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP", "SIGINT"])
def test_what_was_confirmed_survives_a_signal(score, name):
    def as_in_a_terminal():
        for number in (signal.SIGHUP, signal.SIGINT):
            signal.signal(number, signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*SCORE, "hitster", "--players", "Ann,Bo"]
    with subprocess.Popen(command, text=True, preexec_fn=as_in_a_terminal, **pipes) as scorer:
        scorer.stdin.write("1979\n1990\n1\nbo 2\n")
        scorer.stdin.flush()
        assert any("Bo challenges" in line for line in scorer.stdout)
        scorer.send_signal(getattr(signal, name))
        scorer.wait(30)
        assert scorer.stderr.read() == ""
    assert score("", "|1984|n").column("timeline") == [[1979], [1984, 1990]]


def test_a_pipe_with_crlf_and_stray_bytes_ends_cleanly_with_only_json_on_stdout():
    done = subprocess.run(
        [*SCORE, "hitster", "--players", "Åse,Bo", "--json"],
        input=b"\xef\xbb\xbf1979\r\n\xff\xfe\r\n1990",
        capture_output=True,
        check=True,
    )
    assert [player["timeline"] for player in json.loads(done.stdout)["players"]] == [[1979], [1990]]


@pytest.mark.parametrize(
    "arguments",
    [
        "--help",
        "score --help",
        "score",
        "score hitster --players Ann,Bo --deck party",
        "score snippsnapper --players A,B,C,D --deck own",
    ],
)
def test_score_and_help_import_nothing_heavy(deck, tmp_path, arguments):
    from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS

    (tmp_path / "own").mkdir()
    (tmp_path / "own/monsters.csv").write_bytes(SHIPPED_MONSTERS.read_bytes())
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "deckforge", *arguments.split()],
        input="C2CC\n",
        capture_output=True,
        text=True,
        cwd=tmp_path,
        check=True,
    )
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & HEAVY
