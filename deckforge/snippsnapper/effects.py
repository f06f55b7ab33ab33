"""The `effect` column of a monsters table: a consequence in words that the simulation can play.

An effect is one or more short sentences. `;` means "and then". `otherwise` means "if that moved no card".
Case, "the", a final full stop and the -s of verbs and plurals do not matter; "a" and "two" are numbers.

    WHO gives CARDS to WHO          you give 2 cards to left
    WHO takes CARDS from WHO        you take 1 battle card from most points
    WHO discards CARDS              others discard 1 card     (battle cards go under the monster pile)
    WHO draws CARDS                 you draw 2 cards          (played cards; battle cards from the pile)
    WHO swaps CARDS with WHO        you swap 1 battle card with chosen     (equally many each way)
    WHO swaps hands with WHO        you swap hands with right
    everyone passes CARDS left      everyone passes 1 card right           (all at once)
    everyone passes hands left
    everyone redeals                (all hands are shuffled together and dealt evenly)
    WHO starts                      youngest starts
    WHO sits out                    you sit out               (of the next battle)

WHO is `you` (who turned the monster over), `left`, `right`, `opposite`, `chosen` (another player, whom you
pick), `anyone` (luck or a contest decides; it may be you), `starter` (who opened this battle), `youngest`,
`oldest`, `most cards`, `fewest cards`, `most battle cards`, `fewest battle cards`, `most points`,
`fewest points`, `everyone` or `others`. A name means the same player throughout one effect.

CARDS is a number or `all`; then, if wanted, `highest` or `lowest` (by number, or by points); then, if
wanted, a colour, `power`, `odd`, `even`, `playing` or `battle`; then `cards`. Whoever has too few moves what
they have.

A number never takes a player's last playing card (S17). `all` would, so it needs `keeping 1` (or more) at
the end of the sentence: `you discard all red cards keeping 1`. The ending `even the last` says outright that
S17 is broken. The validator flags both breaches, and the engine leaves the last card in any case.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import StrEnum

from deckforge.snippsnapper.pack import Colour


class Action(StrEnum):
    GIVE = "give"  # "A takes from B" is read as "B gives to A"
    DISCARD = "discard"
    DRAW = "draw"
    SWAP = "swap"
    SWAP_HANDS = "swap hands"
    PASS = "pass"
    PASS_HANDS = "pass hands"
    REDEAL = "redeal"
    START = "start"
    SIT_OUT = "sit out"


class Who(StrEnum):
    YOU = "you"
    LEFT = "left"
    RIGHT = "right"
    OPPOSITE = "opposite"
    CHOSEN = "chosen"
    ANYONE = "anyone"
    STARTER = "starter"
    YOUNGEST = "youngest"
    OLDEST = "oldest"
    MOST_CARDS = "most cards"
    FEWEST_CARDS = "fewest cards"
    MOST_BATTLE_CARDS = "most battle cards"
    FEWEST_BATTLE_CARDS = "fewest battle cards"
    MOST_POINTS = "most points"
    FEWEST_POINTS = "fewest points"
    EVERYONE = "everyone"
    OTHERS = "others"


GROUPS = (Who.EVERYONE, Who.OTHERS)


@dataclass(frozen=True, slots=True)
class Cards:
    count: int | None  # None: all
    kind: str = "playing"  # or "battle", "power", "odd", "even", a colour
    order: str = ""  # "highest", "lowest", or "" for any


@dataclass(frozen=True, slots=True)
class Effect:
    action: Action
    who: Who
    other: Who | None = None  # who receives or swaps; LEFT or RIGHT for a pass
    cards: Cards | None = None
    keep: int = 1  # the words leave the giver at least this many playing cards
    otherwise: bool = False  # happens only if the sentence before it moved no card


_KINDS = ("playing", "battle", "power", "odd", "even", *Colour)
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SAME_AS = {
    "a": "1",
    "an": "1",
    "everybody": "everyone",
    **{word: str(number) for number, word in enumerate(_NUMBER_WORDS, start=1)},
}
_PARTS = {
    "WHO": f"(?P<who>{'|'.join(Who)})",
    "OTHER": f"(?P<other>{'|'.join(Who)})",
    "SIDE": "(?:to )?(?P<other>left|right)",
    "CARDS": rf"(?P<count>[0-9]{{1,3}}|all) (?:(?P<order>highest|lowest) )?"
    rf"(?:(?P<kind>{'|'.join(_KINDS)}) )?cards?",
    "LIMIT": "(?: keeping (?P<keep>[0-9]{1,3})(?: cards?)?| (?P<last>even last(?: cards?)?))?",
}
# Each sentence: its action, its pattern, and the example shown to someone who got it wrong.
_SENTENCES = (
    (Action.GIVE, "WHO gives? CARDS to OTHERLIMIT", "you give 2 cards to left"),
    (Action.GIVE, "OTHER takes? CARDS from WHOLIMIT", "you take 1 battle card from most points"),
    (Action.DISCARD, "WHO discards? CARDSLIMIT", "others discard 1 card"),
    (Action.DRAW, "WHO draws? CARDS", "you draw 2 cards"),
    (Action.SWAP, "WHO swaps? CARDS with OTHER", "you swap 1 card with chosen"),
    (Action.SWAP_HANDS, "WHO swaps? hands? with OTHER", "you swap hands with right"),
    (Action.PASS, "(?P<who>everyone) pass(?:es)? CARDS SIDELIMIT", "everyone passes 1 card left"),
    (Action.PASS_HANDS, "(?P<who>everyone) pass(?:es)? hands? SIDE", "everyone passes hands left"),
    (Action.REDEAL, "(?P<who>everyone) redeals?", "everyone redeals"),
    (Action.START, "WHO starts?", "youngest starts"),
    (Action.SIT_OUT, "WHO sits? out", "you sit out"),
)
_EXAMPLES = [example for _, _, example in _SENTENCES]
_WORDS = {
    word
    for text in (*_EXAMPLES, *Who, *_KINDS, "all highest lowest keeping last pass redeal start")
    for word in text.split()
    if not word.isdigit()
}


def parse_effect(text: str) -> tuple[Effect, ...]:
    """The sentences of a cell. A ValueError says what is wrong and shows a sentence that works."""
    effects: list[Effect] = []
    for step in re.split(r"[;.\n]", text.casefold()):
        for position, sentence in enumerate(re.split(r"\botherwise\b", step)):
            words = [_SAME_AS.get(word, word) for word in sentence.replace(",", " ").split() if word != "the"]
            if position and not (words and effects):
                raise ValueError(
                    '"otherwise" stands between two sentences, as in '
                    '"you discard 1 battle card otherwise you draw 1 card"'
                )
            if words:
                effects.append(replace(_parse_sentence(" ".join(words)), otherwise=position > 0))
    return tuple(effects)


def can_take_last_card(effects: Iterable[Effect]) -> bool:
    """S17: whether the words, obeyed to the letter, can leave a player with no playing card."""
    return any(
        effect.action in (Action.GIVE, Action.DISCARD, Action.PASS)
        and effect.cards is not None
        and effect.cards.kind != "battle"
        and effect.keep == 0
        for effect in effects
    )


def _parse_sentence(sentence: str) -> Effect:
    for action, template, _ in _SENTENCES:
        if match := re.fullmatch(re.sub("|".join(_PARTS), lambda name: _PARTS[name[0]], template), sentence):
            effect = _effect_from(action, match.groupdict())
            if reason := _why_pointless(effect):
                raise ValueError(f'"{sentence}" cannot be played: {reason}')
            return effect
    raise ValueError(f'"{sentence}" is not a known effect: {_hint(sentence)}')


def _effect_from(action: Action, parts: dict[str, str | None]) -> Effect:
    count, other, keep = parts.get("count"), parts.get("other"), parts.get("keep")
    cards = None
    if count:
        cards = Cards(
            None if count == "all" else int(count), parts["kind"] or "playing", parts["order"] or ""
        )
    if keep is None:
        keep = "0" if count == "all" or parts.get("last") else "1"
    elif cards and cards.kind == "battle":
        raise ValueError('"keeping" counts playing cards; leave it out after battle cards')
    return Effect(action, Who(str(parts["who"])), Who(other) if other else None, cards, int(keep))


def _why_pointless(effect: Effect) -> str:
    if effect.cards and effect.cards.count == 0:
        return "move at least 1 card, or leave the cell empty"
    if effect.who == effect.other:
        return "name two different players"
    if effect.who in GROUPS and effect.other in GROUPS:
        return 'one side must be one player; or write "everyone passes 1 card left"'
    if effect.action in (Action.SWAP, Action.SWAP_HANDS) and (effect.who in GROUPS or effect.other in GROUPS):
        return "a swap is between two players"
    if effect.action in (Action.START, Action.SIT_OUT) and effect.who in GROUPS:
        return "name one player"
    return ""


def _hint(sentence: str) -> str:
    example = get_close_matches(sentence, _EXAMPLES, n=1, cutoff=0)[0]
    for word in sentence.split():
        if not word.isdigit() and not {word, word.removesuffix("s")} & _WORDS:
            if close := get_close_matches(word, sorted(_WORDS), n=1, cutoff=0.75):
                return f'did you mean "{close[0]}" for "{word}"? Write it like "{example}"'
            return f'"{word}" is not one of its words. Write it like "{example}", or leave the cell empty'
    return f'write it like "{example}", with ";" between sentences'
