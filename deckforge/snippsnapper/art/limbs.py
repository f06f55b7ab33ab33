"""Arms, legs, horns, wings and coats."""

from deckforge.snippsnapper.art.colours import CREAM, TAN, WHITE, dark, light
from deckforge.snippsnapper.art.outlines import Outline, curve, heading, oval, tube, unit
from deckforge.snippsnapper.art.sketch import Shape, Sketch


def arm(path: str, width: float = 4.5) -> list[Outline]:
    """An arm that ends in three stubby fingers."""
    points = curve(path).points
    hand, way = points[-1], unit(points[-1] - points[-2])
    palm = max(width * 0.6, 2.4)
    parts = [tube(path, width, width * 0.85), oval(hand.real, hand.imag, palm)]
    for angle in (-58, 0, 58):
        tip = hand + way * heading(angle) * palm * 1.4
        parts.append(tube(f"{hand.real},{hand.imag} {tip.real},{tip.imag}", palm * 0.85))
    return parts


def leg(path: str, width: float = 6, toes: int = -1) -> list[Outline]:
    """A leg with a foot, whose toes point left (-1) or right (1)."""
    heel = curve(path).points[-1]
    size = max(width, 4.5)
    return [
        tube(path, width),
        oval(heel.real + toes * size * 0.45, heel.imag + size * 0.1, size, size * 0.52),
    ]


def toes(s: Sketch, x: float, y: float, step: float = 2.6) -> None:
    """Three toenails, centred on x and standing on y."""
    s.small(CREAM, *(f"{c - 1},{y}! {c},{y - 2.2} {c + 1},{y}!" for c in (x - step, x, x + step)))


def horn(s: Sketch, path: str, width: float = 6, colour: str = CREAM) -> None:
    shape = tube(path, width, 0.7)
    s.solid(colour, shape, shaded=False)
    spine = curve(path).spaced(5)
    with s.inside(shape):
        for before, place, after in zip(spine, spine[1:4], spine[2:], strict=False):
            across = unit(after - before) * width * 1j
            a, b = place - across, place + across
            s.line(
                f"{a.real},{a.imag} {b.real},{b.imag}",
                width=0.9,
                colour=TAN if colour == CREAM else dark(colour, 0.3),
            )


def bat_wing(s: Sketch, colour: str) -> None:
    """A left wing, rooted at 0,0."""
    s.solid(colour, "0,-4! -10,-15 -22,-19! -28,-8 -29,6! -23,3 -18,9! -13,6 -8,12! -4,9 0,11!")
    s.line("-22,-19 -20,-5 -18,8", "-22,-19 -13,-4 -8,11", width=0.7)


def boot(
    s: Sketch, x: float, y: float, colour: str, scale: float = 1, turn: float = 0, flip: bool = False
) -> None:
    """Its heel stands on x,y and its toe points left."""
    with s.at(x, y, scale, turn, flip):
        s.solid(colour, "-3.5,-12! 3.5,-12! 3.8,0! -9,0! -8.6,-3.6 -3.5,-5.5!")
        s.small(WHITE, tube("-8.8,0 3.6,0", 1.3), tube("-3.5,-12 3.5,-12", 1.8))


def shoe(
    s: Sketch, x: float, y: float, colour: str, scale: float = 1, turn: float = 0, flip: bool = False
) -> None:
    with s.at(x, y, scale, turn, flip):
        s.solid(colour, "-2,-5.5! 3,-5.5! 3.6,0! -8,0! -7,-3.4", pen=0.85)
        s.small(WHITE, tube("-8,0 3.4,0", 1.3))
        s.line("-3.8,-4 -2.8,-2.8", "-1.8,-4.8 -0.8,-3.4", width=0.7, colour=WHITE)


def tufts(s: Sketch, skin: str, places: str) -> None:
    """Little flicks of fur, at "x,y x,y"."""
    for x, y in (map(float, place.split(",")) for place in places.split()):
        flicks = (
            f"{x + dx},{y} {x + dx * 1.15},{y + length}" for dx, length in ((-1.7, 1.8), (0, 2.6), (1.7, 1.8))
        )
        s.line(*flicks, width=0.7, colour=dark(skin, 0.42))


def stripes(s: Sketch, colour: str, shape: Shape, step: float = 8, turn: float = 0) -> None:
    """Bands across a shape that lies within the stage."""
    levels = [step * n for n in range(-int(60 / step), int(60 / step) + 1)]
    with s.inside(shape), s.at(50, 50, turn=turn):
        s.line(*(f"-60,{y - 6} 0,{y} 60,{y - 6}" for y in levels), width=step * 0.45, colour=colour)


def shine(s: Sketch, skin: str, path: str, width: float = 1.8) -> None:
    s.line(path, width=width, colour=light(skin, 0.7))
