"""Random legal games, typed into a real log with undos between, come back from it unchanged."""

import os
import random

from deckforge.game_log import GameLog
from deckforge.hitster.game import Phase
from deckforge.hitster.moves import Buy, Challenge, Named
from deckforge.scoring.hitster.new_game import HitsterOptions
from deckforge.scoring.session import Session

GAMES = 2000
TABLES = [
    HitsterOptions("Ann,Bo", target=3),
    HitsterOptions("Ann:pro,Bo:expert,Cy", target=3),
    HitsterOptions("Ann,Bo", coop=True, target=4, tokens=3),
]


def legal_line(table, chance):
    game, year = table.game, chance.randint(1980, 1985)
    if game.phase is Phase.DEAL or table.buyer is not None:
        return str(year)
    lines = []
    if game.phase is Phase.DRAW:
        lines = [str(gap + 1) for gap in range(len(game.timelines[game.active]) + 1)] * 2
        lines += [] if game.objection_to_skip() else ["skip"]
    elif game.phase is Phase.REVEAL:
        lines = [str(year), f"{year} y"]
    for move in game.legal_moves():
        match move:
            case Challenge(player, gap):
                lines.append(f"{table.names[player]} {gap + 1}")
            case Named(correct):
                lines.append("y" if correct else "n")
            case Buy(player):
                lines.append(f"buy {table.names[player]}")
    return "undo" if chance.random() < 0.05 else chance.choice(lines)


def test_replaying_the_log_gives_the_same_state(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    path = tmp_path / "game.jsonl"
    for seed in range(GAMES):
        chance = random.Random(seed)
        new = chance.choice(TABLES).new_game(terminal=None)
        with GameLog(path, create=True) as log:
            live = Session(log, log.start({"game": new.game, "setup": new.setup}, new.cards), terminal=None)
            for _ in range(chance.randint(5, 40)):  # so that some stop in the middle of a turn
                if not live.dialogue.over:
                    live.enter(legal_line(live.dialogue.table, chance))
        with GameLog(path) as log:
            resumed = Session(log, log.read(), terminal=None)
        assert vars(resumed.dialogue.game) == vars(live.dialogue.game), seed
        assert resumed.dialogue.prompt() == live.dialogue.prompt(), seed
        path.unlink()
