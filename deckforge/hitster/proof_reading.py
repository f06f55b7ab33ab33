"""What a cut Hitster card says, read by where its text stands."""

from dataclasses import dataclass

from deckforge.printing.read_back import Ink
from deckforge.printing.read_back_geometry import Point
from deckforge.printing.read_back_sheets import Side
from deckforge.printing.read_back_text import joined

_FEWEST_QR_SEGMENTS = 200
_SAME_LINE = 3  # points; accents sit off the baseline
_LOOK_DPI, _LEAST_RANGE = 36, 16  # of 255, between the darkest and the lightest spot


@dataclass(frozen=True, slots=True)
class Answer:
    code: str
    artist: str
    title: str
    year: str
    deck: str
    is_hidden: bool  # the year is in the file, but cannot be seen


def read_answer(side: Side) -> Answer | None:
    """The year is in the middle, the artist above it, the title below, and the small print last."""
    texts = side.texts
    years = [ink for ink in texts if ink.text.strip().isdecimal()]
    if not years:
        return None
    year = min(years, key=lambda ink: abs(ink.box.centre[1] - side.box.centre[1]))
    lowest = min(ink.origin[1] for ink in texts)
    small_print = [ink for ink in texts if ink.origin[1] < lowest + _SAME_LINE]
    code = max(small_print, key=lambda ink: ink.box.right)
    names = [ink for ink in texts if ink is not year and ink not in small_print]
    seen = side.page.picture(year.box.overlap(side.box) or side.box, _LOOK_DPI).convert("L").tobytes()
    return Answer(
        code=code.text.strip(),
        artist=joined(ink for ink in names if ink.origin[1] > year.origin[1]),
        title=joined(ink for ink in names if ink.origin[1] <= year.origin[1]),
        year=year.text.strip(),
        deck=joined(ink for ink in small_print if ink is not code),
        is_hidden=max(seen) - min(seen) < _LEAST_RANGE,
    )


def qr_path(side: Side) -> Ink | None:
    paths = (ink for ink in side.inks if ink.is_path and ink.box.width > side.box.width / 5)
    return next((ink for ink in paths if ink.segments >= _FEWEST_QR_SEGMENTS), None)


def middle_of_back(side: Side) -> Point | None:
    return path.box.centre if (path := qr_path(side)) else None
