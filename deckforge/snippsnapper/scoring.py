"""Scoring at "Ferdig!" (S12), tournaments (S13, S18), and the results that no game can have."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from deckforge.illegal_move import IllegalMove
from deckforge.snippsnapper.pack import MAX_PLAYERS, MIN_PLAYERS, MONSTER_CARDS, pack_size

CARD_PENALTY = 10  # S12; S14 makes a power card cost the same
TOURNAMENT_LENGTHS = (1, 3, 5)


def score(monster_points: Iterable[int], cards_left: int) -> int:
    """S12."""
    return sum(monster_points) - CARD_PENALTY * cards_left


def winners(scores: Sequence[int]) -> tuple[int, ...]:
    """The players with most points; equal scores share the win (S18)."""
    best = max(scores)
    return tuple(player for player, points in enumerate(scores) if points == best)


@dataclass(frozen=True, slots=True)
class Catch:
    points: int
    name: str = ""  # empty where only the points are known


@dataclass(frozen=True, slots=True)
class Result:
    """What lies before one player at "Ferdig!"."""

    caught: tuple[Catch, ...]
    cards_left: int

    @property
    def score(self) -> int:
        return score((catch.points for catch in self.caught), self.cards_left)


def check_player_count(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise IllegalMove(f"Snippsnapper is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")


def check_catches(caught: Sequence[Catch], monsters: int = MONSTER_CARDS) -> None:
    """Raise IllegalMove unless one game can see all of these caught."""
    for name, times in Counter(catch.name for catch in caught if catch.name).items():
        if times > 1:
            raise IllegalMove(f"{name} is counted twice, but each monster exists once (S4).")
    if len(caught) > monsters:
        raise IllegalMove(f"That makes {len(caught)} monsters caught, but there are only {monsters} (S4).")


def check_results(results: Sequence[Result], names: Sequence[str], monsters: int = MONSTER_CARDS) -> None:
    """Raise IllegalMove unless a game can end so. `results` may cover only the first of the players."""
    check_player_count(len(names))
    check_catches([catch for result in results for catch in result.caught], monsters)
    if any(result.cards_left < 0 for result in results):
        raise IllegalMove("The cards left in a hand are 0 or more.")
    in_hands, pack = sum(result.cards_left for result in results), pack_size(len(names))
    if in_hands >= pack:
        raise IllegalMove(
            f"That makes {in_hands} cards in hands, but the deck has {pack} and some were played (S6)."
        )
    done = [player for player, result in enumerate(results) if result.cards_left == 0]
    if len(done) > 1:
        raise IllegalMove(
            f"{names[done[0]]} has 0 cards too, but the game stops at the first empty hand (S11)."
        )
    if done and not results[done[0]].caught:
        raise IllegalMove(
            f"With 0 cards, {names[done[0]]} keeps the last monster, so has at least one (S11)."
        )
    if not done and len(results) == len(names):
        raise IllegalMove('Nobody has 0 cards, but whoever called "Ferdig!" has an empty hand (S11).')


class Tournament:
    """Best of 3 or 5 (S13), or a single game."""

    def __init__(self, players: int, best_of: int = 1) -> None:
        check_player_count(players)
        if best_of not in TOURNAMENT_LENGTHS:
            raise IllegalMove("Play 1 game, or a tournament that is best of 3 or 5 (S13).")
        self.best_of = best_of
        self.games: list[tuple[int, ...]] = []
        self.wins = [0] * players
        self.totals = [0] * players

    def add(self, scores: Sequence[int]) -> None:
        if self.over:
            raise IllegalMove("The tournament is over.")
        self.totals = [total + points for total, points in zip(self.totals, scores, strict=True)]
        self.games.append(tuple(scores))
        for player in winners(scores):
            self.wins[player] += 1

    @property
    def over(self) -> bool:
        """S18: also early, once nobody can draw level with the leader."""
        to_play = self.best_of - len(self.games)
        second, first = sorted(self.wins)[-2:]
        return to_play == 0 or first > second + to_play

    @property
    def champions(self) -> tuple[int, ...]:
        """S18: most games, then most points, then a shared title. Nobody until it is over."""
        marks = list(zip(self.wins, self.totals, strict=True))
        return tuple(player for player, mark in enumerate(marks) if self.over and mark == max(marks))
