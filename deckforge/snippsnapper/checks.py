"""What can be wrong with a table of monsters that can be read, or with a theme for them."""

import re
from collections.abc import Iterator, Sequence

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.plural import count
from deckforge.snippsnapper.effects import can_take_last_card, parse_effect
from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import MONSTER_CARDS
from deckforge.snippsnapper.palette import SAFE_DISTANCE, smallest_distance
from deckforge.themes import Theme

MONSTER_COUNT = Kind("monster-count", "S4", Severity.WARNING)
NAME_TWICE = Kind("monster-name-twice", "S4")
CONSEQUENCE_TWICE = Kind("consequence-twice", "S4")
TAKES_LAST_CARD = Kind("effect-takes-last-card", "S17")
WRONG_TERM = Kind("monster-term", "S5", Severity.WARNING)
NOT_ENGLISH = Kind("monster-not-english", "S5", Severity.WARNING)
COLOURS_CLOSE = Kind("colours-too-close", "S2")

_TERMS = {
    "battle cards": r"(?:caught|captured|won|trophy|victory|point|score) (?:monster )?cards?|kampkort\w*",
    "playing cards": r"(?:hand|number|colou?r) cards?|spillkort\w*",
    "magic spell": r"magic(?:al)? (?:words|rhyme|chant|formula)|magiske regle\w*",
}
# Nearly any English instruction holds one of these, and none is common in a neighbouring language.
_ENGLISH = re.compile(
    r"\b(?:the|you|yours?|and|with|from|until|each|every\w*|nobody|anyone|who|they|their|this|that|cards?"
    r"|battle|players?|next|left|right|must|give|take|draw|swap|says?|spell|hands|turn|out|up|it)\b",
    re.IGNORECASE,
)
_SHORTEST_SENTENCE = 5  # words


def check_monsters(monsters: Sequence[Monster], *, unread_rows: int = 0) -> list[Finding]:
    """`unread_rows` are the table's rows that gave no monster, and have their own findings."""
    findings = [*_check_count(len(monsters) + unread_rows), *_check_repeats(monsters)]
    for monster in monsters:
        findings += [*_check_effect(monster), *_check_language(monster)]
    return findings


def check_look(theme: Theme) -> list[Finding]:
    """Text needs no check: the cards choose an ink that reads on each ground."""
    look = theme.snippsnapper
    if look.monochrome:
        return []  # no colour is printed: the dots and the colour's name tell the suits apart
    closest = smallest_distance(look.palette)
    if closest.distance >= SAFE_DISTANCE:
        return []
    problem = (
        f"With {closest.vision}, {closest.first} and {closest.second} are {closest.distance:.0f} apart; "
        f"a quick glance needs {SAFE_DISTANCE:g}."
    )
    advice = "Make one of them lighter or darker in [snippsnapper.palette]."
    return [COLOURS_CLOSE.at(f"theme {theme.name}", problem, advice)]


def _place(monster: Monster) -> str:
    return monster.origin or monster.name


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _check_count(number: int) -> Iterator[Finding]:
    if number != MONSTER_CARDS:
        change = f"{'Add' if number < MONSTER_CARDS else 'Remove'} {abs(MONSTER_CARDS - number)}"
        problem = f"The table has {count(number, 'monster')}, and the game has {MONSTER_CARDS}."
        yield MONSTER_COUNT.at("the deck", problem, f"{change}, unless you want it so.")


def _check_repeats(monsters: Sequence[Monster]) -> Iterator[Finding]:
    for kind, column in ((NAME_TWICE, "name"), (CONSEQUENCE_TWICE, "consequence")):
        seen: dict[str, Monster] = {}
        for monster in monsters:
            text = getattr(monster, column)
            first = seen.setdefault("".join(_words(text)) or text, monster)
            if text and first is not monster:
                problem = f"{monster.name} has the same {column} as {first.name} ({_place(first)})."
                yield kind.at(_place(monster), problem, f"Give each monster its own {column}.")


def _check_effect(monster: Monster) -> Iterator[Finding]:
    try:
        effects = parse_effect(monster.effect)
    except ValueError:  # reading the table has named it
        return
    if can_take_last_card(effects):
        problem = f'The effect of {monster.name}, "{monster.effect}", can take a player\'s last playing card.'
        advice = 'Name a number of cards or add "keeping 1", and say so in the consequence.'
        yield TAKES_LAST_CARD.at(_place(monster), problem, advice)


def _check_language(monster: Monster) -> Iterator[Finding]:
    words = _words(monster.consequence)
    if len(words) >= _SHORTEST_SENTENCE and not _ENGLISH.search(monster.consequence):
        problem = f"The consequence of {monster.name} does not look like English."
        yield NOT_ENGLISH.at(_place(monster), problem, "Write it in English, unless you want it so.")
        return
    for term, others in _TERMS.items():
        if found := re.search(rf"\b(?:{others})\b", monster.consequence, re.IGNORECASE):
            problem = f'The consequence of {monster.name} says "{found[0]}", which the rules do not explain.'
            yield WRONG_TERM.at(_place(monster), problem, f'Write "{term}".')
