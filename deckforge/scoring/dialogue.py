"""What the scorer needs from a game's dialogue, and from the terminal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from deckforge.game_log import Record


@dataclass(frozen=True, slots=True)
class Prompt:
    question: str
    hints: tuple[str, ...] = ()  # shown above the question, but not again after a typo


class Terminal(Protocol):
    def show(self, lines: Iterable[str]) -> None: ...

    def ask(self, question: str) -> str:
        """One line of text. Raises EOFError when the user leaves or the input ends."""
        ...


class Dialogue(Protocol):
    """A game in words. Its whole state follows from the entries applied, so a log can restore it."""

    @property
    def over(self) -> bool: ...

    def opening(self) -> list[str]:
        """How to set the table."""
        ...

    def prompt(self) -> Prompt: ...

    def read(self, typed: str) -> Record:
        """The entry that the text stands for, or IllegalMove. Changes nothing."""
        ...

    def apply(self, entry: Record) -> list[str]:
        """Make the entry count and say what came of it. After IllegalMove, start again from the log."""
        ...

    def board(self) -> list[str]: ...

    def help(self) -> list[str]: ...

    def standings(self) -> dict[str, Any]: ...


@dataclass(frozen=True, slots=True)
class NewGame:
    game: str
    setup: Record
    cards: list[Record]


QUIT_WORDS = ("quit", "exit", "q")
HELP_WORDS = ("help", "?")


def ask_until_answered(terminal: Terminal, question: str, help_lines: Iterable[str]) -> str:
    """For the questions before a game, where help and quit work as they do in one."""
    while True:
        typed = terminal.ask(question)
        if typed.casefold() in QUIT_WORDS:
            raise EOFError
        if typed.casefold() == "undo":
            terminal.show(["There is nothing to undo yet. Type quit to start over."])
        elif typed.casefold() in HELP_WORDS:
            terminal.show([*help_lines, "Type quit to leave."])
        else:
            return typed
