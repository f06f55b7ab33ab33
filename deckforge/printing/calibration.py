"""One double-sided sheet that shows a printer's scale and the drift between its two sides."""

import io

from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.document import new_canvas
from deckforge.printing.setup import MM, Layout, Paper
from deckforge.printing.text import TextStyle, draw_line, fit_text

_STEP = 0.5  # mm between two readings
_PITCH = 6 * MM  # between two ticks, along the back's line
_TICK = 4.5 * MM
_MARGIN = 20 * MM
_CLEAR_OF_CROSSING = 11 * MM


def calibration_pdf(paper: Paper, layout: Layout, largest_offset: int) -> bytes:
    """The back has a cross. The front has ticks, each labelled with the offset that would put it right."""
    buffer = io.BytesIO()
    canvas = new_canvas(buffer, paper.size, "deckforge calibration", layout)
    width, height = paper.size
    _instructions(canvas, width, height, layout)
    _ruler(canvas, width)
    # Seen through the paper the back is mirrored one way, and a correction opposes the drift.
    sign = -1 if layout is Layout.SHORT_EDGE else 1
    steps = round(largest_offset / _STEP)
    label = TextStyle("regular", 8)
    canvas.setLineWidth(0.6)
    for step in range(-steps, steps + 1):
        reading = step * _STEP
        along = step * _PITCH + (_CLEAR_OF_CROSSING if step >= 0 else _PITCH - _CLEAR_OF_CROSSING)
        x, y = width / 2 + sign * reading * MM, height / 2 + along * 0.8
        canvas.line(x, y - _TICK / 2, x, y + _TICK / 2)
        draw_line(canvas, f"{reading:g}", label, x + (4.5 if sign * step >= 0 else -4.5) * MM, y - MM)
        x, y = width / 2 + along, height / 2 - sign * reading * MM
        canvas.line(x - _TICK / 2, y, x + _TICK / 2, y)
        draw_line(canvas, f"{reading:g}", label, x, y + (-4.5 if sign * step >= 0 else 2.5) * MM)
    reach = steps * _PITCH + _CLEAR_OF_CROSSING + _TICK
    draw_line(canvas, "Y", TextStyle("bold", 16), width / 2 - reach - 3 * MM, height / 2 + sign * 6 * MM - 5)
    draw_line(
        canvas, "X", TextStyle("bold", 16), width / 2 - sign * 6 * MM, height / 2 - reach * 0.8 - 4 * MM
    )
    canvas.showPage()
    canvas.setLineWidth(0.9)
    canvas.line(width / 2, height / 2 - reach, width / 2, height / 2 + reach)
    canvas.line(width / 2 - reach, height / 2, width / 2 + reach, height / 2)
    draw_line(canvas, "This is the back. Read the other side.", TextStyle("regular", 9), width / 2, 12 * MM)
    canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def _instructions(canvas: Canvas, width: float, height: float, layout: Layout) -> None:
    draw_line(canvas, "Line up your printer", TextStyle("black", 20, align="left"), _MARGIN, height - 22 * MM)
    flag = "" if layout is Layout.LONG_EDGE else f" --layout {layout}"
    top = height - 27 * MM
    for step in (
        "1. Measure the ruler below. If it is not 100 mm, print again at 100% (actual size).",
        "2. Hold the sheet against a light, this side towards you. A cross on the back shows through.",
        "3. Its upright line runs along one tick of the X scale, its level line along one of the Y scale.",
        f"4. Type those two numbers, X first: deckforge calibrate{flag} --back-offset 1.5,-2",
    ):
        block = fit_text(step, TextStyle("regular", 10, align="left"), width - 2 * _MARGIN, 24)
        block.draw(canvas, _MARGIN, top)
        top -= block.height + 4


def _ruler(canvas: Canvas, width: float) -> None:
    left, bottom = width / 2 - 50 * MM, 28 * MM
    canvas.setLineWidth(0.4)
    canvas.line(left, bottom, left + 100 * MM, bottom)
    for millimetre in range(101):
        x = left + millimetre * MM
        canvas.line(
            x, bottom, x, bottom + (5 if millimetre % 10 == 0 else 3.5 if millimetre % 5 == 0 else 2) * MM
        )
        if millimetre % 10 == 0:
            draw_line(canvas, str(millimetre), TextStyle("regular", 8), x, bottom + 6.5 * MM)
