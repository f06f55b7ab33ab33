"""Snippsnapper's rules.pdf: the rules with a pictured battle, then the score pad."""

import math

from deckforge.printing.colours import WHITE
from deckforge.printing.rule_sheet import GREY, INK, RuleSheet, readable, rule_text
from deckforge.snippsnapper.pack import DOTS, MAX_PLAYERS, SPELL, Colour
from deckforge.themes import Theme

PAD_GAMES = 5  # the longest tournament (S13)
_EXAMPLE_HEIGHT, _PICTURE_WIDTH = 106, 322
_CARD_WIDTH, _CARD_HEIGHT = 46, 64
# The example's battle; None is a power card.
_COLOUR, _NUMBERS = Colour.BLUE, (11, 12, 13, None, 2)


def rules_pdf(lang: str, paper: tuple[float, float], theme: Theme) -> bytes:
    look = theme.snippsnapper
    sheet = RuleSheet(rule_text("snippsnapper", lang), paper, theme.fonts.body, theme.fonts.strong, look.back)
    _peeking_monster(sheet, readable(look.monster_back))
    sheet.title()
    sheet.rules(0, keep_free=_EXAMPLE_HEIGHT + 8)
    _example(sheet, INK if look.monochrome else readable(look.palette[_COLOUR]), look.power)
    sheet.next_page()
    _score_pad(sheet)
    return sheet.pdf()


def _peeking_monster(sheet: RuleSheet, colour: str) -> None:
    """It looks over the line under the title."""
    canvas = sheet.canvas
    canvas.saveState()
    canvas.translate(sheet.right - 38, sheet.top - 50)
    for side in (-1, 1):
        sheet.shape([(side * 8, 37), (side * 23, 50), (side * 19, 29)], colour)
    sheet.pen(colour, 1.6)
    head = canvas.beginPath()
    head.moveTo(-26, 0)
    head.curveTo(-30, 53, 30, 53, 26, 0)
    canvas.drawPath(head, fill=1)
    for x, radius in ((-9, 8), (10, 6)):
        sheet.pen(colour, 1.2, fill=INK)
        canvas.circle(x, 22, radius)
        canvas.circle(x - 2, 20, 2.8, stroke=0, fill=1)
    sheet.pen(colour, 1.2)
    canvas.line(-12, 9, 12, 9)
    for x in (-7, 7):
        sheet.shape([(x - 3, 9), (x + 3, 9), (x, 3)], colour)
    canvas.restoreState()


def _example(sheet: RuleSheet, colour: str, power_colour: str) -> None:
    sheet.example_frame(_EXAMPLE_HEIGHT, _PICTURE_WIDTH)
    y = sheet.bottom + _EXAMPLE_HEIGHT / 2 - 1
    names = sheet.text["example"]["names"]
    for step, (number, word, name) in enumerate(zip(_NUMBERS, SPELL, names, strict=True)):
        x = sheet.left + 37 + step * 60
        sheet.write(f"{word}!", x, y + _CARD_HEIGHT / 2 + 6, 9.5, strong=True, align="centre")
        sheet.write(name, x, y - _CARD_HEIGHT / 2 - 12, 8.5, align="centre")
        sheet.pen(colour if number else INK, 1)
        sheet.canvas.roundRect(x - _CARD_WIDTH / 2, y - _CARD_HEIGHT / 2, _CARD_WIDTH, _CARD_HEIGHT, 4)
        if number:
            _playing_card(sheet, x, y, number, colour)
        else:
            _star(sheet, x, y + 4, power_colour)
            sheet.write("POWER", x, y - 24, 8, strong=True, align="centre")
        if step:
            sheet.shape([(x - 27, y), (x - 32, y + 4), (x - 32, y - 4)], GREY)


def _playing_card(sheet: RuleSheet, x: float, y: float, number: int, colour: str) -> None:
    sheet.pen(colour, 1, fill=colour)
    sheet.canvas.circle(x, y + 4, 17, stroke=0, fill=1)
    dots = DOTS[_COLOUR]
    for dot in range(dots):
        sheet.canvas.circle(x + (dot - (dots - 1) / 2) * 6, y - 22, 1.9, stroke=0, fill=1)
    sheet.write(str(number), x, y - 3, 20, strong=True, colour=WHITE, align="centre")


def _star(sheet: RuleSheet, x: float, y: float, colour: str) -> None:
    tips = [(19 if tip % 2 == 0 else 8.5, tip * math.pi / 5) for tip in range(10)]
    sheet.shape([(x + reach * math.sin(angle), y + reach * math.cos(angle)) for reach, angle in tips], colour)


def _score_pad(sheet: RuleSheet) -> None:
    """A row for each player; for each game, its two terms above a wide box for their sum."""
    words, canvas = sheet.text["score_pad"], sheet.canvas
    sheet.heading(words["heading"])
    top = sheet.caption(words["caption"], sheet.left, sheet.y, sheet.width) - 40
    bottom = sheet.bottom + 26
    name_width, sum_width = 84, 42
    game_width = (sheet.width - name_width - 2 * sum_width) / PAD_GAMES
    games = [sheet.left + name_width + game * game_width for game in range(PAD_GAMES)]
    sums = [sheet.right - 2 * sum_width, sheet.right - sum_width]
    row_height = (top - bottom) / MAX_PLAYERS
    rows = [top - row * row_height for row in range(MAX_PLAYERS + 1)]

    sheet.write(words["player"], sheet.left + 4, top + 18, 10, strong=True)
    for number, left in enumerate(games, start=1):
        sheet.write(
            f"{words['game']} {number}", left + game_width / 2, top + 18, 10, strong=True, align="centre"
        )
        for share, part in zip((0.28, 0.78), words["parts"], strict=True):
            sheet.write(part, left + game_width * share, top + 6, 7.5, align="centre")
    for left, (first, second) in zip(sums, (words["wins"], words["total"]), strict=True):
        sheet.write(first, left + sum_width / 2, top + 18, 10, strong=True, align="centre")
        sheet.write(second, left + sum_width / 2, top + 6, 7.5, align="centre")

    canvas.beginForm("game", 0, 0, game_width, row_height)
    sheet.pen(GREY, 0.3)
    middle, divide = row_height * 0.55, game_width * 0.56
    canvas.lines([(0, middle, game_width, middle), (divide, middle, divide, row_height)])
    sheet.write("−", divide + 2, (middle + row_height) / 2 - 3, 9, colour=GREY)
    sheet.write("=", 3, middle / 2 - 3, 9, colour=GREY)
    canvas.endForm()
    for left in games:
        for y in rows[1:]:
            canvas.saveState()
            canvas.translate(left, y)
            canvas.doForm("game")
            canvas.restoreState()
    sheet.pen(sheet.accent, 0.9)
    canvas.grid([sheet.left, *games, *sums, sheet.right], rows)

    line_start = sheet.left + sheet.width / 2
    sheet.write(words["champion"], line_start - 8, sheet.bottom - 10, 13, strong=True, align="right")
    canvas.line(line_start, sheet.bottom - 12, sheet.right, sheet.bottom - 12)
