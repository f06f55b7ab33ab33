"""From flags, or from two questions, to a game that can be saved."""

from dataclasses import dataclass, replace
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.game_log import Record
from deckforge.illegal_move import IllegalMove
from deckforge.scoring.deck_paths import built_decks, typed_path
from deckforge.scoring.dialogue import NewGame, Terminal, ask_until_answered
from deckforge.scoring.names import check_names, split_players, whole_number
from deckforge.snippsnapper.pack import MAX_PLAYERS, MIN_PLAYERS
from deckforge.snippsnapper.scoring import Tournament, check_player_count

_TABLE = "monsters.csv"
_WHO = f"Who plays? {MIN_PLAYERS} to {MAX_PLAYERS} names, such as: Ann, Bo, Cy, Di"
_HOW = [
    "  3 or 5       a tournament: best of that many games",
    "  deck FOLDER  cards built by deckforge: monsters can then be typed by name",
]


@dataclass(frozen=True, slots=True)
class SnippsnapperOptions:
    players: str | None = None
    deck: Path | None = None
    best_of: int | None = None

    game = "snippsnapper"

    def check(self) -> None:
        """Raises IllegalMove for wrong usage, before anything is asked or written."""
        Tournament(MIN_PLAYERS, self.wanted().get("best_of", 1))

    def wanted(self) -> Record:
        """The part of a set-up that the flags ask for."""
        wanted: Record = {}
        if self.players is not None:
            names = split_players(self.players)
            check_player_count(len(names))
            check_names(names)
            wanted["players"] = [{"name": name} for name in names]
        if self.deck:
            wanted["deck"] = str(self.deck.resolve())
        if self.best_of is not None:
            wanted["best_of"] = self.best_of
        return wanted

    def new_game(self, terminal: Terminal) -> NewGame:
        options = self
        if self.players is None:
            _read_cards(self.deck)  # fail before the questions, not after them
            options = _ask_players(options, terminal)
            if self.best_of is None:
                options = _ask_length(options, terminal)
        return NewGame(self.game, {"best_of": 1, "deck": None} | options.wanted(), _read_cards(options.deck))


def _read_cards(path: Path | None) -> list[Record]:
    if path is None:
        return []
    from deckforge.snippsnapper.monsters import load_monsters

    table = path / _TABLE if path.is_dir() else path
    if not table.exists():
        raise DeckforgeError(f"There is no {table}. Name the folder that deckforge build snippsnapper made.")
    monsters, findings = load_monsters(table)
    # A missing picture or an unknown effect is no reason to stop a game; a lost name or number is.
    faults = [f for f in findings if not monsters or f.where.endswith(("column name", "column points"))]
    if faults:
        raise DeckforgeError("\n".join(f"{f.where}: {f.problem} {f.advice}".strip() for f in faults))
    return [{"name": monster.name, "points": monster.points} for monster in monsters]


def _ask_players(options: SnippsnapperOptions, terminal: Terminal) -> SnippsnapperOptions:
    terminal.show([_WHO])
    while True:
        chosen = replace(options, players=ask_until_answered(terminal, "Players", [_WHO]))
        try:
            chosen.check()
        except IllegalMove as refusal:
            terminal.show([str(refusal)])
        else:
            return chosen


def _ask_length(options: SnippsnapperOptions, terminal: Terminal) -> SnippsnapperOptions:
    choices = [*_HOW, *built_decks(_TABLE)]
    terminal.show(choices)
    while typed := ask_until_answered(terminal, "Press Enter for one game, or type 3 or 5", choices):
        word, _, rest = typed.partition(" ")
        try:
            if word.casefold() == "deck" and rest:
                monsters = len(_read_cards(typed_path(rest)))
                options = replace(options, deck=typed_path(rest))
                terminal.show([f"The deck has {monsters} monsters."])
                continue
            chosen = replace(options, best_of=whole_number(typed.casefold().removeprefix("best of ")) or 0)
            chosen.check()
        except DeckforgeError as refusal:
            terminal.show([str(refusal)])
        else:
            return chosen
    return options
