"""A monster put together from named parts, for names that have no portrait."""

from cmath import phase
from collections.abc import Mapping
from dataclasses import dataclass
from math import degrees

from deckforge.snippsnapper.art import colours as c
from deckforge.snippsnapper.art.faces import beads, brows, cheeks, eye, eyes, gasp, grin, shut_eyes, smile
from deckforge.snippsnapper.art.hats import HATS
from deckforge.snippsnapper.art.limbs import arm, bat_wing, boot, horn, leg, stripes
from deckforge.snippsnapper.art.outlines import Outline, fluffy, furry, heart, oval, star, tube, twin
from deckforge.snippsnapper.art.props import PROPS
from deckforge.snippsnapper.art.scenery import backdrop
from deckforge.snippsnapper.art.sketch import Sketch


@dataclass(frozen=True, slots=True)
class _Body:
    half: str  # its right half; every body ends at about y = 80
    top: float
    face: float  # the height of the eyes
    shoulder: float  # how far from the middle the arms begin


_BODIES = {
    "round": _Body("50,29 76,55 50,81", 29, 47, 24),
    "pear": _Body("50,26 65,32 68,50 75,70 66,81 50,82", 26, 41, 19),
    "tall": _Body("50,25 65,30 67,52 66,77 50,82", 25, 39, 15),
    "square": _Body("50,30 70,30 74,34 74,77 70,81 50,81", 30, 45, 22),
    "cone": _Body("50,26 60,32 78,74 72,81 50,82", 26, 50, 20),
    "wide": _Body("50,38 72,44 80,64 70,80 50,82", 38, 53, 27),
    "bulb": _Body("50,26 71,32 74,50 64,66 62,79 50,82", 26, 42, 16),
}

PARTS: dict[str, tuple[str, ...]] = {
    "colour": tuple(c.NAMED),
    "body": tuple(_BODIES),
    "coat": ("smooth", "furry", "woolly"),
    "pattern": ("belly", "spots", "stripes", "star", "heart"),
    "eyes": ("two-eyes", "one-eye", "three-eyes", "odd-eyes", "sleepy", "cross", "sweet", "glasses"),
    "mouth": ("fangs", "buck-teeth", "tusks", "gappy", "toothy", "roar"),
    "head": ("horns", "antennae", "ears", "long-ears", "unicorn", "quiff", *HATS),
    "legs": ("feet", "boots", "tentacles"),
    "back": ("tail", "wings", "spikes", "no-tail"),
    "prop": (*PROPS, "no-prop"),
}


def assemble(s: Sketch, parts: Mapping[str, str]) -> None:
    """`parts` holds one word for each key of PARTS."""
    body, skin = _BODIES[parts["body"]], c.NAMED[parts["colour"]]
    is_warm = skin in (c.RED, c.ORANGE, c.YELLOW, c.PINK, c.BROWN, c.WHITE)
    trims = (c.BLUE, c.TEAL, c.PURPLE, c.GREEN) if is_warm else (c.ORANGE, c.BERRY, c.YELLOW, c.CORAL)
    trim = trims[PARTS["eyes"].index(parts["eyes"]) % len(trims)]
    backdrop(s, trim)
    _back(s, parts["back"], body, skin, trim)
    _head(s, parts["head"], body.top, skin, trim)
    trunk = _coated(twin(body.half), parts["coat"])
    left, right = 50 - body.shoulder, 50 + body.shoulder
    arms = arm(f"{left},60 {left - 9},63 {left - 13},71") + arm(f"{right},62 80,63 85,56")
    s.solid(skin, trunk, *arms, *_legs(s, parts["legs"], trim))
    _pattern(s, parts["pattern"], trunk, skin)
    cheeks(s, 50, body.face + 10, 13.5, skin, 3)
    _eyes(s, parts["eyes"], body.face, skin)
    _mouth(s, parts["mouth"], body.face + 11)
    if parts["prop"] in PROPS:
        with s.at(85, 54, 0.95, 4):
            PROPS[parts["prop"]](s)
    if parts["head"] in HATS:
        with s.at(51, body.top + 3, 1.05, 6):
            HATS[parts["head"]](s)


def _coated(trunk: Outline, coat: str) -> Outline:
    if coat == "furry":
        return furry(trunk, 28, 2.6)
    return fluffy(trunk, 17, 0.35) if coat == "woolly" else trunk


def _back(s: Sketch, kind: str, body: _Body, skin: str, trim: str) -> None:
    if kind == "tail":
        s.solid(trim, star(91, 73, 5, 3, turn=15))
        s.solid(skin, tube("60,74 78,84 90,75", 9, 2.5))
    elif kind == "spikes":
        edge = [point for point in twin(body.half).spaced(18)[:-1] if point.imag < 58]
        s.solid(trim, *(star(p.real, p.imag, 9, 3, 0.4, degrees(phase(p - (50 + 58j))) + 90) for p in edge))
    elif kind == "wings":
        for _ in s.both_sides():
            with s.at(max(30, 54 - body.shoulder), body.face + 2, 0.85, 14):
                bat_wing(s, trim)


def _head(s: Sketch, kind: str, top: float, skin: str, trim: str) -> None:
    with s.at(50, top):
        if kind == "unicorn":
            horn(s, "0,4 0,-8 1,-20", 8, c.YELLOW)
        elif kind == "quiff":
            s.solid(trim, "-9,6! -13,-9! -5,-4! -2,-16! 3,-5! 12,-12! 9,6!")
        for _ in s.both_sides(0):
            if kind == "horns":
                horn(s, "-8,8 -16,-2 -15,-14", 7.5)
            elif kind == "antennae":
                s.line("-5,4 -8,-8 -14,-14", width=1.4)
                s.solid(trim, oval(-15, -15, 3.6))
            elif kind in ("ears", "long-ears"):
                x, y, across, along = (-14, 2, 8, 8) if kind == "ears" else (-10, -6, 5.5, 15)
                s.solid(skin, oval(x, y, across, along, -16))
                s.flat(c.TONGUE, oval(x, y, across * 0.5, along * 0.6, -16))


def _legs(s: Sketch, kind: str, trim: str) -> list[Outline]:
    """Draws boots; returns the legs that are one with the body."""
    if kind == "feet":
        return [*leg("42,78 41,89", 7), *leg("58,78 59,89", 7, 1)]
    if kind == "tentacles":
        paths = ("42,76 34,87 24,89 22,83", "48,78 46,88 40,93", "54,78 56,88 62,93", "59,76 68,86 77,89")
        return [tube(path, 8, 2.6) for path in paths]
    for _ in s.both_sides():
        s.line("43,76 42,86", width=2.4)
        boot(s, 42, 94, trim, 0.8)
    return []


def _pattern(s: Sketch, kind: str, trunk: Outline, skin: str) -> None:
    marking = c.PINK if skin == c.WHITE else c.light(skin)
    if kind == "stripes":
        with s.inside(oval(50, 94, 50, 30)):
            stripes(s, marking, trunk, 6)
        return
    dots = [
        oval(x, y, r) for x, y, r in ((33, 70, 3.4), (44, 76, 2.4), (57, 74, 3.2), (67, 66, 2.6), (28, 58, 2))
    ]
    shapes = {"belly": [oval(50, 79, 13, 11)], "star": [star(50, 75, 5.4)], "heart": [heart(50, 75, 4.6)]}
    with s.inside(trunk):
        s.flat(marking, *shapes.get(kind, dots))


def _eyes(s: Sketch, kind: str, y: float, skin: str) -> None:
    if kind == "one-eye":
        eye(s, 50, y - 1, 8.4, 0.2j, iris=c.TEAL)
    elif kind == "three-eyes":
        eyes(s, 50, y + 1, 4.6, 9.6)
        eye(s, 50, y - 3, 5.2)
    elif kind == "odd-eyes":
        eye(s, 43, y - 1, 7.2, 0.4)
        eye(s, 58, y + 1, 4.6, -0.4 - 0.4j)
    elif kind == "sleepy":
        shut_eyes(s, 50, y + 1, 4, 7.6)
    elif kind == "cross":
        eyes(s, 50, y, 6, 7, lid=skin, slant=18, droop=0.34)
    elif kind == "sweet":
        beads(s, 50, y + 1, 3.4, 8)
        brows(s, 50, y - 6, 8, -14, 1.1)
    else:
        eyes(s, 50, y, 6, 7.4, 0.2j)
    if kind == "glasses":
        s.line(oval(42.6, y, 7.2), oval(57.4, y, 7.2), width=1.8, colour=c.NAVY)


def _mouth(s: Sketch, kind: str, y: float) -> None:
    shut = {"fangs": "fangs", "buck-teeth": "buck", "tusks": "tusks"}
    if kind in shut:
        smile(s, 50, y + 1, 9, shut[kind])
    elif kind == "roar":
        gasp(s, 50, y + 4, 6, 5.6, "fangs")
    else:
        grin(s, 50, y, 9.4, 9.6, "gap" if kind == "gappy" else "sharp")
