"""What a cut Snippsnapper card shows."""

import re
from dataclasses import dataclass

from deckforge.printing.read_back import Ink
from deckforge.printing.read_back_geometry import Point
from deckforge.printing.read_back_sheets import Side
from deckforge.printing.read_back_text import joined
from deckforge.snippsnapper.pack import POWER, Colour, PlayingCard

_SIDEWAYS = 90  # a monster card is read with the upright card's top to the right
_MONSTER_CODE = re.compile(r"M\d+")
_CORNER = 0.2  # of the card's width and height, from its middle
_ROUND = 0.05  # how far a dot's height may be from its width


@dataclass(frozen=True, slots=True)
class Corner:
    number: int
    dots: int
    colour: str | None  # of the tab that holds both


@dataclass(frozen=True, slots=True)
class HandCard:
    card: PlayingCard
    corners: list[Corner]  # those that show a number


@dataclass(frozen=True, slots=True)
class MonsterCard:
    code: str
    points: str
    name_and_line: str
    consequence: str
    has_points_on_the_right: bool


def read_front(side: Side) -> HandCard | MonsterCard | None:
    texts = side.texts
    if sideways := [ink for ink in texts if ink.angle == _SIDEWAYS]:
        return _monster(side, sideways)
    words = joined(texts).lower().split()
    if "power" in words:
        return HandCard(POWER, [])
    colour = next((colour for colour in Colour if colour in words), None)
    numbers = [ink for ink in texts if ink.text.strip().isdecimal()]
    if colour is None or not numbers:
        return None
    largest = max(numbers, key=lambda ink: ink.box.height)
    (x, y), box = side.box.centre, side.box
    corners = {
        (across > x, up > y): _corner(side, ink)
        for ink in numbers
        for across, up in [ink.box.centre]
        if abs(across - x) > _CORNER * box.width and abs(up - y) > _CORNER * box.height
    }
    return HandCard(PlayingCard(colour, int(largest.text)), list(corners.values()))


def is_monster_back(side: Side) -> bool:
    return "MONSTER" in joined(side.texts).split()


def middle_of_back(side: Side) -> Point | None:
    """A back's picture is not symmetrical, but it is one drawing with its origin in the card's corner."""
    drawing = next((ink.form for ink in side.texts if ink.form), None)
    return drawing.matrix.on_point(side.box.width / 2, side.box.height / 2) if drawing else None


def _corner(side: Side, number: Ink) -> Corner:
    at = side.inks.index(number)
    below = (ink for ink in reversed(side.inks[:at]) if ink.is_path and ink.box.clearance(number.box) >= 0)
    if (tab := next(below, None)) is None:
        return Corner(int(number.text), 0, None)
    on_tab = [ink for ink in side.inks[at:] if ink.is_path and tab.box.clearance(ink.box) >= 0]
    dots = [ink for ink in on_tab if abs(ink.box.width - ink.box.height) <= _ROUND * ink.box.width]
    return Corner(int(number.text), sum(dot.fill not in (None, tab.fill) for dot in dots), tab.fill)


def _monster(side: Side, texts: list[Ink]) -> MonsterCard | None:
    """The code ends the consequence's heading, so it parts the name and line from the consequence."""
    codes = [ink for ink in texts if _MONSTER_CODE.fullmatch(ink.text.strip())]
    numbers = [ink for ink in texts if ink.text.strip().isdecimal()]
    if not codes:
        return None
    code = min(codes, key=lambda ink: ink.box.width)
    points = max(numbers, key=lambda ink: ink.box.centre[1], default=None)
    words = [ink for ink in texts if ink is not points and not _is_caption(ink, points)]
    heading = code.origin[0]
    return MonsterCard(
        code=code.text.strip(),
        points=points.text.strip() if points else "",
        name_and_line=joined(ink for ink in words if ink.origin[0] < heading - 1),
        consequence=joined(ink for ink in words if ink.origin[0] > heading + 1),
        has_points_on_the_right=bool(
            points and points.box.bottom > max(side.box.centre[1], *(ink.origin[1] for ink in words))
        ),
    )


def _is_caption(ink: Ink, points: Ink | None) -> bool:
    """The word under the points."""
    return ink.text.strip() == "points" and (
        points is None or abs(ink.box.centre[1] - points.box.centre[1]) < 3
    )
