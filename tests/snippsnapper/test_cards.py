"""Reads the finished PDF as paper: what stands on each card, and what lies behind it."""

import ctypes
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import numpy
import pypdfium2
import pytest
from PIL import Image

from deckforge.builds.options import PrintOptions
from deckforge.builds.snippsnapper import POKER_SIZE, build_snippsnapper
from deckforge.printing.colours import contrast
from deckforge.printing.document import render
from deckforge.printing.read_back import Page
from deckforge.printing.read_back_geometry import Box
from deckforge.printing.setup import MM, Layout, Paper, PrintSetup
from deckforge.snippsnapper.cards import make_cards, unfit_texts
from deckforge.snippsnapper.monsters import SHIPPED_MONSTERS, Monster, read_monsters
from deckforge.themes import load_theme

MONSTERS = read_monsters(SHIPPED_MONSTERS)
DOTS = {"#BE1E10": 1, "#FFE814": 2, "#6CBE6C": 3, "#2870D8": 4, "#5C2468": 5}
SAMPLE = ("R1A", "Y6A", "G10A", "B9A", "P13B", "POWER1", "M2", "M20", "M46")
BOB = Monster("Bob", "Grr", 20, "Wave.", origin="mine.csv row 2")


@dataclass
class Side:
    page: Page
    box: Box

    @property
    def inks(self):
        return [ink for ink in self.page.inks if self.box.contains(ink.box.centre)]

    @property
    def text(self):
        return " ".join(ink.text.strip() for ink in self.inks if ink.is_text)

    def pixels(self, dpi=72):
        return numpy.asarray(self.page.picture(self.box, dpi))

    def corners(self):
        """What each corner holds, and which way up its number should be."""
        box, across, down = self.box, 14.5 * MM, 21.5 * MM
        for left in (box.left, box.right - across):
            for bottom, angle in ((box.top - down, 0), (box.bottom, 180)):
                corner = Box(left, bottom, left + across, bottom + down)
                yield [ink for ink in self.inks if corner.clearance(ink.box) > 0], angle

    def ground_under(self, ink):
        """The last filled shape that was laid under the whole of it."""
        earlier = self.inks[: self.inks.index(ink)]
        under = [each.fill for each in earlier if each.is_path and each.box.clearance(ink.box) > 0]
        return next(fill for fill in reversed(under) if fill)


def cut_out(pdf):
    """(front, back) of each card on A4 sheets of nine, turned about the long edge."""
    document, (width, height) = pypdfium2.PdfDocument(pdf), POKER_SIZE
    cards = []
    for number in range(0, len(document), 2):
        front, back = Page(document, number, ""), Page(document, number + 1, "")
        x, y = front.box.centre
        for row in (0.5, -0.5, -1.5):
            for column in (-1.5, -0.5, 0.5):
                box = Box(0, 0, width, height).moved(x + column * width, y + row * height)
                cards.append((Side(front, box), Side(back, box.mirrored(x=x))))
    return [(front, back) for front, back in cards if front.text]


def printed(theme, monsters=MONSTERS, codes=SAMPLE, size=POKER_SIZE):
    """The fronts and backs of a few cards."""
    cards = [card for card in make_cards(monsters, theme) if card.code in codes]
    document = pypdfium2.PdfDocument(render(cards, PrintSetup(size, layout=Layout.SINGLE), "")["cards.pdf"])
    pages = [Page(document, number, "") for number in range(len(document))]
    return [Side(page, page.trim) for page in pages]


def dots_in(inks):
    """Small filled circles: a start and four curves."""
    return [ink for ink in inks if ink.is_path and ink.fill and ink.segments == 13 and ink.box.width < 3 * MM]


def numbers_in(inks):
    return [ink for ink in inks if ink.text.strip().isdigit()]


def font_size(ink):
    size = ctypes.c_float()
    pypdfium2.raw.FPDFTextObj_GetFontSize(ink.handle, size)
    return size.value


def is_grey(pixels):
    return numpy.ptp(pixels, axis=2).max() == 0


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    build_snippsnapper(folder, printing=PrintOptions(paper=Paper.A4))
    return cut_out((folder / "cards.pdf").read_bytes())


@pytest.fixture(scope="module")
def playing(deck):
    return [front for front, _ in deck if len(numbers_in(front.inks)) == 5]


def test_s1_s2_each_colour_and_number_is_there_twice_with_four_corners_and_its_dots(playing):
    counted = Counter()
    for front in playing:
        seen = set()
        for inks, angle in front.corners():
            (number,) = numbers_in(inks)
            colour = front.ground_under(number)
            assert (number.angle, len(dots_in(inks))) == (angle, DOTS[colour])
            seen.add((colour, int(number.text)))
        (card,) = seen
        large = max(numbers_in(front.inks), key=lambda ink: ink.box.height)
        assert (front.ground_under(large), int(large.text)) == card
        assert large.box.height > 19 * MM
        counted[card] += 1
    assert counted == {(colour, number): 2 for colour in DOTS for number in range(1, 14)}


def test_6_and_9_alone_are_underlined_wherever_they_stand(playing):
    for front in playing:
        bars = [ink for ink in front.inks if ink.is_path and not ink.form and ink.segments == 5]
        assert len(bars) == (5 if numbers_in(front.inks)[0].text.strip() in ("6", "9") else 0)


def test_s3_s4_five_power_cards_54_monsters_and_the_right_back_behind_each(deck, playing):
    power = [front for front, _ in deck if "POWER" in front.text]
    assert (len(deck), len(playing), len(power)) == (189, 130, 5)
    assert not any(numbers_in(front.inks) for front in power)
    backs = {True: [], False: []}
    for front, back in deck:
        backs[any(front is dealt for dealt in playing + power)].append(back)
    for is_dealt, count, word in ((True, 135, "SNAPPER"), (False, 54, "MONSTER")):
        assert len(backs[is_dealt]) == count
        assert word in backs[is_dealt][0].text
        first = backs[is_dealt][0].pixels(30).astype(int)
        assert all(abs(back.pixels(30) - first).mean() < 1 for back in backs[is_dealt])


def test_s4_each_monster_lies_on_its_side_with_words_left_and_points_right(deck):
    for monster, (front, _) in zip(MONSTERS, deck[135:], strict=True):
        assert all(text in front.text for text in (monster.name, monster.line, monster.consequence))
        texts = [ink for ink in front.inks if ink.is_text]
        (points,) = numbers_in(texts)
        body = [ink for ink in texts if ink.text.strip() in f"{monster.line} {monster.consequence}"]
        assert int(points.text) == monster.points
        assert {ink.angle for ink in texts} == {90}
        assert max(ink.box.top for ink in body) < points.box.bottom
        assert min(font_size(ink) for ink in body) >= 9


@pytest.mark.parametrize("theme", ["default", "rich", "mono"])
def test_every_number_and_dot_stands_out_from_its_ground(theme):
    codes = [f"{colour}{number}A" for colour in "RYGBP" for number in (6, 13)] + ["M1"]
    for front in printed(load_theme(theme), codes=codes)[::2]:
        marks = numbers_in(front.inks) + [dot for dot in dots_in(front.inks) if not dot.form]
        marks = marks[:1] if marks[0].angle == 90 else marks
        assert min(contrast(ink.fill, front.ground_under(ink)) for ink in marks) >= 4.5


def test_a_grey_print_names_each_colour_and_tells_them_apart():
    fronts = printed(load_theme("mono"), codes=[f"{colour}7A" for colour in "RYGBP"])[::2]
    for dots, (name, front) in enumerate(
        zip(("RED", "YELLOW", "GREEN", "BLUE", "PURPLE"), fronts, strict=True), 1
    ):
        assert name in front.text
        assert [len(dots_in(inks)) for inks, _ in front.corners()] == [dots] * 4


def test_the_default_theme_inks_under_a_quarter_of_every_sheet(deck):
    for page in {side.page for card in deck for side in card}:
        darkness = 1 - numpy.asarray(page.picture(page.box, 72).convert("L")).mean() / 255
        assert 0.05 < darkness < 0.24  # which is under 0.25 on Letter too


def test_nothing_lies_within_4_mm_of_an_edge(deck):
    for side in (*(front for front, _ in deck[::2] + deck[136::2]), deck[0][1], deck[-1][1]):
        # The outermost 2 mm of a sheet's card hold the crosses to cut by.
        pixels = numpy.asarray(side.page.picture(side.box.grown(-2 * MM), 127)).copy()
        pixels[10:-10, 10:-10] = 255
        assert pixels.min() > 200, side.text


@pytest.mark.parametrize("size", [(57, 89), (70, 120), (75, 75), (89, 127)])
def test_the_cards_scale_to_other_sizes(size):
    size, theme = (size[0] * MM, size[1] * MM), load_theme()
    assert unfit_texts(MONSTERS, theme, *size) == []
    for side in printed(theme, size=size):
        pixels = side.pixels(127).copy()
        assert pixels.min() < 100
        pixels[20:-20, 20:-20] = 255
        assert pixels.min() > 200, side.text


def test_mono_has_no_colour_not_even_in_own_pictures(tmp_path):
    picture = str(tmp_path / "red.png")
    Image.new("RGB", (40, 40), "#FF0000").save(picture)
    monsters = [MONSTERS[0], replace(BOB, picture=picture), *MONSTERS[2:]]
    assert all(
        is_grey(side.pixels()) for side in printed(replace(load_theme("mono"), logo=picture), monsters)
    )

    sides = printed(replace(load_theme(), logo=picture), monsters, codes=("R1A", "M2"))
    assert [(side.pixels() == (255, 0, 0)).all(axis=2).sum() > 400 for side in sides] == [
        False,
        True,
        True,
        True,
    ]


def test_rich_colours_every_card_to_its_edge():
    assert all(side.pixels()[1, 1].min() < 230 for side in printed(load_theme("rich")))


@pytest.mark.parametrize(
    "change",
    [
        {"ink": "#003300"},
        {"back": "#AA00AA"},
        {"monster_back": "#00AA00"},
        {"power": "#00FFFF"},
        {"body_size": 11},
        {"number_size": 60},
        {"palette": load_theme().snippsnapper.palette | {"red": "#FF00FF"}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_every_theme_key_shows(change):
    theme = load_theme()
    before, after = (
        [side.pixels(30).tobytes() for side in printed(each, [BOB], ("R1A", "POWER1", "M1"))]
        for each in (theme, replace(theme, snippsnapper=replace(theme.snippsnapper, **change)))
    )
    assert before != after


@pytest.mark.parametrize(("players", "count"), [(4, 163), (5, 163), (6, 189), (12, 189), (None, 189)])
def test_s6_a_small_table_leaves_out_one_colour_and_codes_stay_the_same(players, count):
    codes = [card.code for card in make_cards(MONSTERS, load_theme(), players=players)]
    assert len(set(codes)) == len(codes) == count
    assert {"R7A", "B13B", "POWER5", "M54"} <= set(codes)
    assert ("P1A" in codes) == (count == 189)


@pytest.mark.parametrize("theme", ["default", "rich", "mono"])
def test_all_shipped_text_fits(theme):
    assert unfit_texts(MONSTERS, load_theme(theme), *POKER_SIZE) == []


@pytest.mark.parametrize("column", ["name", "line", "consequence"])
def test_text_that_cannot_fit_is_reported_and_the_advice_works(column):
    words = "Everyone must wave to all the others. " * 20
    (finding,) = unfit_texts([replace(BOB, **{column: words})], load_theme(), *POKER_SIZE)
    assert (finding.id, finding.where) == ("text-does-not-fit", f"mine.csv row 2, column {column}")
    advised = int(finding.advice.split("about ")[1].split(",")[0])
    assert unfit_texts([replace(BOB, **{column: words[:advised]})], load_theme(), *POKER_SIZE) == []


def test_a_character_without_a_font_is_reported():
    (finding,) = unfit_texts([replace(BOB, line="Grr \U00013000")], load_theme(), *POKER_SIZE)
    assert (finding.id, finding.where) == ("text-unprintable", "mine.csv row 2, column line")


def test_long_and_foreign_text_is_printed_whole():
    monster = Monster(
        "Wehikuł Кино 稻香", "<b>(Grr)</b> \\ & 100%", 999, ("Everyone waves to you. " * 10).strip()
    )
    assert unfit_texts([monster], load_theme(), *POKER_SIZE) == []
    front, _ = printed(load_theme(), [monster], ["M1"])
    for text in (monster.name, monster.line, "999", monster.consequence):
        assert text.replace(" ", "") in front.text.replace(" ", "")


def test_a_changed_picture_file_counts_as_a_changed_card(tmp_path):
    contents = set()
    for colour in ("red", "blue"):
        Image.new("RGB", (4, 4), colour).save(tmp_path / "bob.png")
        contents.add(make_cards([replace(BOB, picture=str(tmp_path / "bob.png"))], load_theme())[-1].content)
    assert len(contents) == 2


def test_cards_are_reprinted_by_code_from_a_users_own_table(deckforge):
    Path("mine.csv").write_text("name,line,points,consequence\nBob,Grr,20,Wave.\nAl,Boo,5,Sing.\n")
    build = ("build", "snippsnapper", "--monsters", "mine.csv", "--out", "deck")
    assert deckforge(*build, "--cards", "r7a,power1,m2").code == 0
    texts = [front.text for front, _ in cut_out(Path("deck/cards.pdf").read_bytes())]
    assert [word in text for word, text in zip(("RED", "POWER", "Sing."), texts, strict=True)] == [True] * 3


def test_a_bad_table_stops_the_build_with_row_and_column(deckforge):
    Path("mine.csv").write_text(f"name,line,points,consequence\nBob,Grr,20,{'Wave. ' * 200}\n")
    outcome = deckforge("build", "snippsnapper", "--monsters", "mine.csv", "--out", "deck")
    assert outcome.code == 1
    assert "mine.csv row 2, column consequence" in " ".join(outcome.err.split())
    assert not Path("deck/cards.pdf").exists()
