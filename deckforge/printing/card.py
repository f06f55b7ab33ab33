"""What a game hands to the printing code."""

from collections.abc import Callable
from dataclasses import dataclass

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

SAFE = 4 * mm
"""A home printer's two sides drift this far apart, so nothing that matters lies nearer the edge."""

Painter = Callable[[Canvas, float, float], None]
"""Draws one side, given its width and height in points; the origin is its lower left corner."""


@dataclass(frozen=True, slots=True)
class Face:
    paint: Painter
    ground: str | None = None  # a colour laid from edge to edge, with bleed


@dataclass(frozen=True, slots=True)
class Card:
    code: str
    front: Face
    back: Face
    content: str  # the text that decides its look: when this changes, the card needs a reprint
