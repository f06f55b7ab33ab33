"""Turns the log's entries into moves of the game, and says what each one did."""

from collections.abc import Sequence
from typing import Any

from deckforge.game_log import Record
from deckforge.hitster import moves
from deckforge.hitster.game import Phase
from deckforge.hitster.rules import CARD_PRICE
from deckforge.illegal_move import IllegalMove
from deckforge.plural import count
from deckforge.scoring.dialogue import Prompt
from deckforge.scoring.hitster import prompts, wording
from deckforge.scoring.hitster.reading import read_entry
from deckforge.scoring.hitster.table import Table


class HitsterDialogue:
    def __init__(self, setup: Record, cards: Sequence[Record]) -> None:
        self.table = Table(setup, cards)
        self.game = self.table.game

    @property
    def over(self) -> bool:
        return self.game.phase is Phase.OVER

    def opening(self) -> list[str]:
        return prompts.opening(self.table)

    def prompt(self) -> Prompt:
        return prompts.prompt(self.table)

    def read(self, typed: str) -> Record:
        return read_entry(self.table, typed)

    def board(self) -> list[str]:
        return wording.board(self.table)

    def help(self) -> list[str]:
        return prompts.help_lines(self.table)

    def apply(self, entry: Record) -> list[str]:
        if entry.get("other"):
            self.game.apply(moves.MixIn())
        actions = {
            "deal": self._deal,
            "play": self._play,
            "skip": self._skip,
            "place": self._place,
            "challenge": self._challenge,
            "reveal": self._reveal,
            "named": self._named,
            "ask to buy": self._ask_to_buy,
            "buy": self._buy,
            "end": self._end,
        }
        return actions[entry["do"]](entry)

    def standings(self) -> dict[str, Any]:
        game = self.game
        return {
            "coop": game.setup.coop,
            "target": game.setup.target,
            "turn": None if self.over else self.table.active_name,
            "dj": None if self.over else self.table.dj,
            "cards_left": game.cards_left,
            "ending": game.ending,
            "winners": [self.table.names[player] for player in game.winners],
            "players": [
                {"name": p.name, "level": p.level, "cards": len(years), "tokens": tokens, "timeline": years}
                for p, years, tokens in zip(game.setup.players, game.timelines, game.tokens, strict=True)
            ],
        }

    def _deal(self, entry: Record) -> list[str]:
        name = wording.opens(self.table.active_name)
        self.game.apply(moves.Deal(int(entry["year"]), entry.get("code", "")))
        said = [f"{name} starts with {entry['year']}."] if "code" in entry else []
        return said if self.game.phase is Phase.DEAL else said + self.board()

    def _play(self, entry: Record) -> list[str]:
        self.game.apply(moves.Draw(entry.get("code", "")))
        return []

    def _draw_unseen(self) -> None:
        """Without a deck, nothing is typed when a card is drawn."""
        if self.game.phase is Phase.DRAW:
            if self.table.cards:
                raise IllegalMove("First type the card's code, so that it counts as played.")
            self.game.apply(moves.Draw())

    def _skip(self, _: Record) -> list[str]:
        self._draw_unseen()
        self.game.apply(moves.Skip())
        left = count(self.game.tokens[self.game.active], "token")
        return [f"{wording.opens(self.table.active_name)} skips that card, and has {left} left."]

    def _place(self, entry: Record) -> list[str]:
        self._draw_unseen()
        self.game.apply(moves.Place(int(entry["gap"]) - 1))
        return wording.guesses(self.table)

    def _challenge(self, entry: Record) -> list[str]:
        for call in entry["calls"]:
            self.game.apply(moves.Challenge(self.table.names.index(call["player"]), int(call["gap"]) - 1))
        return wording.guesses(self.table)[-len(entry["calls"]) :]

    def _reveal(self, entry: Record) -> list[str]:
        code = self.game.code
        self.game.apply(moves.Reveal(int(entry["year"])))
        if "named" in entry and self.game.phase is Phase.NAMING and self.game.judged == self.game.active:
            self.game.apply(moves.Named(bool(entry["named"])))
        return [] if self.game.phase is Phase.NAMING else wording.song(self.table, code) + self._verdict()

    def _named(self, entry: Record) -> list[str]:
        self.game.apply(moves.Named(bool(entry["correct"])))
        return [] if self.game.phase is Phase.NAMING else self._verdict()

    def _verdict(self) -> list[str]:
        assert self.game.verdict
        return wording.explain(self.table, self.game.verdict) + self.board()

    def _ask_to_buy(self, entry: Record) -> list[str]:
        self.table.buyer = self.table.names.index(entry["player"])
        return []

    def _buy(self, entry: Record) -> list[str]:
        buyer, year = self.table.names.index(entry["player"]), int(entry["year"])
        self.game.apply(moves.Buy(buyer, year, entry.get("code", "")))
        self.table.buyer = None
        said = [f"{wording.opens(entry['player'])} buys {year} for {CARD_PRICE} tokens."]
        if buyer == self.game.active and self.game.phase in (Phase.REVEAL, Phase.NAMING):
            said.append("Keep it aside until this card is settled, so that the gaps stay as they are.")
        return said + self.board()

    def _end(self, _: Record) -> list[str]:
        self.game.apply(moves.RunOut())
        return self.board()
