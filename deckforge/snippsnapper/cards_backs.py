"""The two backs. Neither has a line along the edge, which would show when a printer drifts."""

from collections.abc import Sequence
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from deckforge.printing.card import Face
from deckforge.printing.colours import WHITE
from deckforge.printing.shared_art import draw_shared
from deckforge.printing.text import TextStyle, draw_line, text_width
from deckforge.snippsnapper import cards_style as style
from deckforge.snippsnapper.art import emblems
from deckforge.snippsnapper.art.colours import bright
from deckforge.snippsnapper.pack import SPELL
from deckforge.themes import Theme

_Line = tuple[str, float, float, float]  # text, size, room in mm, y on the picture's stage


def playing_back(theme: Theme) -> Face:
    ground = style.ground_of(theme, theme.snippsnapper.back)
    return Face(partial(_paint_playing_back, theme, ground), ground)


def monster_back(theme: Theme) -> Face:
    ground = style.ground_of(theme, theme.snippsnapper.monster_back)
    return Face(partial(_paint_monster_back, theme, ground), ground)


def _paint_playing_back(theme: Theme, ground: str, canvas: Canvas, width: float, height: float) -> None:
    skin = style.area_colour(theme, bright(theme.snippsnapper.back, 0.56))
    picture = partial(emblems.big_mouth, skin, style.suit_colours(theme))
    style.draw_middle(canvas, theme, width, height, "playing back", picture)
    name = [("SNIPP", 25, 30, 54), ("SNAPPER", 20, 30, 63.5)]
    spell = [(f"{'! '.join(SPELL[:3])}!", 10, 50, 95), (f"{'! '.join(SPELL[3:])}!", 10, 50, 101)]

    def lettering(form: Canvas) -> None:
        _draw_lines(form, theme, name, WHITE, width, height)
        _draw_foot(form, theme, spell, ground, width, height)

    draw_shared(canvas, ("playing back lettering", width, height), lettering)


def _paint_monster_back(theme: Theme, ground: str, canvas: Canvas, width: float, height: float) -> None:
    wood = style.area_colour(theme, bright(theme.snippsnapper.monster_back, 0.62))
    style.draw_middle(canvas, theme, width, height, "monster back", partial(emblems.door_ajar, wood))

    def lettering(form: Canvas) -> None:
        _draw_lines(form, theme, [("MONSTER", 27, 48, 7)], ground, width, height)
        _draw_foot(form, theme, [("Snippsnapper", 12, 50, 99)], ground, width, height)

    draw_shared(canvas, ("monster back lettering", width, height), lettering)


def _draw_foot(
    canvas: Canvas, theme: Theme, lines: Sequence[_Line], ground: str, width: float, height: float
) -> None:
    """The theme's logo, if it has one, takes the place of the last lines."""
    if not theme.logo:
        _draw_lines(canvas, theme, lines, ground, width, height)
        return
    top, bottom = (style.stage_height(width, height, y) for y in (91, 104))
    style.draw_picture(
        canvas, theme, theme.logo, style.MARGIN, bottom, width - 2 * style.MARGIN, top - bottom
    )


def _draw_lines(
    canvas: Canvas, theme: Theme, lines: Sequence[_Line], ground: str, width: float, height: float
) -> None:
    font, ink = theme.fonts.numerals, style.text_on(theme, ground)
    for text, size, room, y in lines:
        fitted = min(size, room * mm / text_width(text, font, 1)) * style.scale_of(width, height)
        draw_line(
            canvas, text, TextStyle(font, fitted, colour=ink), width / 2, style.stage_height(width, height, y)
        )
