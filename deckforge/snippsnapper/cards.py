"""The whole Snippsnapper deck, as cards to print."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from string import ascii_uppercase

from deckforge.findings import Finding, Severity
from deckforge.input_files import read_file
from deckforge.printing.card import Card
from deckforge.printing.text import missing_characters
from deckforge.snippsnapper.cards_backs import monster_back, playing_back
from deckforge.snippsnapper.cards_monster import SMALLEST_BODY_SIZE, lay_out, monster_face
from deckforge.snippsnapper.cards_playing import playing_face, power_face
from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import COPIES, NUMBERS, POWER_CARDS, Colour, colours_for
from deckforge.themes import Theme


def make_cards(monsters: Sequence[Monster], theme: Theme, *, players: int | None = None) -> list[Card]:
    """Playing cards R1A to P13B, power cards POWER1 to POWER5, then the monsters M1, M2... in their order."""
    back, closed_door = playing_back(theme), monster_back(theme)
    cards = [
        Card(
            f"{colour[0].upper()}{number}{copy}",
            playing_face(theme, colour, number),
            back,
            f"{colour} {number}",
        )
        for colour in (colours_for(players) if players else Colour)
        for number in NUMBERS
        for copy in ascii_uppercase[:COPIES]
    ]
    cards += [
        Card(f"POWER{number}", power_face(theme), back, "power") for number in range(1, POWER_CARDS + 1)
    ]
    for number, monster in enumerate(monsters, start=1):
        code = f"M{number}"
        cards.append(Card(code, monster_face(theme, monster, code), closed_door, _content(monster)))
    return cards


def unfit_texts(monsters: Sequence[Monster], theme: Theme, width: float, height: float) -> list[Finding]:
    """Every text that cannot be printed whole on an upright card of this size."""
    findings = []
    for monster in monsters:
        layout, where = lay_out(monster, theme, width, height), monster.origin or monster.name
        for column in ("name", "line", "consequence"):
            text, block = getattr(monster, column), getattr(layout, column)
            place = f"{where}, column {column}"
            if block.shortened:
                problem = f"The text does not fit the card, even at {SMALLEST_BODY_SIZE} pt."
                fitting = len(" ".join(block.lines)) - 1
                advice = f"Shorten it from {len(text)} characters to about {fitting}, or print larger cards."
                findings.append(Finding("text-does-not-fit", Severity.ERROR, place, "S4", problem, advice))
            if missing := missing_characters(text, block.style.font):
                problem, advice = f'No font can print "{missing}".', "Write it with other characters."
                findings.append(Finding("text-unprintable", Severity.ERROR, place, "S4", problem, advice))
    return findings


def _content(monster: Monster) -> str:
    picture = hashlib.sha256(read_file(Path(monster.picture))).hexdigest() if monster.picture else ""
    return "\n".join(
        (monster.name, monster.line, str(monster.points), monster.consequence, monster.look, picture)
    )
