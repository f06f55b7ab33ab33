"""Rectangles on a page, in points from its lower left corner."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.bottom, self.top)]

    def moved(self, right: float, up: float) -> "Box":
        return Box(self.left + right, self.bottom + up, self.right + right, self.top + up)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def mirrored(self, *, x: float | None = None, y: float | None = None) -> "Box":
        """Where the box lands when the paper turns about the upright line at x, or the level line at y."""
        return Box.around(
            (across if x is None else 2 * x - across, up if y is None else 2 * y - up)
            for across, up in self.corners
        )

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.bottom <= point[1] < self.top

    def clearance(self, inner: "Box") -> float:
        """How far the inner box stays from the nearest edge; negative if it sticks out."""
        return min(
            inner.left - self.left, inner.bottom - self.bottom, self.right - inner.right, self.top - inner.top
        )

    def overlap(self, other: "Box") -> "Box | None":
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        right, top = min(self.right, other.right), min(self.top, other.top)
        return Box(left, bottom, right, top) if left <= right and bottom <= top else None
