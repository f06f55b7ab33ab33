"""Outlines to draw with. The stage is 100 by 100, with y growing downwards.

A point is a complex number, x + yj. A path is written "20,30 50,10! 80,30": a smooth curve runs through
the points, and turns sharply at those marked "!".
"""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

_HANDLE = 0.37  # of the distance to the next point; four points then make very nearly a circle


@dataclass(frozen=True, slots=True)
class Outline:
    points: tuple[complex, ...]  # the start, then two handles and an end for each Bézier curve
    closed: bool = True

    def sampled(self, steps: int = 8) -> list[complex]:
        """Points along the curve itself."""
        samples = [self.points[0]]
        for index in range(0, len(self.points) - 1, 3):
            a, b, c, d = self.points[index : index + 4]
            for t in (step / steps for step in range(1, steps + 1)):
                u = 1 - t
                samples.append(u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d)
        return samples

    def spaced(self, count: int) -> list[complex]:
        """count + 1 evenly spaced points, from the start to the end."""
        samples = self.sampled()
        reached = [0.0, *accumulate(abs(b - a) for a, b in pairwise(samples))]
        points, index = [], 1
        for step in range(count + 1):
            goal = reached[-1] * step / count
            while index < len(samples) - 1 and reached[index] < goal:
                index += 1
            share = (goal - reached[index - 1]) / (reached[index] - reached[index - 1] or 1)
            points.append(samples[index - 1] + (samples[index] - samples[index - 1]) * share)
        return points

    def area(self) -> float:
        """Positive if the outline runs clockwise on the stage."""
        return sum((a.conjugate() * b).imag for a, b in pairwise(self.sampled(2))) / 2

    def girth(self) -> float:
        """A circle's radius, a limb's width."""
        return 2 * abs(self.area()) / (sum(abs(b - a) for a, b in pairwise(self.sampled(2))) or 1)

    def clockwise(self) -> "Outline":
        return self if not self.closed or self.area() >= 0 else Outline(self.points[::-1])


def heading(degrees: float) -> complex:
    """Multiplying by it turns clockwise."""
    return cmath.rect(1, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def _knots(path: str) -> list[tuple[complex, bool]]:
    pairs = ((word.rstrip("!").split(","), word.endswith("!")) for word in path.split())
    return [(complex(float(x), float(y)), sharp) for (x, y), sharp in pairs]


def _through(knots: Sequence[tuple[complex, bool]], closed: bool) -> Outline:
    count = len(knots)
    places = [place for place, _ in knots]
    tangents = [
        0j
        if sharp or (not closed and index in (0, count - 1))
        else unit(unit(places[(index + 1) % count] - place) + unit(place - places[index - 1]))
        for index, (place, sharp) in enumerate(knots)
    ]
    points = [places[0]]
    for index in range(count if closed else count - 1):
        following = (index + 1) % count
        start, end = places[index], places[following]
        reach = abs(end - start) * _HANDLE
        leaving, arriving = start + tangents[index] * reach, end - tangents[following] * reach
        # A corner aims at its neighbour's handle, so that the curve bends all the way into it.
        if not tangents[index]:
            leaving = start + (arriving - start) * 0.45
        if not tangents[following]:
            arriving = end + (leaving - end) * 0.45
        points += [leaving, arriving, end]
    return Outline(tuple(points), closed)


def curve(path: str) -> Outline:
    return _through(_knots(path), closed=False)


def blob(path: str) -> Outline:
    return _through(_knots(path), closed=True)


def polygon(path: str) -> Outline:
    return _through([(place, True) for place, _ in _knots(path)], closed=True)


def twin(half: str, axis: float = 50) -> Outline:
    """A symmetrical outline from one of its halves, given top to bottom."""
    knots = _knots(half)
    mirror = [(2 * axis - place.conjugate(), sharp) for place, sharp in knots if place.real != axis]
    return _through(knots + mirror[::-1], closed=True)


def oval(x: float, y: float, rx: float, ry: float | None = None, turn: float = 0) -> Outline:
    ry = rx if ry is None else ry
    quarter = (1 + 0.5523j, 0.5523 + 1j, 1j)
    circle = [1 + 0j, *(point * 1j**side for side in range(4) for point in quarter)]
    return Outline(tuple(complex(x, y) + complex(p.real * rx, p.imag * ry) * heading(turn) for p in circle))


def box(left: float, top: float, width: float, height: float, radius: float = 1) -> Outline:
    corners = [complex(left + width * x, top + height * y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    points = [corners[0] + radius]
    for side in range(4):
        corner, along, onward = corners[(side + 1) % 4], 1j**side * radius, 1j ** (side + 1) * radius
        points += [points[-1], corner - along, corner - along]
        points += [corner - along * 0.45, corner + onward * 0.45, corner + onward]
    return Outline(tuple(points))


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.5, turn: float = 0) -> Outline:
    rays = (heading(turn - 90 + 180 * n / tips) * (waist if n % 2 else 1) for n in range(2 * tips))
    return _through([(complex(x, y) + ray * radius, True) for ray in rays], closed=True)


def tube(path: str, width: float, end_width: float | None = None) -> Outline:
    """A limb, tail or tentacle with round ends, which may taper."""
    end_width = width if end_width is None else end_width
    steps = 3 * len(path.split()) - 4
    spine = curve(path).spaced(steps)
    ways = [unit(spine[min(n + 1, steps)] - spine[max(n - 1, 0)]) for n in range(steps + 1)]
    radii = [way * (width + (end_width - width) * n / steps) / 2 for n, way in enumerate(ways)]
    left = [place - radius * 1j for place, radius in zip(spine, radii, strict=True)]
    right = [place + radius * 1j for place, radius in zip(spine, radii, strict=True)]
    tip = [spine[-1] + radii[-1] * heading(angle) for angle in (-55, 0, 55)]
    root = [spine[0] - radii[0] * heading(angle) for angle in (-55, 0, 55)]
    return _through([(place, False) for place in (*left, *tip, *right[::-1], *root)], closed=True)


def fluffy(outline: Outline, puffs: int, depth: float = 0.5) -> Outline:
    """The outline with a scalloped edge, like a cloud or wool."""
    places = outline.clockwise().spaced(puffs)
    points = [places[0]]
    for start, end in pairwise(places):
        out = (end - start) * -1j * depth
        points += [start + out, end + out, end]
    return Outline(tuple(points))


def furry(outline: Outline, tufts: int, length: float = 3) -> Outline:
    """The outline with tufts, which droop on both sides as hair does."""
    places = outline.clockwise().spaced(tufts)
    points = [places[0]]
    for number, (start, end) in enumerate(pairwise(places)):
        step = end - start
        out = unit(step) * -1j * length * (0.75, 1.1, 0.9, 1.25, 0.7)[number % 5]
        tip = (start + step * 0.95 if step.imag > 0 else start + step * 0.05) + out
        bulge, hollow = out * 0.3, out * 0.1
        first, second = (bulge, hollow) if step.imag > 0 else (hollow, bulge)
        points += [start + (tip - start) / 3 + first, start + (tip - start) * 2 / 3 + first, tip]
        points += [tip + (end - tip) / 3 + second, tip + (end - tip) * 2 / 3 + second, end]
    return Outline(tuple(points))


def spots(text: str) -> list[Outline]:
    """Circles, written "x,y,radius x,y,radius"."""
    return [oval(*map(float, word.split(","))) for word in text.split()]


def heart(x: float, y: float, size: float) -> Outline:
    shape = twin("0,-0.45! 0.5,-0.9 1,-0.3 0,1!", 0)
    return Outline(tuple(complex(x, y) + point * size for point in shape.points))
