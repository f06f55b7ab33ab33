"""Runs the scorer in a terminal or from a pipe."""

import io
import json
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from deckforge.cli.console import has_terminal, say
from deckforge.plain_text import one_line, without_controls
from deckforge.scoring import saved_games
from deckforge.scoring.session import Session
from deckforge.scoring.starting import Options, open_session, resume
from deckforge.terminal_text import WIDTH, wrap


class Console:
    """With --json the dialogue moves to stderr, and stdout is left to the standings."""

    def __init__(self, *, on_stderr: bool) -> None:
        self.has_input = False
        self._out = sys.stderr if on_stderr else sys.stdout
        self._edits_lines = has_terminal() and self._out is sys.stdout and sys.stdout.isatty()
        if self._edits_lines:
            with suppress(ImportError):
                import readline  # noqa: F401 (gives input() arrow keys and history)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def show(self, lines: Iterable[str]) -> None:
        for line in lines:
            for part in without_controls(line).split("\n"):
                print(*wrap(part, self._width()), sep="\n", file=self._out)
        self._out.flush()

    def ask(self, question: str) -> str:
        *above, last = wrap(f"{one_line(question)} >", self._width() - 1)
        self.show(above)
        try:
            typed = one_line(input(f"{last} ") if self._edits_lines else self._read_line(f"{last} "))
        except (EOFError, KeyboardInterrupt):
            print(file=self._out)
            raise EOFError from None
        if not (has_terminal() and self._out.isatty()):
            print(typed, file=self._out)  # no terminal has echoed it
        self.has_input = True
        return typed

    def _read_line(self, prompt: str) -> str:
        print(prompt, end="", file=self._out, flush=True)
        if sys.stdin is None or not (line := sys.stdin.readline()):
            raise EOFError
        return line

    def _width(self) -> int:
        return max(WIDTH, shutil.get_terminal_size().columns - 1) if self._out.isatty() else WIDTH


def keep_score(options: Options | None, save: Path | None, as_json: bool) -> None:
    console = Console(on_stderr=as_json)
    try:
        session = open_session(console, options, save)
    except EOFError:
        if as_json:
            asks_only_for_standings = not (options or save or console.has_input or has_terminal())
            say(
                json.dumps(
                    _last_standings(console) if asks_only_for_standings else {"version": 1, "game": None}
                )
            )
        return
    with session.log:
        session.run()
    console.show(_farewell(session))
    if as_json:
        say(json.dumps(session.standings()))


def _last_standings(console: Console) -> dict[str, object]:
    games, _ = saved_games.resumable()
    if not games:
        return {"version": 1, "game": None}
    session = resume(max(games, key=lambda game: game.played).path, console)
    session.log.close()
    return session.standings()


def _farewell(session: Session) -> list[str]:
    resume_hint = [] if session.dialogue.over else ["To go on later, run: deckforge score"]
    return [f"Saved in {session.log.path}", *resume_hint]
