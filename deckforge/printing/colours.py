"""Colours are written "#RRGGBB" everywhere."""

from functools import cache

WHITE = "#FFFFFF"


@cache
def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = (round(part / 255, 4) for part in bytes.fromhex(colour.removeprefix("#")))
    return red, green, blue


def luminance(colour: str) -> float:
    """How much light the colour gives back, from 0 to 1, as WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in rgb(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 (the same) to 21 (black on white)."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)
