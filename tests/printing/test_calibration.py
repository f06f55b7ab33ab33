"""A printer that drifts is simulated, the sheet is read as a person would, and the next deck must line up."""

from pathlib import Path

import pypdfium2
import pytest

from deckforge.builds.record import read_record
from deckforge.printer import local_paper
from deckforge.printing.imposition import impose
from tests.printed_deck import MM, songs, write_playlist


def through_the_paper(x, y, layout, width, height):
    return (x, height - y) if layout == "short-edge" else (width - x, y)


def reading(page, line_at, axis):
    """The number beside the short tick that the back's line runs along."""
    boxes = [each.get_bounds() for each in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
    ticks = [box for box in boxes if box[1] > 45 * MM and box[3 - axis] - box[1 - axis] > 3 * MM]
    tick = min(ticks, key=lambda box: abs((box[axis] + box[axis + 2]) / 2 - line_at))
    middle = (tick[1 - axis] + tick[3 - axis]) / 2
    area = [0, 0, 0, 0]
    area[axis], area[axis + 2] = line_at - 9 * MM, line_at + 9 * MM
    area[1 - axis], area[3 - axis] = middle - (1.5 + axis) * MM, middle + (1.5 + axis) * MM
    return page.get_textpage().get_text_bounded(*area).strip()


@pytest.mark.parametrize("layout", ["long-edge", "short-edge", "manual"])
@pytest.mark.parametrize("drift", [(1.5, -3), (-4, 2.5)])
def test_typing_what_the_sheet_shows_cancels_the_drift(deckforge, layout, drift):
    assert deckforge("calibrate", "--layout", layout).code == 0
    front, back = pypdfium2.PdfDocument(Path("output/calibration.pdf").read_bytes())
    size = front.get_size()
    upright, level = (
        each.get_bounds() for each in back.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    )
    cross = ((upright[0] + upright[2]) / 2 + drift[0] * MM, (level[1] + level[3]) / 2 + drift[1] * MM)
    x, y = through_the_paper(*cross, layout, *size)
    typed = f"{reading(front, x, 0)},{reading(front, y, 1)}"
    assert deckforge("calibrate", "--layout", layout, "--back-offset", typed).code == 0

    deckforge("build", "hitster", "--playlist", write_playlist(songs(1)), "--out", "deck", "--layout", layout)
    (answer,), (qr,) = (page.places for page in impose(1, read_record(Path("deck")).setup).pages)
    half = 32.5 * MM
    printed = through_the_paper(qr.x + half + drift[0] * MM, qr.y + half + drift[1] * MM, layout, *size)
    assert printed == pytest.approx((answer.x + half, answer.y + half), abs=0.01)


def test_an_offset_given_to_a_build_is_remembered_for_its_layout(deckforge):
    def offset(*flags):
        deckforge("build", "hitster", "--playlist", write_playlist(songs(1)), "--out", "deck", *flags)
        return read_record(Path("deck")).back_offset_mm

    assert offset("--back-offset", "-1,2") == offset() == (-1, 2)
    assert offset("--layout", "short-edge") == offset("--back-offset", "0,0") == offset() == (0, 0)


@pytest.mark.parametrize(
    ("name", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr_CA", "letter"),
        ("English_United States.1252", "letter"),
        ("nb_NO", "a4"),
        ("C", "a4"),
    ],
)
def test_the_paper_follows_the_locale(monkeypatch, name, paper):
    monkeypatch.setenv("LC_PAPER", name)
    assert local_paper() == paper
