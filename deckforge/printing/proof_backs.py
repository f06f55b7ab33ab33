"""Whether backs that must look alike do, judged by their pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from PIL import Image, ImageChops, ImageStat

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding
from deckforge.printing.imposition import UNPRINTABLE
from deckforge.printing.read_back_geometry import Box
from deckforge.printing.read_back_sheets import Side
from deckforge.printing.setup import MM

BACK_TELLS = Kind("back-tells-front", "")

_EDGE = 1.5 * MM  # the crosses on the cut lines reach this far into a folded card
_PIXEL = 0.5 * MM  # finer differences blur away at arm's length
_SPOT, _TINT = 48, 3  # of 255: a difference that the eye sees in one spot, and over the whole back
_MOST_LOOKS = 12


@dataclass(frozen=True, slots=True)
class _Back:
    picture: Image.Image
    pixels_in_a_spot: int
    ignored: list[Box]  # in pixels, from the top
    seen: Box
    own_inks: tuple[str | None, ...]


class Backs:
    """Sorts the backs of one pile by their look. Only one picture of each look is kept."""

    def __init__(self, pile: str, rule: str) -> None:
        self._pile, self._kind = pile, replace(BACK_TELLS, rule=rule)
        self._looks: list[tuple[_Back, list[str]]] = []
        self._others: list[str] = []

    def add(
        self,
        where: str,
        side: Side,
        picture: Image.Image,
        own: Sequence[Box] = (),
        own_inks: tuple[str | None, ...] = (),
    ) -> None:
        """Within the `own` boxes backs may differ in shape, but the colours there, `own_inks`, may not."""
        spot = max(1, round(picture.width * _PIXEL / side.box.width))
        inner = side.box.grown(-_EDGE)
        printable = side.page.box.grown(-UNPRINTABLE - _PIXEL)
        seen = inner if side.page.trim else inner.overlap(printable) or inner
        ignored = [_in_pixels(box.grown(2 * _PIXEL), side, picture) for box in own]
        back = _Back(picture, spot, ignored, _in_pixels(seen, side, picture), own_inks)
        for look, members in self._looks:
            if _are_alike(back, look):
                members.append(where)
                return
        if len(self._looks) < _MOST_LOOKS:
            self._looks.append((back, [where]))
        else:
            self._others.append(where)

    def findings(self) -> Iterator[Finding]:
        groups = sorted((members for _, members in self._looks), key=len, reverse=True)
        for where in [*(where for members in groups[1:] for where in members), *self._others]:
            problem = f"This back can be told from the other {self._pile}' backs."
            yield self._kind.at(where, problem, "Build the deck again.")


def _in_pixels(box: Box, side: Side, picture: Image.Image) -> Box:
    if side.is_upside_down:
        box = box.mirrored(x=side.box.centre[0], y=side.box.centre[1])
    scale = picture.width / side.box.width
    return Box.around(((x - side.box.left) * scale, (side.box.top - y) * scale) for x, y in box.corners)


def _are_alike(one: _Back, other: _Back) -> bool:
    seen = one.seen.overlap(other.seen)
    if one.own_inks != other.own_inks or seen is None:
        return False

    def measure(difference: Image.Image) -> tuple[float, float]:
        """In the worst spot, and on average."""
        for left, top, right, bottom in (*one.ignored, *other.ignored):
            difference.paste((0, 0, 0), (round(left), round(top), round(right), round(bottom)))
        measured = ImageStat.Stat(difference.crop(seen).reduce(one.pixels_in_a_spot))
        return max(high for _, high in measured.extrema), max(measured.mean)

    spot, tint = measure(ImageChops.difference(one.picture, other.picture))
    if tint < _TINT and spot >= _SPOT:
        # PDFium snaps letters to whole pixels, so equal backs can be a pixel apart.
        spot = max(measure(_beyond_a_pixel(a.picture, b.picture))[0] for a, b in ((one, other), (other, one)))
    return spot < _SPOT and tint < _TINT


def _beyond_a_pixel(picture: Image.Image, other: Image.Image) -> Image.Image:
    """How much lighter or darker each pixel is than any of the nine around it in the other picture."""
    near = [ImageChops.offset(other, across, down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
    return ImageChops.lighter(
        ImageChops.subtract(picture, reduce(ImageChops.lighter, near)),
        ImageChops.subtract(reduce(ImageChops.darker, near), picture),
    )
