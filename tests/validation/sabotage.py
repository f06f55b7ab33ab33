"""The register of sabotages: each damages a good deck, and names the one finding that must follow."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Sabotage:
    id: str
    game: str
    damage: Callable  # given the built folder; returns another path to validate, or None
    severity: str
    times: int
    says: str
    options: dict


def register(found, game):
    def sabotage(id_, says, *, severity="error", times=1, **options):
        def add(damage):
            found.append(Sabotage(id_, game, damage, severity, times, says, options))
            return damage

        return add

    return sabotage
