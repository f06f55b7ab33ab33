import io
from itertools import combinations
from pathlib import Path

import numpy
import pypdfium2
import pytest
from PIL import Image

from deckforge.printing.document import new_canvas
from deckforge.snippsnapper.art.assembled import PARTS
from deckforge.snippsnapper.art.looks import look_problem, parts_of, sketch_of
from deckforge.snippsnapper.art.paint import paint
from deckforge.snippsnapper.art.photo import load_picture
from deckforge.snippsnapper.art.portraits import PORTRAITS
from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS, read_monsters

BORDER = 10


def drawn(sketch):
    """How dark each pixel is, from 0 to 1; the stage is 100 pixels wide, within a border."""
    pdf = io.BytesIO()
    canvas = new_canvas(pdf, (100 + 2 * BORDER,) * 2, "")
    paint(canvas, sketch, BORDER, BORDER, 100, mono=False)
    canvas.save()
    return 1 - numpy.asarray(pypdfium2.PdfDocument(pdf.getvalue())[0].render().to_pil().convert("L")) / 255


def leaves_the_stage(picture):
    edge = BORDER - 1
    return picture.sum() - picture[edge:-edge, edge:-edge].sum() > 0.01


def silhouette(picture):
    """Between the outermost dark marks of each row and of each column."""
    dark = picture > 0.28
    reach = numpy.logical_or.accumulate
    return reach(dark, 0) & reach(dark[::-1], 0)[::-1] & reach(dark, 1) & reach(dark[:, ::-1], 1)[:, ::-1]


@pytest.fixture(scope="module")
def portraits():
    return {name: drawn(sketch_of("", name)) for name in PORTRAITS}


def test_each_shipped_monster_has_its_own_portrait():
    assert sorted(monster.look for monster in read_monsters(SHIPPED_MONSTERS)) == sorted(PORTRAITS)


def test_portraits_stay_on_the_stage(portraits):
    assert [name for name, picture in portraits.items() if leaves_the_stage(picture)] == []


def test_no_portrait_is_another_in_new_colours(portraits):
    shapes = {name: silhouette(picture) for name, picture in portraits.items()}
    for one, other in combinations(shapes, 2):
        overlap = (shapes[one] & shapes[other]).sum() / (shapes[one] | shapes[other]).sum()
        assert overlap < 0.9, (one, other)


@pytest.mark.parametrize("part", PARTS)
def test_every_word_draws_something_of_its_own(part):
    pictures = [drawn(sketch_of("Bob", word)) for word in PARTS[part]]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    assert [word for word in PARTS[part] if look_problem(word)] == []


def test_any_name_gets_its_own_picture_on_the_stage():
    pictures = [drawn(sketch_of(name)) for name in ("", "稻香", "?!", *(f"Bob {n}" for n in range(80)))]
    assert not any(map(leaves_the_stage, pictures))
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    assert sketch_of("Bob").marks == sketch_of("BOB").marks


@pytest.mark.parametrize(
    ("name", "look", "expected"),
    [
        ("King Fluffy", "", {"crown", "woolly"}),
        ("Snørrmonsteret", "", {"green"}),
        ("Blå Kanin", "", {"blue", "long-ears"}),
        ("The Pink Dragon", "", {"pink", "wings"}),
        ("The Pink Dragon", "Teal, tail", {"teal", "tail", "horns"}),
    ],
)
def test_the_name_suggests_parts_and_the_look_overrules_it(name, look, expected):
    assert expected <= set(parts_of(name, look).values())


def test_a_renamed_monster_keeps_its_portrait():
    assert sketch_of("Uncle Ole", "toasty").marks == sketch_of("Toasty").marks


@pytest.mark.parametrize(
    ("look", "says"),
    [("red blue", "both choose the colour"), ("toasty red", "no other words"), ("xyzzy", "such as")],
)
def test_a_look_that_cannot_be_drawn_is_explained(look, says):
    assert says in look_problem(look)


def test_the_manual_lists_every_word():
    manual = (Path(__file__).parents[3] / "docs" / "snippsnapper.md").read_text(encoding="utf-8")
    assert [word for words in PARTS.values() for word in words if f"`{word}`" not in manual] == []


def test_a_phone_photo_is_turned_upright_and_made_small(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was held on its side
    Image.new("RGB", (2400, 1200), "red").save(tmp_path / "photo.jpg", exif=exif)
    assert load_picture(tmp_path / "photo.jpg").size == (300, 600)


@pytest.mark.parametrize(("mode", "colour"), [("I;16", 0x8000), ("L", 128), ("CMYK", (0, 0, 0, 127))])
def test_a_scan_keeps_its_tone(tmp_path, mode, colour):
    Image.new(mode, (900, 900), colour).save(tmp_path / "scan.tiff")
    assert load_picture(tmp_path / "scan.tiff").getpixel((1, 1)) == (128, 128, 128, 255)
