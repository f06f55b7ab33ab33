"""A picture as a list of marks, and the few strokes of the pen that all parts are made with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from deckforge.snippsnapper.art.colours import INK, SKY, dark
from deckforge.snippsnapper.art.outlines import Outline, blob, curve, heading

PEN = 1.05  # the width of an outline, on the stage

Shape = Outline | str  # text is the path of a blob


@dataclass(frozen=True, slots=True)
class Mark:
    outlines: tuple[Outline, ...]
    colour: str
    width: float = 0  # of the line; 0 fills the outlines instead


@dataclass(frozen=True, slots=True)
class Solid:
    """Outlines that melt into one inked body, shaded on its lower right."""

    outlines: tuple[Outline, ...]
    colour: str
    pen: float
    shadow: str
    shadow_depth: float


@dataclass(frozen=True, slots=True)
class Clipped:
    outlines: tuple[Outline, ...]
    marks: list["Mark | Solid | Clipped"]


class Sketch:
    def __init__(self) -> None:
        self.marks: list[Mark | Solid | Clipped] = []
        self.accent = SKY  # the card takes its tints from this
        self._origin, self._across, self._down = 0j, 1 + 0j, 1j

    def solid(self, colour: str, *shapes: Shape, pen: float = PEN, shaded: bool = True) -> None:
        outlines = self._placed(shapes)
        girth = max(outline.girth() for outline in outlines)
        depth = min(girth * 0.2, 2.8) if shaded and girth > 3.5 else 0
        self.marks.append(Solid(outlines, colour, pen, dark(colour), depth))

    def small(self, colour: str, *shapes: Shape) -> None:
        """A detail, with a finer line and no shadow."""
        self.solid(colour, *shapes, pen=0.7, shaded=False)

    def flat(self, colour: str, *shapes: Shape) -> None:
        self.marks.append(Mark(self._placed(shapes), colour))

    def line(self, *paths: Shape, width: float = PEN, colour: str = INK) -> None:
        outlines = [curve(path) if isinstance(path, str) else path for path in paths]
        self.marks.append(Mark(self._placed(tuple(outlines)), colour, width * abs(self._across) ** 0.5))

    def cord(self, colour: str, *paths: Shape, width: float = 2) -> None:
        """A coloured line with inked edges: a noodle, a stick, a thin arm."""
        self.line(*paths, width=width + 1.7)
        self.line(*paths, width=width, colour=colour)

    @contextmanager
    def inside(self, *shapes: Shape) -> Iterator[None]:
        """What is drawn in the block shows only within the shapes."""
        outer, group = self.marks, Clipped(self._placed(shapes), [])
        outer.append(group)
        self.marks = group.marks
        yield
        self.marks = outer

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        """In the block, 0,0 lies at x,y."""
        before = self._origin, self._across, self._down
        origin, twist = self._place(complex(x, y)), heading(turn) * scale
        across = self._place(-twist if flip else twist) - self._origin
        down = self._place(twist * 1j) - self._origin
        self._origin, self._across, self._down = origin, across, down
        yield
        self._origin, self._across, self._down = before

    def both_sides(self, axis: float = 50) -> Iterator[None]:
        """Runs a loop twice, the second time in mirror image."""
        yield
        with self.at(2 * axis, 0, flip=True):
            yield

    def _place(self, point: complex) -> complex:
        return self._origin + self._across * point.real + self._down * point.imag

    def _placed(self, shapes: tuple[Shape, ...]) -> tuple[Outline, ...]:
        # All run the same way round, or overlaps would be holes.
        outlines = (blob(shape) if isinstance(shape, str) else shape for shape in shapes)
        return tuple(Outline(tuple(map(self._place, o.points)), o.closed).clockwise() for o in outlines)
