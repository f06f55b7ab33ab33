"""What stands behind a monster, and what floats around it."""

from deckforge.snippsnapper.art.colours import INK, SKY, WHITE, YELLOW, light
from deckforge.snippsnapper.art.outlines import oval, spots, star
from deckforge.snippsnapper.art.sketch import Sketch


def backdrop(s: Sketch, accent: str, shadow: float = 30) -> None:
    """A pale wash, and a shadow that wide each way on the floor. The card repeats the accent."""
    s.accent = accent
    s.flat(light(accent, 0.76), "52,9 82,20 94,52 82,82 48,93 17,80 6,48 21,18")
    if shadow:
        s.flat(light(accent, 0.35), oval(50, 93.5, shadow, 3.6))


def sparkles(s: Sketch, places: str, colour: str = YELLOW) -> None:
    """Written "x,y,radius x,y,radius"."""
    stars = (star(x, y, r, 4, 0.38) for x, y, r in (map(float, word.split(",")) for word in places.split()))
    s.solid(colour, *stars, pen=0.55, shaded=False)


def bubbles(s: Sketch, places: str, colour: str = SKY) -> None:
    s.solid(light(colour, 0.45), *spots(places), pen=0.6, shaded=False)
    for x, y, r in (map(float, word.split(",")) for word in places.split()):
        s.flat(WHITE, oval(x - r * 0.35, y - r * 0.38, r * 0.3, r * 0.2, -45))


def drop(s: Sketch, x: float, y: float, scale: float = 1, turn: float = 0, colour: str = SKY) -> None:
    with s.at(x, y, scale, turn):
        s.small(colour, "0,-4! 2,0.4 0,2.4 -2,0.4")


def note(s: Sketch, x: float, y: float, turn: float = 0, colour: str = INK) -> None:
    with s.at(x, y, turn=turn):
        s.flat(colour, oval(0, 0, 2.3, 1.7, -20))
        s.line("1.8,-0.4 1.8,-8! 4,-6.4 4.8,-4.4", width=1.1, colour=colour)


def whoosh(s: Sketch, *paths: str) -> None:
    """Thin lines of movement."""
    s.line(*paths, width=0.8)
