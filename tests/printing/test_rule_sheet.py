"""Both games' rules.pdf, read back."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy
import pypdfium2
import pytest
from reportlab.lib.pagesizes import A4, LETTER

from deckforge.errors import DeckforgeError
from deckforge.hitster import rule_sheet as hitster
from deckforge.hitster.rules import STARTING_TOKENS, Level
from deckforge.printing.rule_sheet import RuleSheet, rule_text
from deckforge.printing.setup import MM
from deckforge.snippsnapper import rule_sheet as snippsnapper
from deckforge.snippsnapper.pack import SPELL
from deckforge.themes import load_theme

GAMES = {"hitster": hitster, "snippsnapper": snippsnapper}
RULES = {"hitster": ("H", 17, 13), "snippsnapper": ("S", 18, 14)}  # letter, last rule, first house ruling
each_text = pytest.mark.parametrize(
    ("game", "lang"), [(game, lang) for game in GAMES for lang in ("en", "nb")]
)


@cache
def pdf_bytes(game, lang, paper=A4, theme="default"):
    return GAMES[game].rules_pdf(lang, paper, load_theme(theme))


def pages(*arguments):
    return list(pypdfium2.PdfDocument(pdf_bytes(*arguments)))


def paragraphs(game, lang):
    sections = [section for page in rule_text(game, lang)["pages"] for section in page["sections"]]
    return [paragraph for section in sections for paragraph in section["paragraphs"]]


def texts_in(value):
    if isinstance(value, dict):
        return texts_in([each for key, each in value.items() if key not in ("rules", "house")])
    return [text for each in value for text in texts_in(each)] if isinstance(value, list) else [value]


def squeezed(text):
    return re.sub(r"\s", "", text)


@each_text
def test_every_rule_is_stated_and_only_house_rulings_are_marked(game, lang, monkeypatch):
    letter, last, first_house = RULES[game]
    stated = {(rule, each.get("house", False)) for each in paragraphs(game, lang) for rule in each["rules"]}
    assert stated == {(f"{letter}{number}", number >= first_house) for number in range(1, last + 1)}

    marks = []
    monkeypatch.setattr(RuleSheet, "_house", lambda *place: marks.append(place))
    GAMES[game].rules_pdf(lang, A4, load_theme())
    footnotes = len(rule_text(game, lang)["pages"])
    assert len(marks) == sum("house" in each for each in paragraphs(game, lang)) + footnotes


@pytest.mark.parametrize("game", GAMES)
def test_both_languages_give_the_same_numbers_for_each_rule(game):
    def numbers(lang):
        return {
            (each["rules"][0], number)
            for each in paragraphs(game, lang)
            for number in re.findall(r"\d+", each.get("lead", "") + each["text"])
        }

    assert numbers("nb") == numbers("en")


@each_text
def test_every_word_of_the_template_is_printed(game, lang):
    printed = squeezed("".join(page.get_textpage().get_text_range() for page in pages(game, lang)))
    assert [text for text in texts_in(rule_text(game, lang)) if squeezed(text) not in printed] == []
    if game == "snippsnapper":
        assert all(f"{word}!" in printed for word in SPELL)


@each_text
@pytest.mark.parametrize("paper", [A4, LETTER], ids=["a4", "letter"])
@pytest.mark.parametrize("theme", ["default", "rich"])
def test_two_pages_of_legible_text_that_never_overlaps(game, lang, paper, theme):
    sheet = pages(game, lang, paper, theme)
    assert [page.get_size() for page in sheet] == [pytest.approx(paper)] * 2
    for page in sheet:
        objects = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], max_depth=1))
        sizes = sorted(each.get_font_size() for each in objects)
        assert sizes[0] >= 7
        assert page is sheet[1] or sizes[len(sizes) // 2] >= 10
        boxes = [each.get_bounds() for each in objects]
        for left, bottom, right, top in boxes:
            assert min(left, bottom, paper[0] - right, paper[1] - top) >= 12 * MM
        for one, other in combinations(boxes, 2):
            assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


@each_text
def test_small_repeatable_and_with_its_own_fonts(game, lang):
    content = pdf_bytes(game, lang)
    assert len(content) < 50_000
    assert content == GAMES[game].rules_pdf(lang, A4, load_theme())
    assert content.count(b"/BaseFont") == content.count(b"/FontFile2") == 2


@pytest.mark.parametrize("game", GAMES)
def test_light_on_ink_and_grey_in_the_mono_theme(game):
    for page in pages(game, "nb"):
        assert 1 - page.render(grayscale=True).to_numpy().mean() / 255 < 0.1
    for page in pages(game, "nb", A4, "mono"):
        assert numpy.ptp(page.render().to_numpy()[..., :3], axis=2).max() == 0


def test_a_theme_s_pale_colour_is_not_used_for_text():
    theme = load_theme()
    pale = replace(theme, hitster=replace(theme.hitster, wave_colours=["#FFFFFF"]))
    title = pypdfium2.PdfDocument(hitster.rules_pdf("en", A4, pale))[0].render(grayscale=True).to_numpy()
    assert title[40:64, 40:140].min() == 0


@pytest.mark.parametrize(("game", "forms"), [("hitster", 54), ("snippsnapper", 12 * 5)])
def test_tokens_for_ten_players_and_score_boxes_for_twelve(game, forms):
    assert len(list(pages(game, "en")[1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM]))) == forms


@pytest.mark.parametrize("lang", ["en", "nb"])
def test_the_levels_table_agrees_with_the_game(lang):
    assert rule_text("hitster", lang)["levels"]["rows"][1][1:] == [
        str(STARTING_TOKENS[level]) for level in Level
    ]


def test_an_unknown_language_is_named():
    with pytest.raises(DeckforgeError, match="--lang en or nb"):
        hitster.rules_pdf("sv", A4, load_theme())
