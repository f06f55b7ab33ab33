"""Which game to score: a new one, the one in --save, or one from the list of unfinished games."""

import time
from pathlib import Path
from typing import Protocol

from deckforge.errors import DeckforgeError
from deckforge.game_log import GameLog, Record
from deckforge.plain_text import pasteable
from deckforge.scoring import saved_games
from deckforge.scoring.dialogue import NewGame, Terminal, ask_until_answered
from deckforge.scoring.names import matches, whole_number
from deckforge.scoring.saved_games import Listed
from deckforge.scoring.session import Session
from deckforge.terminal_text import WIDTH, columns

_GAMES = ("hitster", "snippsnapper")
_LISTED_AT_FIRST = 5


class Options(Protocol):
    @property
    def game(self) -> str: ...

    def check(self) -> None: ...

    def wanted(self) -> Record: ...

    def new_game(self, terminal: Terminal) -> NewGame: ...


def open_session(terminal: Terminal, options: Options | None, save: Path | None) -> Session:
    """Raises EOFError if the user leaves before a game is chosen. Without options, the game is asked for."""
    if save and save.exists() and (save.stat().st_size or not save.is_file()):
        return resume(save, terminal, options)
    if options is None:
        chosen = _choose(terminal, offer_saved=save is None)
        if isinstance(chosen, Session):
            return chosen
        options = chosen
    new = options.new_game(terminal)
    log = GameLog(save or saved_games.new_path(new.game), create=True)
    try:
        header = {"game": new.game, "started": time.strftime("%Y-%m-%d %H:%M"), "setup": new.setup}
        session = Session(log, log.start(header, new.cards), terminal)
    except BaseException:
        log.close()
        raise
    _remember(log.path, terminal)
    return session


def resume(path: Path, terminal: Terminal, options: Options | None = None) -> Session:
    """The same command typed again resumes its game; flags that ask for another game are refused."""
    log = GameLog(path)
    try:
        saved = log.read()
        session = Session(log, saved, terminal)
        setup = saved.header["setup"]
        if options and (options.game != saved.header["game"] or setup | options.wanted() != setup):
            raise DeckforgeError(
                f"{path} holds another game, and is left alone. "
                "Choose another file, or leave out the other flags to resume it: deckforge score --save FILE"
            )
    except BaseException:
        log.close()
        raise
    _remember(path, terminal)
    return session


def _remember(path: Path, terminal: Terminal) -> None:
    try:
        saved_games.remember(path)
    except (DeckforgeError, OSError):
        terminal.show([f"To resume this game you will need: deckforge score --save {pasteable(path)}"])


def _choose(terminal: Terminal, *, offer_saved: bool) -> Session | Options:
    games, problems = saved_games.resumable() if offer_saved else ([], [])
    can_resume = bool(games) and not games[0].over
    new = "Type h for Hitster or s for Snippsnapper"
    if can_resume:
        question = f"Press Enter to resume{' 1, or type a number' if len(games) > 1 else ' it'}"
    else:
        question = f"{new}{', or 1 to reopen that game' if games else ''}"
    menu = _menu(games, _LISTED_AT_FIRST) + ([f"For a new game, {new[0].lower()}{new[1:]}."] * can_resume)
    terminal.show(problems + menu)
    while True:
        typed = ask_until_answered(terminal, question, menu or [f"{new}."]).casefold()
        number = 1 if can_resume and typed in ("", "y", "yes", "resume") else whole_number(typed)
        if number and number <= len(games):
            try:
                return resume(games[number - 1].path, terminal)
            except DeckforgeError as refusal:
                terminal.show([str(refusal)])
        elif len(found := matches(typed, _GAMES)) == 1:
            return _no_flags(_GAMES[found[0]])
        elif typed == "more" and games:
            terminal.show(_menu(games, len(games)))
        else:
            terminal.show([f"{new}{', or a number from the list' if games else ''}."])


def _menu(games: list[Listed], shown: int) -> list[str]:
    lines = ["Saved games:"] if games else []
    for number, game in enumerate(games[:shown], 1):
        when = time.strftime("%d %b %H:%M", time.localtime(game.played))
        line = f"  {number}  {when}  {'(finished) ' * game.over}{game.title}"
        while columns(line) > WIDTH:
            line = f"{line[:-4]}..."
        lines.append(line)
    return lines + ([f"  Type more to see all {len(games)}."] if len(games) > shown else [])


def _no_flags(game: str) -> Options:
    if game == "hitster":
        from deckforge.scoring.hitster.new_game import HitsterOptions

        return HitsterOptions()
    from deckforge.scoring.snippsnapper.new_game import SnippsnapperOptions

    return SnippsnapperOptions()
