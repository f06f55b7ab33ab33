"""Goes round the table at "Ferdig!", asking each player for their monsters and their cards left."""

from collections.abc import Sequence
from typing import Any

from deckforge.game_log import Record
from deckforge.illegal_move import IllegalMove
from deckforge.scoring.dialogue import Prompt
from deckforge.scoring.names import find_player, whole_number
from deckforge.scoring.snippsnapper import wording
from deckforge.scoring.snippsnapper.catches import check_against_deck, read_catches
from deckforge.snippsnapper.pack import MONSTER_CARDS
from deckforge.snippsnapper.scoring import Catch, Result, Tournament, check_catches, check_results, winners
from deckforge.terminal_text import listing, quoted


class SnippsnapperDialogue:
    def __init__(self, setup: Record, cards: Sequence[Record]) -> None:
        self.names = [str(player["name"]) for player in setup["players"]]
        self.deck = [Catch(int(card["points"]), str(card["name"])) for card in cards]
        self.tournament = Tournament(len(self.names), setup["best_of"])
        self.games: list[list[Result]] = []
        # The game being scored. A player's monsters come first, and make a result with the cards left.
        self.caught: dict[int, tuple[Catch, ...]] = {}
        self.results: dict[int, Result] = {}
        self.player = 0

    @property
    def over(self) -> bool:
        return self.tournament.over

    def opening(self) -> list[str]:
        return wording.set_up(len(self.names), self.tournament.best_of)

    def prompt(self) -> Prompt:
        name = self.names[self.player]
        fix = " (or: fix NAME)" if self.results else ""
        if self.player in self.caught:
            return Prompt(f"How many cards has {name} left?{fix}")
        is_first = self.tournament.best_of > 1 and not self.caught
        hints = (f'Game {len(self.games) + 1}: score it at "Ferdig!"',) if is_first else ()
        example = "Names or points, with +" if self.deck else "Like 20+35+10"
        return Prompt(f"{name}'s monsters? {example}, or 0{fix}", hints)

    def help(self) -> list[str]:
        names = ["  NAME+NAME    or by name; the first few letters will do"] if self.deck else []
        return [
            "",
            'At "Ferdig!", for each player in turn:',
            "  20+35+10     the points on the monsters caught; 0 for none",
            *names,
            "  3            then the cards left in hand, which cost 10 each",
            "  20+35 / 3    or both on one line",
            'Whoever called "Ferdig!" has 0 cards, and keeps the monster in the middle.',
            "Also:",
            "  fix NAME     type that player's result again",
        ]

    def read(self, typed: str) -> Record:
        word, _, rest = typed.partition(" ")
        if word.casefold() == "fix":
            if not rest:
                raise IllegalMove(f"Say whose result to type again, such as: fix {self.names[0]}")
            return {"do": "fix", "player": self.names[find_player(rest, self.names)]}
        if self.over:
            raise IllegalMove("The game is over. Type fix NAME or undo to mend a result, or quit.")
        entry: Record = {"do": "result", "player": self.names[self.player]}
        monsters, slash, cards = (part.strip() for part in typed.partition("/"))
        if self.player in self.caught and not slash:
            return entry | {"cards_left": _cards_left(typed)}
        entry["monsters"] = [
            {"points": catch.points, **({"name": catch.name} if catch.name else {})}
            for catch in read_catches(monsters, self.deck)
        ]
        return entry | ({"cards_left": _cards_left(cards)} if slash else {})

    def apply(self, entry: Record) -> list[str]:
        player = self.names.index(entry["player"])
        if entry["do"] == "fix":
            return self._reopen(player)
        if "monsters" in entry:
            self._catch(player, tuple(Catch(int(m["points"]), m.get("name", "")) for m in entry["monsters"]))
        if "cards_left" not in entry:
            names = [catch.name for catch in self.caught[player] if catch.name]
            return [f"That is {listing(names)}."] if names else []
        self._complete(player, Result(self.caught[player], int(entry["cards_left"])))
        said = [wording.worked_sum(self.names[player], self.results[player])]
        if waiting := [other for other in range(len(self.names)) if other not in self.results]:
            self.player = waiting[0]
            return said
        self.games.append([self.results[other] for other in range(len(self.names))])
        self.tournament.add([result.score for result in self.games[-1]])
        self.caught, self.results, self.player = {}, {}, 0
        return said + self.board()

    def board(self) -> list[str]:
        lines = []
        if self.games and not self.caught:
            title = f"Game {len(self.games)}" if self.tournament.best_of > 1 else ""
            lines += wording.ranking(self.names, self.games[-1], title)
        if self.games and self.tournament.best_of > 1:
            lines += wording.tournament_table(self.names, self.tournament)
        if self.results:
            lines += ["", *(wording.worked_sum(self.names[p], self.results[p]) for p in sorted(self.results))]
        return [*(lines or ["Nobody has a score yet."]), ""]

    def standings(self) -> dict[str, Any]:
        tournament = self.tournament
        return {
            "best_of": tournament.best_of,
            "winners": [self.names[player] for player in tournament.champions],
            "players": [
                {"name": name, "wins": wins, "points": points}
                for name, wins, points in zip(self.names, tournament.wins, tournament.totals, strict=True)
            ],
            "games": [
                {
                    "winners": [self.names[player] for player in winners(scores)],
                    "results": [
                        {
                            "name": name,
                            "monsters": [catch.points for catch in result.caught],
                            "cards_left": result.cards_left,
                            "score": result.score,
                        }
                        for name, result in zip(self.names, game, strict=True)
                    ],
                }
                for game, scores in zip(self.games, tournament.games, strict=True)
            ],
        }

    def _catch(self, player: int, caught: tuple[Catch, ...]) -> None:
        self.caught[player] = caught
        everyones = [catch for catches in self.caught.values() for catch in catches]
        check_catches(everyones, len(self.deck) or MONSTER_CARDS)
        if self.deck:
            check_against_deck(everyones, self.deck)

    def _complete(self, player: int, result: Result) -> None:
        self.results[player] = result
        order = [*self.results, *(other for other in range(len(self.names)) if other not in self.results)]
        names = [self.names[other] for other in order]
        check_results(list(self.results.values()), names, len(self.deck) or MONSTER_CARDS)

    def _reopen(self, player: int) -> list[str]:
        """Between games, it is the last game that is mended."""
        said = []
        if self.games and not self.caught:
            said = [f"Game {len(self.games)} is open again."]
            self.results = dict(enumerate(self.games.pop()))
            self.caught = {other: result.caught for other, result in self.results.items()}
            self.tournament = Tournament(len(self.names), self.tournament.best_of)
            for game in self.games:
                self.tournament.add([result.score for result in game])
        self.caught.pop(player, None)
        self.results.pop(player, None)
        self.player = player
        return said


def _cards_left(typed: str) -> int:
    cards = 0 if typed.casefold() in ("none", "ferdig", "ferdig!") else whole_number(typed)
    if cards is None:
        raise IllegalMove(f"{quoted(typed)} is not a number of cards. Type 0 or more, or undo.")
    return cards
