"""The paint box of the pictures: light enough for a home printer, and for dark lines to show in grey."""

import colorsys

INK = "#33223F"
WHITE = "#FFFFFF"
CREAM = "#FFF3D6"
RED = "#F0594B"
CORAL = "#FF8E72"
ORANGE = "#FFA53D"
YELLOW = "#FFD94A"
LIME = "#B9DD52"
GREEN = "#6FC46B"
PINE = "#3F9B68"
MINT = "#A0E5C4"
TEAL = "#45C2BC"
SKY = "#92D4F5"
BLUE = "#5B9BEA"
NAVY = "#4A5596"
LILAC = "#C5ABF0"
PURPLE = "#9A6FD6"
PINK = "#FFA9C9"
BERRY = "#EC5F9B"
TAN = "#E9B878"
BROWN = "#B47B52"
GREY = "#B9BFD0"
SLATE = "#858CAB"
THROAT = "#6B2448"
TONGUE = "#FF8598"

NAMED = {
    "red": RED,
    "orange": ORANGE,
    "yellow": YELLOW,
    "lime": LIME,
    "green": GREEN,
    "mint": MINT,
    "teal": TEAL,
    "blue": BLUE,
    "purple": PURPLE,
    "lilac": LILAC,
    "pink": PINK,
    "brown": BROWN,
    "grey": GREY,
    "white": WHITE,
}


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mix(colour: str, other: str, share: float) -> str:
    """The colour with a share of the other stirred in."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(own + (added - own) * share):02X}" for own, added in pairs)


def light(colour: str, share: float = 0.55) -> str:
    return mix(colour, WHITE, share)


def bright(colour: str, lightness: float) -> str:
    """The same hue at another lightness, from 0 to 1. Unlike adding white, it does not turn dull."""
    hue, _, saturation = colorsys.rgb_to_hls(*(part / 255 for part in channels(colour)))
    return "#" + "".join(
        f"{round(part * 255):02X}" for part in colorsys.hls_to_rgb(hue, lightness, saturation)
    )


def dark(colour: str, share: float = 0.21) -> str:
    """Shadows lean towards plum, which keeps yellows from turning muddy."""
    return mix(colour, "#6A2A78", share)


def grey(colour: str) -> str:
    red, green, blue = channels(colour)
    return "#" + f"{round(0.299 * red + 0.587 * green + 0.114 * blue):02X}" * 3
