"""The game as the scorer holds it: the rules' state, the deck that knows the answers, and the names."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from deckforge.game_log import Record
from deckforge.hitster.game import Game
from deckforge.hitster.rules import Level, Player, Setup

if TYPE_CHECKING:
    from deckforge.songs.deck import Deck


def game_setup(setup: Record, deck_size: int | None) -> Setup:
    players = tuple(Player(str(player["name"]), Level(player["level"])) for player in setup["players"])
    if setup["coop"]:
        levels = [player.level for player in players if player.level is not Level.ORIGINAL]
        name = players[0].name if len(players) == 1 else "the team"
        players = (Player(name, levels[0] if levels else Level.ORIGINAL),)
    return Setup(players, setup["target"], setup["coop"], setup["tokens"], deck_size)


class Table:
    def __init__(self, setup: Record, cards: Sequence[Record]) -> None:
        self.game = Game(game_setup(setup, len(cards) or None))
        self.names = [player.name for player in self.game.setup.players]
        self.people = [str(player["name"]) for player in setup["players"]]  # in co-op, the team's members
        self.deck_name = str(setup["deck_name"]) if cards else ""
        self.cards = {card["code"]: card for card in cards}
        self.buyer: int | None = None  # has asked to buy, and has not yet said which card came up

    @property
    def dj(self) -> str:
        """H3. In co-op the role goes round the team."""
        if self.game.setup.coop:
            return self.people[(self.game.turns - 1) % len(self.people)]
        return self.names[self.game.dj]

    @property
    def active_name(self) -> str:
        return self.names[self.game.active]

    def find_card(self, typed: str) -> Record | None:
        song = self._deck.find(typed)
        return self.cards[song.code] if song else None

    @cached_property
    def _deck(self) -> "Deck":
        from deckforge.songs.deck import Deck
        from deckforge.songs.song import Song

        songs = [
            Song(card["artist"], card["title"], card["year"], card["url"], code=code)
            for code, card in self.cards.items()
        ]
        return Deck(self.deck_name, songs, [])
