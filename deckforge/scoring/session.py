"""One sitting at a saved game: ask, check, save, and only then confirm."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from deckforge.errors import DeckforgeError
from deckforge.game_log import GameLog, Record, SavedGame, damaged
from deckforge.illegal_move import IllegalMove
from deckforge.plural import count
from deckforge.scoring.dialogue import HELP_WORDS, QUIT_WORDS, Dialogue, Prompt, Terminal
from deckforge.scoring.names import whole_number
from deckforge.terminal_text import quoted

_COMMON_HELP = [
    "  undo         take back the last entry; undo 3 takes back three",
    "  show         show the standings",
    "  quit         leave; the game is saved, and deckforge score resumes it",
]
# What a log that was edited by hand can raise when it is played again.
_BAD_RECORD = (IllegalMove, LookupError, TypeError, ValueError, AttributeError)


def dialogue_maker(saved: SavedGame) -> Callable[[], Dialogue]:
    """Makes the game's dialogue as it is before the first entry. Imports only the game that is played."""
    game, setup = saved.header["game"], saved.header["setup"]
    if game == "hitster":
        from deckforge.scoring.hitster.dialogue import HitsterDialogue

        return lambda: HitsterDialogue(setup, saved.cards)
    if game == "snippsnapper":
        from deckforge.scoring.snippsnapper.dialogue import SnippsnapperDialogue

        return lambda: SnippsnapperDialogue(setup, saved.cards)
    raise ValueError(game)


class Session:
    def __init__(self, log: GameLog, saved: SavedGame, terminal: Terminal) -> None:
        self.log, self._saved, self._terminal = log, saved, terminal
        self.dialogue = self._replay()

    def run(self) -> None:
        """Until the user leaves. A finished game stays open, because its last entry may be a mistake."""
        self._greet()
        show_hints = True
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                prompt = self._prompt()
                self._terminal.show(prompt.hints if show_hints else ())
                typed = self._terminal.ask(prompt.question)
                if typed.casefold() in QUIT_WORDS:
                    break
                try:
                    self._terminal.show(self.enter(typed))
                    show_hints = True
                except DeckforgeError as refusal:
                    self._terminal.show([str(refusal)])
                    show_hints = False
        self.dialogue = self._replay()  # Ctrl-C can fall between applying an entry and saving it

    def enter(self, typed: str) -> list[str]:
        """What to say to a line. If it raises, neither the game nor the log has changed."""
        word, _, rest = typed.casefold().partition(" ")
        if not typed:
            return []
        if word in HELP_WORDS:
            return [*self.dialogue.help(), *_COMMON_HELP, ""]
        if word == "show" and not rest:
            return self.dialogue.board()
        if word == "undo":
            return self._undo(rest)
        entry = self.dialogue.read(typed)
        try:
            said = self.dialogue.apply(entry)
            self._save({**entry, "typed": typed})
        except DeckforgeError:
            self.dialogue = self._replay()
            raise
        return said

    def standings(self) -> dict[str, Any]:
        return {
            "version": 1,
            "game": self._saved.header["game"],
            "saved_in": str(self.log.path.absolute()),
            "over": self.dialogue.over,
            **self.dialogue.standings(),
        }

    def _greet(self) -> None:
        if self._saved.torn:
            self._terminal.show(["The last entry was cut short when it was saved. Type it again."])
        if self._saved.entries:
            last = quoted(str(self._saved.entries[-1][1].get("typed", "")))
            self._terminal.show([f"Resumed. The last entry was {last}.", *self.dialogue.board()])
        else:
            self._terminal.show([*self.dialogue.opening(), "At any prompt: help, undo, quit.", ""])

    def _prompt(self) -> Prompt:
        return (
            Prompt("The game is over. Type quit, or undo") if self.dialogue.over else self.dialogue.prompt()
        )

    def _undo(self, how_many: str) -> list[str]:
        entries = self._saved.entries
        steps = whole_number(how_many or "1")
        if not entries:
            raise IllegalMove("There is nothing to undo.")
        if not steps or steps > len(entries):
            raise IllegalMove(f"Type undo, or undo and a number of entries from 1 to {len(entries)}.")
        earliest = quoted(str(entries[-steps][1].get("typed", "")))
        self.dialogue = self._replay(-steps)
        try:
            self._save({"undo": steps})
        except DeckforgeError:
            self.dialogue = self._replay()
            raise
        later = f" and the {count(steps - 1, 'step')} after it" if steps > 1 else ""
        return [f"Took back {earliest}{later}.", *self.dialogue.board()]

    def _save(self, record: Record) -> None:
        if self.dialogue.over:
            record["over"] = True  # lets the list of saved games tell without playing them through
        self.log.append(record)
        self._saved.add(record)

    def _replay(self, stop: int | None = None) -> Dialogue:
        line = 1
        try:
            dialogue = dialogue_maker(self._saved)()
            for line, entry in self._saved.entries[:stop]:  # noqa: B007 (the handler names the line)
                dialogue.apply(entry)
        except _BAD_RECORD as error:
            raise damaged(self.log.path, line) from error
        return dialogue
