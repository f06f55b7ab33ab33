"""From flags, or from two questions, to a game that can be saved."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.game_log import Record
from deckforge.hitster.rules import COOP_TOKENS, TARGET, Level
from deckforge.illegal_move import IllegalMove
from deckforge.scoring.deck_paths import built_decks, typed_path
from deckforge.scoring.dialogue import NewGame, Terminal, ask_until_answered
from deckforge.scoring.hitster.table import game_setup
from deckforge.scoring.names import check_names, split_players, whole_number
from deckforge.terminal_text import quoted

_PLAYERS_HELP = [
    "List the players clockwise, with commas between. The first one begins.",
    "  Ann & Bo     a team, which shares a timeline",
    "  Cy:pro       must also name title and artist to win a card",
    "  Di:expert    must name the exact year too",
]
_CHANGES = [
    "  target 5     a shorter game",
    "  coop         all on one team; then also: tokens 3, or endless",
    "  deck FOLDER  cards built by deckforge: the scorer then knows the answers",
]


@dataclass(frozen=True, slots=True)
class HitsterOptions:
    players: str | None = None
    deck: Path | None = None
    coop: bool = False
    target: int | None = None
    tokens: int | None = None
    endless: bool = False

    game = "hitster"

    def check(self) -> None:
        """Raises IllegalMove for wrong usage, before anything is asked or written."""
        if not self.coop and (self.endless or self.tokens is not None):
            raise IllegalMove("Choosing tokens and playing endless belong to co-op (H12). Add coop.")
        if self.endless and self.target is not None:
            raise IllegalMove("An endless game has no target. Choose one of the two.")
        game_setup(replace(self, players="A,B" if self.players is None else self.players)._setup(), None)

    def wanted(self) -> Record:
        """The part of a set-up that the flags ask for."""
        wanted: Record = {}
        if self.players is not None:
            wanted["players"] = _players(self.players)
        if self.deck:
            wanted["deck"] = str(self.deck.resolve())
        if self.coop:
            wanted["coop"] = True
        if self.endless or self.target is not None:
            wanted["target"] = self.target
        if self.tokens is not None:
            wanted["tokens"] = self.tokens
        return wanted

    def new_game(self, terminal: Terminal) -> NewGame:
        if self.players is not None:
            return self._load()
        if self.deck:
            _read_cards(self.deck)  # fail before the questions, not after them
        return _ask_changes(_ask_players(self, terminal), terminal)._load()

    def _setup(self) -> Record:
        return {"coop": False, "target": TARGET, "tokens": COOP_TOKENS, "deck": None} | self.wanted()

    def _load(self) -> NewGame:
        setup, cards = self._setup(), list[Record]()
        if self.deck:
            setup["deck_name"], cards = _read_cards(self.deck)
        game_setup(setup, len(cards) or None)
        return NewGame(self.game, setup, cards)


def _players(text: str) -> list[Record]:
    players = []
    for part in split_players(text):
        name, _, typed_level = part.partition(":")
        levels = [level for level in Level if level.startswith(typed_level.casefold())]
        if not levels:
            raise IllegalMove(f"{quoted(typed_level)} is not a level. Type original, pro or expert.")
        players.append({"name": name, "level": levels[0].value})
    if not players:
        raise IllegalMove("Type the players' names, with commas between.")
    check_names([player["name"] for player in players])
    return players


def _read_cards(path: Path) -> tuple[str, list[Record]]:
    from deckforge.songs.deck_file import read_deck

    deck = read_deck(path)
    cards = [
        {"code": song.code, "year": song.year, "artist": song.artist, "title": song.title, "url": song.url}
        for song in deck.cards
        if song.code
    ]
    if not cards:
        raise DeckforgeError(f"{path} has no printed cards. Build it first, or keep score without a deck.")
    code, times = Counter(card["code"] for card in cards).most_common(1)[0]
    if times > 1:
        raise DeckforgeError(
            f"{path} gives the code {code} to {times} songs. Keep one row, or build it again."
        )
    return deck.name, cards


def _ask_players(options: HitsterOptions, terminal: Terminal) -> HitsterOptions:
    terminal.show(["Who plays? Names clockwise, such as: Ann, Bo:pro, Cy:expert, Di & Ed"])
    while True:
        typed = ask_until_answered(terminal, "Players", _PLAYERS_HELP)
        try:
            alone = len(_players(typed)) == 1
            chosen = replace(options, players=typed, coop=options.coop or alone)
            chosen.check()
        except IllegalMove as refusal:
            terminal.show([str(refusal)])
        else:
            return chosen


def _ask_changes(options: HitsterOptions, terminal: Terminal) -> HitsterOptions:
    changes = [*_CHANGES, *built_decks("deck.csv")]
    terminal.show([_summary(options), "To change that, type one of these:", *changes])
    while typed := ask_until_answered(terminal, "Press Enter to start, or type a change", changes):
        if typed.casefold() in ("start", "y", "yes", "ok"):
            break
        try:
            changed = _changed(options, typed)
            changed.check()
            changed._load()
        except DeckforgeError as refusal:
            terminal.show([str(refusal)])
        else:
            options = changed
            terminal.show([_summary(options)])
    return options


def _changed(options: HitsterOptions, typed: str) -> HitsterOptions:
    word, _, rest = typed.partition(" ")
    match word.casefold().replace("-", ""), whole_number(rest):
        case "target", int(number):
            return replace(options, target=number, endless=False)
        case "tokens", int(number):
            return replace(options, tokens=number)
        case "coop", _ if not rest:
            return replace(options, coop=True)
        case "endless", _ if not rest:
            return replace(options, endless=True, target=None)
        case "deck", _ if rest:
            return replace(options, deck=typed_path(rest))
    raise IllegalMove("Type target 5, coop, tokens 3, endless or deck FOLDER, or press Enter.")


def _summary(options: HitsterOptions) -> str:
    setup = options._setup()
    goal = f"to {setup['target']} cards" if setup["target"] else "endless"
    kind = f"Co-op {goal}, tokens: {setup['tokens']}" if options.coop else f"First {goal}"
    cards = f"with the deck in {options.deck}" if options.deck else "with any cards (you type the years)"
    return f"{kind}, {cards}."
