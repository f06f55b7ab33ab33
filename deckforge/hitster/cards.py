"""The two sides of a song card."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.card import SAFE, Card, Face
from deckforge.printing.colours import rgb
from deckforge.printing.qr import draw_qr
from deckforge.printing.setup import MM
from deckforge.printing.shared_art import draw_logo, draw_shared
from deckforge.printing.text import SMALLEST_SIZE, TextStyle, draw_line, fit_text, text_width
from deckforge.songs.song import Song
from deckforge.themes import Theme

CARD_SIZE = (65 * MM, 65 * MM)
SMALLEST_SIDE = 50 * MM  # any smaller, and a streaming link's QR code is too fine
_EDGE = SAFE + 0.4 * MM
_BAND = 4.2 * MM  # one line of small print, between the edge and the QR code's quiet zone
_BAR_HEIGHTS = (0.6, 1.0, 0.35)  # of the year's digits, from the year outwards


def make_cards(songs: Sequence[Song], deck_name: str, theme: Theme) -> list[Card]:
    return [
        Card(
            song.code,
            front=Face(partial(_paint_answer, song, deck_name, theme), _answer_ground(song, theme)),
            back=Face(partial(_paint_qr_side, song, deck_name, theme), theme.hitster.back_ground),
            content=card_content(song, deck_name),
        )
        for song in songs
    ]


def card_content(song: Song, deck_name: str) -> str:
    return "\n".join((song.artist, song.title, str(song.year), song.qr_text, deck_name))


def qr_side(width: float, height: float) -> float:
    """The side of the square that holds the QR code and its quiet zone."""
    return min(width, height) - 2 * (_EDGE + _BAND * max(1, _scale(width, height)))


def _scale(width: float, height: float) -> float:
    return min(width, height) / CARD_SIZE[0]


def _sized(size: float, scale: float) -> float:
    return max(SMALLEST_SIZE, round(size * scale, 1))


def _decade_colour(song: Song, theme: Theme) -> str:
    colours = theme.hitster.decade_colours
    return colours[((song.year or 0) - 1950) // 10 % len(colours)]


def _answer_ground(song: Song, theme: Theme) -> str | None:
    return _decade_colour(song, theme) if theme.hitster.fill_answer else None


def _paint_answer(
    song: Song, deck_name: str, theme: Theme, canvas: Canvas, width: float, height: float
) -> None:
    look, fonts, scale = theme.hitster, theme.fonts, _scale(width, height)
    left, room = _EDGE + MM, width - 2 * (_EDGE + MM)
    accent = look.ink if look.fill_answer else _decade_colour(song, theme)
    widest_year = text_width("2022", fonts.numerals, 1)
    year_size = round(min(look.year_size * scale, room / widest_year, height * 0.36), 1)
    middle, digit_height = height / 2 + 1.2 * MM, 0.71 * year_size
    year_style = TextStyle(fonts.numerals, year_size, colour=accent)
    draw_line(canvas, str(song.year), year_style, width / 2, middle - digit_height / 2)
    draw_shared(
        canvas,
        ("year", accent, year_size),
        partial(
            _paint_equaliser, accent, width / 2, middle, widest_year * year_size / 2, digit_height, room / 2
        ),
    )

    gap, headroom = 2.2 * MM * scale, 0.8 * MM * scale  # stacked accents rise above their line
    above, below = middle + digit_height / 2 + gap, middle - digit_height / 2 - gap
    for text, font, size, lines, top, bottom in (
        (song.artist, fonts.strong, look.artist_size, 3, height - _EDGE - headroom, above),
        (song.title, fonts.title, look.title_size, 5, below, _EDGE + 3.6 * MM * max(1, scale)),
    ):
        style = TextStyle(font, _sized(size, scale), colour=look.ink, max_lines=lines)
        block = fit_text(text, style, room, top - bottom)
        block.draw(canvas, left, (top + bottom + block.height) / 2)

    size, baseline = _sized(7, scale), _EDGE + 0.8 * MM * max(1, scale)
    code_style = TextStyle(fonts.strong, size, colour=look.small_ink, align="right")
    draw_line(canvas, song.code, code_style, left + room, baseline)
    name_style = TextStyle(fonts.body, size, colour=look.small_ink, align="left")
    draw_shared(
        canvas,
        ("name",),
        partial(_paint_name, deck_name, name_style, theme.logo, left, baseline, room - 5 * size),
    )


def _paint_equaliser(
    colour: str, centre: float, middle: float, start: float, tallest: float, end: float, canvas: Canvas
) -> None:
    """Bars on both sides of the year, as many as there is room for."""
    pitch = tallest * 0.125
    canvas.setStrokeColorRGB(*rgb(colour))
    canvas.setLineWidth(pitch * 0.48)
    canvas.setLineCap(1)
    for number, share in enumerate(_BAR_HEIGHTS, start=1):
        reach, half = start + pitch * (number + 0.1), tallest * share * 0.3
        if reach + pitch / 4 <= end:
            canvas.lines([(x, middle - half, x, middle + half) for x in (centre - reach, centre + reach)])


def _paint_name(
    name: str, style: TextStyle, logo: str, left: float, baseline: float, room: float, canvas: Canvas
) -> None:
    """The deck's name on one line, after the logo if there is one."""
    logo_height = 1.35 * style.size
    logo_room = 2.2 * logo_height if logo else 0
    block = fit_text(name, replace(style, max_lines=1), room - logo_room, style.size * style.leading)
    line = "".join(block.lines)
    if style.align == "centre":
        left += (room - logo_room - text_width(line, style.font, block.size)) / 2
    if logo:
        draw_logo(canvas, logo, left, baseline - 0.3 * style.size, 2 * logo_height, logo_height)
    draw_line(canvas, line, replace(style, size=block.size, align="left"), left + logo_room, baseline)


def _paint_qr_side(
    song: Song, deck_name: str, theme: Theme, canvas: Canvas, width: float, height: float
) -> None:
    """Only the QR code and the card's code differ from card to card."""
    look, side, scale = theme.hitster, qr_side(width, height), max(1, _scale(width, height))
    left, bottom = (width - side) / 2, (height - side) / 2
    draw_shared(canvas, ("qr side",), partial(_paint_qr_frame, deck_name, theme, width, height))
    draw_qr(canvas, song.qr_text, left, bottom, side, look.qr_ink)
    code_style = TextStyle(theme.fonts.strong, _sized(10, scale), colour=look.back_ink)
    draw_line(canvas, song.code, code_style, width / 2, bottom - 3.6 * MM * scale)


def _paint_qr_frame(deck_name: str, theme: Theme, width: float, height: float, canvas: Canvas) -> None:
    look, side, scale = theme.hitster, qr_side(width, height), max(1, _scale(width, height))
    left, bottom = (width - side) / 2, (height - side) / 2
    if look.qr_ground != look.back_ground:
        canvas.setFillColorRGB(*rgb(look.qr_ground))
        canvas.roundRect(left, bottom, side, side, side / 20, stroke=0, fill=1)
    canvas.setLineWidth(0.75 * MM * scale)
    canvas.setLineCap(1)
    for wave in range(3):
        # Sound waves on both sides, each ending short of the quiet zone.
        radius = side / 2 + (1.1 + 1.35 * wave) * MM * scale
        spread = math.degrees(math.acos((side / 2 + 0.6 * MM * scale) / radius))
        canvas.setStrokeColorRGB(*rgb(look.wave_colours[wave % len(look.wave_colours)]))
        box = (width / 2 - radius, height / 2 - radius, width / 2 + radius, height / 2 + radius)
        for direction in (0, 180):
            canvas.arc(*box, direction - spread, 2 * spread)
    style = TextStyle(theme.fonts.strong, _sized(8.5, scale), colour=look.back_ink)
    _paint_name(
        deck_name, style, theme.logo, _EDGE, bottom + side + 1.1 * MM * scale, width - 2 * _EDGE, canvas
    )
