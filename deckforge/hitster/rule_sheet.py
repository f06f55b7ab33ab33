"""Hitster's rules.pdf: the rules with a pictured turn, then levels, co-op and tokens."""

from deckforge.printing.rule_sheet import GREY, INK, RuleSheet, rule_text
from deckforge.printing.setup import MM
from deckforge.themes import Theme

TOKEN_COLUMNS, TOKEN_ROWS = 9, 6  # five each for ten players, and spares
_EXAMPLE_HEIGHT, _PICTURE_WIDTH = 116, 348
_CARD = 44
_ROW_HEIGHT = 23
# The example's timeline. The guess lies in the first gap and the token in the second.
_TIMELINE, _ANSWER = (1975, 1991, 2008), 1997


def rules_pdf(lang: str, paper: tuple[float, float], theme: Theme) -> bytes:
    waves = theme.hitster.wave_colours
    accent = waves[len(waves) // 2]
    sheet = RuleSheet(rule_text("hitster", lang), paper, theme.fonts.body, theme.fonts.strong, accent)
    _sound_bars(sheet, waves)
    sheet.title()
    sheet.rules(0, keep_free=_EXAMPLE_HEIGHT + 10)
    _example(sheet)
    sheet.next_page()
    token_side = sheet.width / TOKEN_COLUMNS
    _levels(sheet)
    sheet.rules(1, keep_free=TOKEN_ROWS * token_side + 25 * MM)
    _tokens(sheet, token_side)
    return sheet.pdf()


def _sound_bars(sheet: RuleSheet, colours: list[str]) -> None:
    sheet.canvas.setLineCap(1)
    for index, reach in enumerate((2, 6, 11, 5, 15, 9, 17, 7, 12, 4, 8, 2)):
        x = sheet.right - 2 - index * 7.5
        sheet.pen(colours[index % len(colours)], 3.5)
        sheet.canvas.line(x, sheet.top - 21 - reach, x, sheet.top - 21 + reach)
    sheet.canvas.setLineCap(0)


def _example(sheet: RuleSheet) -> None:
    words, canvas = sheet.text["example"], sheet.canvas
    sheet.example_frame(_EXAMPLE_HEIGHT, _PICTURE_WIDTH)
    y = sheet.bottom + 58
    first, guess, second, token, third = (sheet.left + 34 + step * 51 for step in range(5))
    answer = third + 68
    for x, year in zip((first, second, third), _TIMELINE, strict=True):
        _card(sheet, x, y, INK, year)
    _card(sheet, guess, y, INK)
    _token(sheet, token, y, 14)
    _card(sheet, answer, y, sheet.accent, _ANSWER)
    for x, key in ((guess, "chosen"), (token, "challenged"), (answer, "turned")):
        sheet.write(words[key], x, y + _CARD / 2 + 8, 8.5, strong=True, align="centre")

    start, end, axis = first - _CARD / 2, third + _CARD / 2, y - _CARD / 2 - 10
    sheet.pen(GREY, 0.8)
    canvas.line(start, axis, end - 5, axis)
    sheet.shape([(end, axis), (end - 7, axis + 3), (end - 7, axis - 3)], GREY)
    sheet.write(words["older"], start, axis - 12, 8.5)
    sheet.write(words["newer"], end, axis - 12, 8.5, align="right")


def _card(sheet: RuleSheet, x: float, y: float, colour: str, year: int | None = None) -> None:
    """Without a year it lies code up."""
    canvas = sheet.canvas
    sheet.pen(colour, 0.9, fill=colour)
    canvas.roundRect(x - _CARD / 2, y - _CARD / 2, _CARD, _CARD, 3)
    if year:
        sheet.write(str(year), x, y - 5, 14, strong=True, colour=colour, align="centre")
        sheet.pen(GREY, 1.2)
        canvas.lines([(x - 11, y + 13, x + 11, y + 13), (x - 14, y - 13, x + 14, y - 13)])
        return
    # A sketch that no camera takes for a real code.
    for across, up in ((-14, 4), (4, 4), (-14, -14)):
        canvas.rect(x + across, y + up, 10, 10)
        canvas.rect(x + across + 3, y + up + 3, 4, 4, stroke=0, fill=1)
    sheet.write("?", x + 9, y - 14, 16, strong=True, colour=sheet.accent, align="centre")


def _token(sheet: RuleSheet, x: float, y: float, radius: float) -> None:
    """A ring around a pair of quavers."""
    canvas = sheet.canvas
    canvas.saveState()
    canvas.transform(radius / 10, 0, 0, radius / 10, x, y)
    sheet.pen(sheet.accent, 0.7, fill=sheet.accent)
    canvas.circle(0, 0, 10)
    canvas.circle(-3.4, -3.4, 1.9, stroke=0, fill=1)
    canvas.circle(2.2, -2.2, 1.9, stroke=0, fill=1)
    canvas.lines([(-1.85, -3.4, -1.85, 4), (3.75, -2.2, 3.75, 5)])
    sheet.shape([(-2.2, 4.5), (4.1, 5.8), (4.1, 3.8), (-2.2, 2.5)], sheet.accent)
    canvas.restoreState()


def _levels(sheet: RuleSheet) -> None:
    levels = sheet.text["levels"]
    lefts = [sheet.left + sheet.width * share for share in (0, 0.34, 0.52, 0.74)]
    for number, row in enumerate(levels["rows"]):
        for column, (left, cell) in enumerate(zip(lefts, row, strict=True)):
            if number:
                sheet.write(cell, left, sheet.y - 15, 11, strong=not column)
            else:
                sheet.write(cell, left, sheet.y - 15, 15, strong=True, colour=sheet.accent)
        sheet.y -= _ROW_HEIGHT
        sheet.pen(GREY if number else sheet.accent, 0.4 if number else 1.2)
        sheet.canvas.line(sheet.left, sheet.y, sheet.right, sheet.y)
    sheet.y -= 18


def _tokens(sheet: RuleSheet, side: float) -> None:
    words, canvas = sheet.text["tokens"], sheet.canvas
    bottom = sheet.bottom + 6 * MM
    sheet.y = bottom + TOKEN_ROWS * side + 44
    sheet.heading(words["heading"])
    sheet.caption(words["caption"], sheet.left, sheet.y, sheet.width)
    canvas.beginForm("token", 0, 0, side, side)
    _token(sheet, side / 2, side / 2, side * 0.38)
    canvas.endForm()
    xs = [sheet.left + column * side for column in range(TOKEN_COLUMNS + 1)]
    ys = [bottom + row * side for row in range(TOKEN_ROWS + 1)]
    for x in xs[:-1]:
        for y in ys[:-1]:
            canvas.saveState()
            canvas.translate(x, y)
            canvas.doForm("token")
            canvas.restoreState()
    sheet.pen(GREY, 0.4)
    canvas.setDash(3, 2)
    canvas.grid(xs, ys)
