"""Averages over simulated games, with 95% intervals."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor)


class Tally:
    """Running sums, so that memory does not grow with the games.

    Add once a game. Events within a game are not independent, so a rate such as "misplaced cards of
    all cards" is added as one pair, and its interval comes from how the games differ.
    """

    def __init__(self) -> None:
        self.count = 0
        self.total = self._base = self._amount_squares = self._base_squares = self._products = 0.0

    def add(self, amount: float, out_of: float = 1) -> None:
        self.count += 1
        self.total += amount
        self._base += out_of
        self._amount_squares += amount * amount
        self._base_squares += out_of * out_of
        self._products += amount * out_of

    def mean(self) -> Estimate:
        """Student's interval, for amounts that cannot be negative. It takes two games to have a width."""
        value = self.total / self._base if self._base else 0.0
        if self.count < 2 or not self._base:
            return Estimate(value, value, value)
        scatter = self._amount_squares - 2 * value * self._products + value * value * self._base_squares
        error = sqrt(max(scatter, 0) * self.count / (self.count - 1)) / self._base
        reach = _student(self.count - 1) * error
        return Estimate(value, max(value - reach, 0), value + reach)

    def rate(self) -> Estimate:
        """A part of a whole, such as misplaced cards of all cards."""
        mean = self.mean()
        return Estimate(mean.value, mean.low, min(mean.high, 1))

    def chance(self) -> Estimate:
        """Wilson's interval for something that a game has or has not. It has a width at 0% and 100% too."""
        value = self.total / self.count
        pull = _Z * _Z / self.count
        centre = (value + pull / 2) / (1 + pull)
        reach = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
        return Estimate(value, min(max(centre - reach, 0), value), max(min(centre + reach, 1), value))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by the Cornish-Fisher series: within 1% from 3 degrees of freedom."""
    z = _Z
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
