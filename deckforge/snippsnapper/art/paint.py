"""Puts a sketch on a PDF canvas."""

from collections.abc import Callable, Iterable

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from deckforge.snippsnapper.art.colours import INK, channels, grey
from deckforge.snippsnapper.art.outlines import Outline
from deckforge.snippsnapper.art.sketch import Clipped, Mark, Sketch, Solid

_GRID = 20  # whole numbers on a finer stage take half the room of decimals
_BLACK_BELOW = 0.2
_LIGHT_FROM = -1 - 0.75j


def paint(canvas: Canvas, sketch: Sketch, left: float, bottom: float, size: float, *, mono: bool) -> None:
    """Draws the stage as a square of that size."""
    scale = size / 100 / _GRID
    canvas.saveState()
    canvas.transform(scale, 0, 0, -scale, left, bottom + size)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    _paint_marks(canvas, sketch.marks, _pencil if mono else str)
    canvas.restoreState()


def _pencil(colour: str) -> str:
    """Black lines on pale greys: a plain conversion makes most monsters one muddy tone."""
    level = channels(grey(colour))[0] / 255
    return "#" + f"{round(255 * level**0.55) if level > _BLACK_BELOW else 0:02X}" * 3


def _paint_marks(canvas: Canvas, marks: Iterable[Mark | Solid | Clipped], tone: Callable[[str], str]) -> None:
    for mark in marks:
        path = _path(mark.outlines)
        if isinstance(mark, Clipped):
            canvas.saveState()
            canvas.addLiteral(f"{path} W n")
            _paint_marks(canvas, mark.marks, tone)
            canvas.restoreState()
        elif isinstance(mark, Solid):
            _paint_solid(canvas, mark, path, tone)
        elif mark.width:
            _stroke(canvas, path, tone(mark.colour), mark.width)
        else:
            _fill(canvas, path, tone(mark.colour))


def _paint_solid(canvas: Canvas, solid: Solid, path: str, tone: Callable[[str], str]) -> None:
    # The fill covers the inner half of the line, and with it the seams between the outlines.
    _stroke(canvas, path, tone(INK), solid.pen * 2)
    if not solid.shadow_depth:
        _fill(canvas, path, tone(solid.colour))
        return
    _fill(canvas, path, tone(solid.shadow))
    shift = _LIGHT_FROM * solid.shadow_depth * _GRID
    canvas.saveState()
    canvas.addLiteral(f"{path} W n")
    canvas.translate(round(shift.real), round(shift.imag))
    _fill(canvas, path, tone(solid.colour))
    canvas.restoreState()


def _stroke(canvas: Canvas, path: str, colour: str, width: float) -> None:
    canvas.setStrokeColor(HexColor(colour))
    canvas.setLineWidth(round(width * _GRID))
    canvas.addLiteral(f"{path} S")


def _fill(canvas: Canvas, path: str, colour: str) -> None:
    canvas.setFillColor(HexColor(colour))
    canvas.addLiteral(f"{path} f")


def _path(outlines: Iterable[Outline]) -> str:
    # Written as PDF operators: ReportLab's path objects format every number slowly.
    words = []
    for outline in outlines:
        for index, point in enumerate(outline.points):
            words.append(f"{round(point.real * _GRID)} {round(point.imag * _GRID)}")
            if index % 3 == 0:
                words.append("c" if index else "m")
        if outline.closed:
            words.append("h")
    return " ".join(words)
