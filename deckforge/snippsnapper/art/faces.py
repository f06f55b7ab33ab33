"""Eyes, brows, cheeks and mouths."""

from deckforge.snippsnapper.art.colours import BERRY, INK, THROAT, TONGUE, WHITE, dark, mix
from deckforge.snippsnapper.art.outlines import blob, box, oval
from deckforge.snippsnapper.art.sketch import Sketch


def eye(
    s: Sketch,
    x: float,
    y: float,
    r: float,
    gaze: complex = 0j,
    *,
    lid: str = "",
    droop: float = 0.42,
    slant: float = 0,
    iris: str = "",
    pupil: float = 0.56,
    lashes: int = 0,
) -> None:
    """`gaze` is where it looks, at most 1 long. `lid` is a colour. `lashes` is the outer side, -1 or 1."""
    ball = oval(x, y, r, r * 1.1)
    for angle in (35, 58, 81) if lashes else ():
        with s.at(x, y, turn=angle * lashes):
            s.line(f"0,{-r} {lashes * 0.5},{-r * 1.1 - 2.4}", width=0.9)
    s.solid(WHITE, ball, pen=0.85, shaded=False)
    centre = complex(x, y) + gaze * r * (1 - pupil)
    size = r * pupil
    if iris:
        s.flat(iris, oval(centre.real, centre.imag, size))
        size *= 0.64
    s.flat(INK, oval(centre.real, centre.imag, size, size * 1.06))
    s.flat(WHITE, oval(centre.real - size * 0.36, centre.imag - size * 0.38, size * 0.36))
    if lid:
        edge = r * 2.2 * droop - r * 1.1
        with s.inside(ball), s.at(x, y, turn=slant):
            s.solid(dark(lid, 0.1), box(-2 * r, edge - 2 * r, 4 * r, 2 * r, 0), pen=0.85, shaded=False)


def eyes(
    s: Sketch,
    x: float,
    y: float,
    r: float,
    apart: float,
    gaze: complex = 0j,
    *,
    lid: str = "",
    droop: float = 0.42,
    slant: float = 0,
    pupil: float = 0.56,
    lashes: bool = False,
) -> None:
    """A pair, each `apart` from x. Lids with a positive slant scheme; with a negative one they worry."""
    for side in (-1, 1):
        inward = gaze - side * 0.18
        eye(s, x + side * apart, y, r, inward, lid=lid, droop=droop, slant=-side * slant, pupil=pupil,
            lashes=side * lashes)  # fmt: skip


def beads(s: Sketch, x: float, y: float, r: float, apart: float) -> None:
    """Two dark, shiny eyes."""
    for centre in (x - apart, x + apart):
        s.flat(INK, oval(centre, y, r, r * 1.2))
        s.flat(
            WHITE,
            oval(centre - r * 0.3, y - r * 0.45, r * 0.4),
            oval(centre + r * 0.4, y + r * 0.45, r * 0.18),
        )


def shut_eyes(s: Sketch, x: float, y: float, r: float, apart: float, *, happy: bool = False) -> None:
    bend = -r * 0.8 if happy else r * 0.65
    s.line(*(f"{c - r},{y} {c},{y + bend} {c + r},{y}" for c in (x - apart, x + apart)), width=1.3)


def brows(s: Sketch, x: float, y: float, apart: float, slant: float = 0, width: float = 1.4) -> None:
    for side in (-1, 1):
        with s.at(x + side * apart, y, turn=-side * slant):
            s.line("-3,0.4 0,-0.5 3,0.4", width=width)


def cheeks(s: Sketch, x: float, y: float, apart: float, skin: str, r: float = 3.4) -> None:
    s.flat(
        mix(mix(skin, "#FF9C9C", 0.7), BERRY, 0.3), *(oval(c, y, r, r * 0.68) for c in (x - apart, x + apart))
    )


def smile(
    s: Sketch, x: float, y: float, half: float, teeth: str = "", bend: float = 0.4, turn: float = 0
) -> None:
    """A shut mouth, `half` wide each way. Teeth: "fangs", "fang", "buck" or "tusks"."""
    dip = half * bend
    size = min(1.2 + half * 0.1, 2.6)
    with s.at(x, y, turn=turn):
        level = dip * 0.72
        places = {"fangs": (-0.55, 0.55), "fang": (0.55,), "tusks": (-0.55, 0.55)}.get(teeth, ())
        reach = size * (-2.4 if teeth == "tusks" else 2.1)
        for place in places:
            c, rise = place * half, size * bend * place * 2
            s.small(WHITE, f"{c - size},{level + rise}! {c + size},{level - rise}! {c},{level + reach}!")
        if teeth == "buck":
            s.small(WHITE, box(-size * 1.4, dip, size * 2.8, size * 1.9, 0.6))
            s.line(f"0,{dip} 0,{dip + size * 1.9}", width=0.6)
        s.line(f"{-half},0 {-half * 0.55},{level} 0,{dip} {half * 0.55},{level} {half},0", width=1.2)


def grin(s: Sketch, x: float, y: float, half: float, depth: float, teeth: str = "", turn: float = 0) -> None:
    """An open, laughing mouth that hangs from y. Teeth: "fangs", "buck", "gap", "row" or "sharp"."""
    w, d = half, depth
    shape = blob(
        f"0,{d * 0.1} {w * 0.8},{-d * 0.04} {w},{d * 0.14} {w * 0.66},{d * 0.76} 0,{d} "
        f"{-w * 0.66},{d * 0.76} {-w},{d * 0.14} {-w * 0.8},{-d * 0.04}"
    )
    with s.at(x, y, turn=turn):
        s.solid(THROAT, shape, pen=0.95, shaded=False)
        with s.inside(shape):
            s.flat(TONGUE, oval(w * 0.1, d * 1.02, w * 0.58, d * 0.42))
            _teeth(s, teeth, w, d * 0.1, min(d * 0.36, w * 0.42))


def gasp(s: Sketch, x: float, y: float, rx: float, ry: float, teeth: str = "") -> None:
    """A round mouth, for singing, snoring and roaring."""
    shape = oval(0, 0, rx, ry)
    with s.at(x, y):
        s.solid(THROAT, shape, pen=0.95, shaded=False)
        with s.inside(shape):
            s.flat(TONGUE, oval(0, ry, rx * 0.8, ry * 0.62))
            _teeth(s, teeth, rx * 0.85, -ry * 0.85, ry * 0.52)


def _teeth(s: Sketch, kind: str, half: float, gum: float, length: float) -> None:
    pointed = {"fangs": (-0.52, 0.52), "sharp": (-0.76, -0.38, 0, 0.38, 0.76)}.get(kind, ())
    square = {"buck": (-0.17, 0.17), "gap": (-0.4, 0.25), "row": (-0.85, -0.51, -0.17, 0.17, 0.51, 0.85)}
    for place in pointed:
        c, w = place * half, half * 0.27
        s.flat(
            WHITE, f"{c - w},{gum - length * 0.6}! {c + w},{gum - length * 0.6}! {c},{gum + length * 1.15}!"
        )
    for place in square.get(kind, ()):
        tooth = box((place - 0.155) * half, gum - length, half * 0.31, length * 1.9, min(half * 0.09, length))
        s.solid(WHITE, tooth, pen=0.3, shaded=False)
