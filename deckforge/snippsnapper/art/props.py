"""Things to hold. Each is gripped at 0,0."""

from collections.abc import Callable

from deckforge.snippsnapper.art.colours import (
    BERRY,
    BROWN,
    GREY,
    INK,
    MINT,
    ORANGE,
    PINE,
    PINK,
    RED,
    SKY,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
)
from deckforge.snippsnapper.art.outlines import blob, box, fluffy, oval, polygon, spots, star, tube, twin
from deckforge.snippsnapper.art.sketch import Sketch


def sock(s: Sketch, colour: str = RED) -> None:
    shape = blob("-3.5,0! 3.5,0! 3.5,9 3,15 -6,18.5 -9.5,16 -7.5,12.5 -3.5,10.5!")
    s.solid(WHITE, shape, pen=0.85, shaded=False)
    with s.inside(shape):
        s.line("-5,1 5,1", "-5,5 5,5", "-5,9 5,9", width=2, colour=colour)
        s.flat(colour, *spots("-9,16,3.5 4,15,3"))


def lollipop(s: Sketch) -> None:
    s.cord(WHITE, "0,3 0,-12", width=1)
    s.solid(PINK, oval(0, -16, 6.5))
    s.line("0,-16 1.5,-17 0,-18.5 -2.5,-16 0,-13 4,-16 0,-21 -5,-17", width=1.2, colour=WHITE)


def balloon(s: Sketch) -> None:
    s.line("1,5 0,0 1,-7 0,-14", width=0.7)
    s.solid(RED, twin("0,-30 7,-23 0.8,-15! 1.6,-13!", 0))
    s.line("-4.4,-23 -3.8,-25.6 -1.8,-27.3", width=1.3, colour=WHITE)


def ice_cream(s: Sketch) -> None:
    s.solid(TAN, polygon("-4.5,-8 4.5,-8 0,5"))
    s.line("-3,-6 1.4,-1.5", "3,-6 -1.4,-1.5", width=0.6, colour=BROWN)
    s.solid(MINT, fluffy(oval(0, -11, 4.8, 3.6), 8, 0.3))
    s.solid(PINK, fluffy(oval(0, -17, 4.2, 3.4), 7, 0.3))
    s.small(RED, oval(0.5, -22, 1.8))


def flower(s: Sketch) -> None:
    s.line("0,3 0.8,-5 0,-12", width=1.3, colour=PINE)
    s.small(WHITE, fluffy(oval(0, -14, 3), 6, 1.1))
    s.small(YELLOW, oval(0, -14, 1.9))


def wand(s: Sketch) -> None:
    s.cord(BROWN, "0,4 0,-14", width=1.1)
    s.solid(YELLOW, star(0, -17, 6, turn=10), pen=0.85)


def spoon(s: Sketch) -> None:
    s.solid(TAN, tube("0,6 0,-14", 2), oval(0, -18, 4, 5.8), pen=0.85)
    s.flat(BROWN, oval(0, -18.3, 2.3, 3.8))


def fork(s: Sketch) -> None:
    prongs = (tube(f"{x},-15 {x},-23", 1.2) for x in (-3, 0, 3))
    s.solid(GREY, tube("0,6 0,-12", 2.2), box(-3.6, -17, 7.2, 5.5, 2), *prongs, pen=0.8)


def umbrella(s: Sketch) -> None:
    s.line("0,-24 0,3 -2,5.5 -4,3", width=1.3)
    canopy = twin("0,-23 9,-20 13,-12! 9,-13.5 4.6,-12! 0,-13.5", 0)
    s.solid(RED, canopy)
    s.small(WHITE, twin("0,-23! 3.4,-18.5 4.6,-12! 0,-13.5", 0))


def biscuit(s: Sketch) -> None:
    s.solid(TAN, "0,-13 3,-12.6! 3.4,-9.6 6.4,-8.6! 6.2,-3 0,1 -7,-6", pen=0.85)
    s.flat(INK, *spots("-3,-8,0.9 0.5,-6,1 -3,-3,0.8 3,-3,0.8 -0.5,-10.5,0.6"))


def playing_card(s: Sketch) -> None:
    s.solid(WHITE, box(-4.5, -13, 9, 13, 1.2), pen=0.8, shaded=False)
    s.flat(RED, twin("0,-8! 1.6,-9.4 2.9,-7.6 0,-3.6!", 0))


def maraca(s: Sketch) -> None:
    s.cord(TAN, "0,4 0,-7", width=1.5)
    s.solid(YELLOW, oval(0, -11, 4.6, 5.8))
    s.line("-4,-10 -2,-12.5! 0,-10! 2,-12.5! 4,-10", width=1.3, colour=TEAL)


def duck(s: Sketch) -> None:
    s.small(ORANGE, oval(-6.6, -7.6, 2.4, 1.1))
    s.solid(YELLOW, oval(-2.5, -8.5, 3.4), "-5.5,-3 -2,-6 3,-5 7,-7! 5.5,-1.5 0,0.5", pen=0.85)
    s.flat(INK, oval(-3.2, -9.2, 0.7))
    s.line("-1,-3 1,-1.8 3.4,-3.2", width=0.6)


def doughnut(s: Sketch) -> None:
    s.solid(TAN, oval(0, 0, 9.5))
    s.flat(PINK, fluffy(oval(0, -0.3, 7), 8, 0.3))
    s.line("-5,-3 -4,-4", "4,3 5,2", "0,-6 1.4,-5.6", width=0.9, colour=BERRY)
    s.line("4,-3.6 5.2,-2.6", "-4.6,2.6 -3.6,3.6", "0,5.4 1,5.6", width=0.9, colour=WHITE)
    s.small(WHITE, oval(0, 0, 2.2))


def teacup(s: Sketch) -> None:
    s.cord(WHITE, "4,-6 8,-5.5 7,-2.5 3,-2", width=0.9)
    s.solid(WHITE, twin("0,-8 6,-8! 4.5,-2 0,0", 0), tube("-6,0.6 6,0.6", 1), pen=0.85)
    s.flat(SKY, *spots("-2.8,-5,1 0,-3,1 2.8,-5,1"))


PROPS: dict[str, Callable[[Sketch], None]] = {
    "sock": sock,
    "lollipop": lollipop,
    "balloon": balloon,
    "ice-cream": ice_cream,
    "flower": flower,
    "wand": wand,
    "spoon": spoon,
    "fork": fork,
    "umbrella": umbrella,
    "biscuit": biscuit,
    "card": playing_card,
    "maraca": maraca,
    "duck": duck,
    "doughnut": doughnut,
    "teacup": teacup,
}
