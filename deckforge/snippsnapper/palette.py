"""How well the five colours can be told apart, and how well a number stands out on each."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from deckforge.printing.colours import WHITE, contrast, rgb

BLACK = "#000000"
SAFE_DISTANCE = 15.0  # everyday brights come as close as 6, and the Okabe-Ito colours as 12
READABLE_CONTRAST = 4.5  # WCAG's demand for ordinary text

_DEFICIENCIES = {"protanopia": "protanomaly", "deuteranopia": "deuteranomaly", "tritanopia": "tritanomaly"}
VISIONS = ("normal vision", *_DEFICIENCIES)


class ClosestPair(NamedTuple):
    distance: float  # in CAM02-UCS
    first: str
    second: str
    vision: str


def smallest_distance(palette: Mapping[str, str]) -> ClosestPair:
    """The two colours that look most alike to anyone, colour-blind or not."""
    return min(closest_pair(palette, vision) for vision in VISIONS)


def closest_pair(palette: Mapping[str, str], vision: str) -> ClosestPair:
    from colorspacious import cspace_convert, deltaE

    seen = [rgb(colour) for colour in palette.values()]
    if vision in _DEFICIENCIES:
        eyes = {"name": "sRGB1+CVD", "cvd_type": _DEFICIENCIES[vision], "severity": 100}
        seen = cspace_convert(seen, eyes, "sRGB1").clip(0, 1)
    return min(
        ClosestPair(float(deltaE(one, other, input_space="sRGB1")), first, second, vision)
        for (first, one), (second, other) in combinations(zip(palette, seen, strict=True), 2)
    )


def ink_on(ground: str, ink: str = BLACK) -> str:
    """The ink or white, whichever reads better on the ground; black if neither reads well."""
    best = max(ink, WHITE, key=lambda colour: contrast(colour, ground))
    return best if contrast(best, ground) >= READABLE_CONTRAST else BLACK


def number_contrasts(palette: Mapping[str, str], ink: str = BLACK) -> dict[str, float]:
    """WCAG's ratio between each colour and the numbers printed on it."""
    return {name: contrast(ink_on(colour, ink), colour) for name, colour in palette.items()}
