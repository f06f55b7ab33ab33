"""Damage to a Snippsnapper deck. The good folder holds a reprint of SOME_CARDS."""

from dataclasses import replace
from itertools import count
from unittest.mock import patch

from deckforge.printing.card import Face
from deckforge.printing.setup import MM
from deckforge.snippsnapper.cards import make_cards
from deckforge.snippsnapper.monsters import read_monsters
from deckforge.themes import load_theme
from tests.validation.damage import (
    SOME_CARDS,
    build_monsters,
    cards_of,
    edit,
    paint_over,
    pdf_of,
    rows_of,
    shift,
    swap_backs,
    theme_file,
)
from tests.validation.sabotage import register

SABOTAGES = []
sabotage = register(SABOTAGES, "snippsnapper")


def edited(id_, says, cells, **expected):
    def damage(folder):
        return edit(folder / "monsters.csv", 2, **cells)

    damage.__name__ = "_".join(cells)
    sabotage(id_, says, **expected)(damage)


def rewritten(id_, says, change):
    def table(folder):
        path = folder / "monsters.csv"
        path.write_bytes(change(path.read_bytes()))
        return path

    sabotage(id_, says)(table)


edited("monster-cell-empty", "row 4", {"name": ""})
edited("monster-points", "many", {"points": "many"})
edited("monster-look", "row 4", {"look": "zzz"})
edited("monster-picture", "row 4", {"picture": "gone.png"})
edited("effect-unknown", "row 4", {"effect": "you explode"})
edited("effect-takes-last-card", "row 4", {"effect": "you give all cards to left"})
edited("monster-term", "magic spell", {"consequence": "Sing the magic words."}, severity="warning")
edited("monster-not-english", "row 4", {"consequence": "Gi ett kort til naboen din."}, severity="warning")
edited("text-does-not-fit", "consequence", {"consequence": "Give a card to the left. " * 30})
edited("text-unprintable", "𓀀", {"name": "Mummy 𓀀"})

rewritten("monsters-unreadable", "monsters.csv", lambda table: b"PK\x03\x04" + bytes(100))
rewritten("monsters-empty", "no monsters", lambda table: table.splitlines()[0])
rewritten("monster-column-missing", "points", lambda table: table.replace(b"points", b"pts", 1))
rewritten("monster-column-twice", "effect", lambda table: table.replace(b"picture", b"effect", 1))
rewritten("monster-extra-cell", "stray", lambda table: table.rstrip() + b",stray")


@sabotage("monster-name-twice", "row 2")
def name_repeated(folder):
    with rows_of(folder / "monsters.csv") as rows:
        rows[5]["name"] = rows[0]["name"].upper()
    return folder / "monsters.csv"


@sabotage("consequence-twice", "row 2")
def consequence_repeated(folder):
    with rows_of(folder / "monsters.csv") as rows:
        rows[5]["consequence"] = rows[0]["consequence"].replace(".", "!")
    return folder / "monsters.csv"


@sabotage("monster-count", "53 monsters", severity="warning")
def monster_deleted(folder):
    with rows_of(folder / "monsters.csv") as rows:
        del rows[-1]
    return folder / "monsters.csv"


@sabotage("colours-too-close", "red and green")
def everyday_red_and_green(folder):
    theme = theme_file(folder, '[snippsnapper.palette]\nred = "#D04020"\ngreen = "#508020"')
    return build_monsters(folder, theme=theme, cards=SOME_CARDS) / "monsters.csv"


@sabotage("player-count", "not 3", players=3)
def too_few_players(folder):
    return folder / "monsters.csv"


@sabotage("player-count", "lacks a colour", players=6)
def small_pack(folder):
    return build_monsters(folder, players=4, cards=SOME_CARDS) / "monsters.csv"


@sabotage("pdf-outdated", "for its points")
def points_changed(folder):
    edit(folder / "monsters.csv", points=999)


@sabotage("pdf-outdated", "row 30")
def monster_outside_the_reprint_changed(folder):
    edit(folder / "monsters.csv", 28, points=999)


@sabotage("card-missing", "0 of red 2, and should have 1")
def playing_card_dropped(folder):
    with cards_of(folder) as cards:
        del cards[1]


@sabotage("card-missing", "monster M3")
def monster_dropped(folder):
    with cards_of(folder) as cards:
        del cards[-1]


@sabotage("card-extra", "2 of power card")
def power_card_repeated(folder):
    with cards_of(folder) as cards:
        cards.append(cards[4])


@sabotage("wrong-back", "other pile", times=2)
def backs_of_two_piles_swapped(folder):
    swap_backs(folder, 0, -1)


@sabotage("back-tells-front", "power card")
def power_card_marked(folder):
    paint_over(folder, "back", lambda canvas, *_: canvas.circle(7 * MM, 80 * MM, MM / 2, fill=1), at=4)


@sabotage("back-misaligned", "-2.0 mm to the right")
def page_shifted(folder):
    with pdf_of(folder) as pdf:
        shift(pdf[1], -2 * MM, 0)


def skip_call(folder, method, skipped):
    """Paints the first card without one call of a canvas method."""
    with cards_of(folder) as cards:
        front, calls = cards[0].front, count()

        def paint(canvas, width, height):
            real = getattr(canvas, method)
            with patch.object(canvas, method, lambda *a, **k: next(calls) == skipped or real(*a, **k)):
                front.paint(canvas, width, height)

        cards[0] = replace(cards[0], front=Face(paint))


@sabotage("corner-number", "3 of the 4")
def corner_without_its_number(folder):
    skip_call(folder, "drawText", 2)


@sabotage("corner-dots", "0 dots")
def corner_without_its_dot(folder):
    skip_call(folder, "circle", 2)


@sabotage("wrong-colour", "red 1")
def red_card_in_orange(folder):
    theme = load_theme()
    look = replace(theme.snippsnapper, palette=theme.snippsnapper.palette | {"red": "#C05000"})
    with cards_of(folder) as cards:
        cards[0] = make_cards([], replace(theme, snippsnapper=look))[0]


@sabotage("wrong-monster", '"Dance." for its consequence')
def wrong_consequence_printed(folder):
    monster = replace(read_monsters(folder / "monsters.csv")[0], consequence="Dance.")
    with cards_of(folder) as cards:
        cards[5] = make_cards([monster], load_theme())[-1]
