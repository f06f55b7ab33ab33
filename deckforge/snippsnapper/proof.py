"""Counts a Snippsnapper deck from its PDF, and proves each card (S1-S4)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from deckforge.finding_kinds import Kind
from deckforge.findings import Finding
from deckforge.plural import count
from deckforge.printing.proof import CARD_EXTRA, CARD_MISSING, PDF_OUTDATED, WRONG_BACK, Proof
from deckforge.printing.proof_backs import Backs
from deckforge.printing.proof_pages import BUILD_AGAIN, REPRINT
from deckforge.printing.proof_promise import Promise
from deckforge.printing.read_back_sheets import CutCard
from deckforge.printing.read_back_text import says
from deckforge.printing.setup import PrintSetup
from deckforge.progress import Progress, no_progress
from deckforge.snippsnapper.cards import make_cards
from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import DOTS, MAX_PLAYERS, MIN_PLAYERS, POWER, Colour, PlayingCard, pack_for
from deckforge.snippsnapper.proof_reading import (
    HandCard,
    MonsterCard,
    is_monster_back,
    middle_of_back,
    read_front,
)
from deckforge.themes import load_theme

CORNER_NUMBER = Kind("corner-number", "S2")
CORNER_DOTS = Kind("corner-dots", "S2")
WRONG_COLOUR = Kind("wrong-colour", "S1")
WRONG_MONSTER = Kind("wrong-monster", "S4")

_BACK_DPI = 100
_CORNERS = 4


@dataclass(slots=True)
class Tally:
    """The cards that were found."""

    hand: Counter[PlayingCard] = field(default_factory=Counter)
    monsters: Counter[str] = field(default_factory=Counter)  # by code

    @property
    def colours(self) -> set[Colour]:
        return {card.colour for card in self.hand if card.colour}


def prove_cards(
    files: Sequence[Path],
    monsters: Sequence[Monster] | None,
    setup: PrintSetup | None,
    promise: Promise | None,
    players: int | None,
    progress: Progress = no_progress,
) -> tuple[Proof, Tally]:
    """`players` is what the deck was built for. Without `monsters`, their cards are only counted."""
    proof, judge = Proof(files, setup, "S6", middle_of_back), _Judge(monsters, promise)
    for card in proof.cards(progress):
        proof.add(*judge.card(card))
    proof.add(*judge.differences())
    if proof.is_whole:
        proof.add(*judge.count_hand(files[0].name, players), *judge.count_monsters(files[0].name))
    return proof, judge.tally


class _Judge:
    def __init__(self, monsters: Sequence[Monster] | None, promise: Promise | None) -> None:
        self.tally, self._promise, self._has_table = Tally(), promise, monsters is not None
        cards = make_cards(monsters or (), load_theme())
        self._contents = {card.code: card.content for card in cards}
        first_monster = len(cards) - len(monsters or ())
        self._hand_codes = {card.code for card in cards[:first_monster]}
        self._monsters = dict(zip((card.code for card in cards[first_monster:]), monsters or (), strict=True))
        self._backs = {False: Backs("playing cards", "S6"), True: Backs("monsters", "S6")}
        self._inks: dict[Colour, dict[str | None, list[str]]] = defaultdict(lambda: defaultdict(list))

    def card(self, card: CutCard) -> Iterator[Finding]:
        front = read_front(card.front)
        if front is None:
            yield CARD_EXTRA.at(card.where, "This is no playing card, power card or monster.", BUILD_AGAIN)
            return
        if isinstance(front, HandCard):
            where = f"{front.card} ({card.where})"
            self.tally.hand[front.card] += 1
            yield from self._corners(where, front)
        else:
            where = f"card {front.code} ({card.where})"
            self.tally.monsters[front.code] += 1
            yield from self._monster(where, front)
        is_monster = isinstance(front, MonsterCard)
        if card.back and is_monster_back(card.back) != is_monster:
            yield WRONG_BACK.at(where, "The card has the back of the other pile.", BUILD_AGAIN)
        elif card.back and card.is_aligned:
            self._backs[is_monster].add(where, card.back, card.back.picture(_BACK_DPI))

    def differences(self) -> Iterator[Finding]:
        """Between cards that must look alike."""
        for backs in self._backs.values():
            yield from backs.findings()
        for colour, inks in self._inks.items():
            usual = max(inks, key=lambda ink: len(inks[ink]))
            for ink, places in inks.items():
                problem = f"A corner is printed in {ink}, and the other {colour} cards in {usual}."
                if ink != usual:
                    yield from (
                        WRONG_COLOUR.at(where, problem, BUILD_AGAIN) for where in dict.fromkeys(places)
                    )

    def count_hand(self, file_name: str, players: int | None) -> Iterator[Finding]:
        if self._promise and self._promise.is_reprint:
            wanted = Counter(self._contents[code] for code in self._promise.codes if code in self._hand_codes)
            pack = Counter(
                {card: wanted["power" if card == POWER else str(card)] for card in pack_for(MAX_PLAYERS)}
            )
        else:
            # With no record of the build, a PDF that has no card of the last colour is the small pack.
            is_small = not self._promise and len(self.tally.colours) < len(Colour)
            pack = Counter(pack_for(players or (MIN_PLAYERS if is_small else MAX_PLAYERS)))
        for card in dict.fromkeys([*pack, *self.tally.hand]):
            rule = "S3" if card == POWER else "S1"
            yield from _miscount(file_name, str(card), self.tally.hand[card], pack[card], rule)

    def count_monsters(self, file_name: str) -> Iterator[Finding]:
        promise, seen = self._promise, self.tally.monsters
        wanted = (
            [code for code in promise.codes if code not in self._hand_codes] if promise else self._monsters
        )
        if promise or self._has_table:
            for code in dict.fromkeys([*wanted, *seen]):
                name = f"monster {code}" + (
                    f", {self._monsters[code].name}" if code in self._monsters else ""
                )
                yield from _miscount(file_name, name, seen[code], int(code in wanted), "S4")
        for code, monster in self._monsters.items():
            if promise and code not in wanted and not self._is_unchanged(code):
                problem = f"{monster.name} is new, or was changed after its card was printed."
                yield replace(PDF_OUTDATED, rule="S4").at(monster.origin, problem, REPRINT)

    def _is_unchanged(self, code: str) -> bool:
        return bool(self._promise and self._promise.is_unchanged(code, self._contents[code]))

    def _corners(self, where: str, front: HandCard) -> Iterator[Finding]:
        colour, number = front.card
        if colour is None:
            return
        if (right := sum(corner.number == number for corner in front.corners)) != _CORNERS:
            problem = f"The number stands in {right} of the {_CORNERS} corners."
            yield CORNER_NUMBER.at(where, problem, BUILD_AGAIN)
        if wrong := [corner.dots for corner in front.corners if corner.dots != DOTS[colour]]:
            problem = f"A corner has {count(wrong[0], 'dot')}, and {colour} has {DOTS[colour]}."
            yield CORNER_DOTS.at(where, problem, BUILD_AGAIN)
        for corner in front.corners:
            self._inks[colour][corner.colour].append(where)

    def _monster(self, where: str, front: MonsterCard) -> Iterator[Finding]:
        outdated, monster = replace(PDF_OUTDATED, rule="S4"), self._monsters.get(front.code)
        if monster is None:
            if self._has_table and self._promise and front.code in self._promise.codes:
                yield outdated.at(where, "The monster is in the PDF, but no longer in the table.", REPRINT)
            return
        texts: Mapping[str, tuple[str, str]] = {
            "name or line": (front.name_and_line, f"{monster.name} {monster.line}"),
            "points": (front.points, str(monster.points)),
            "consequence": (front.consequence, monster.consequence),
        }
        differences = "; ".join(
            f'the PDF has "{printed}" for its {part}'
            for part, (printed, text) in texts.items()
            if not says(printed, text)
        )
        if not self._is_unchanged(front.code) and (differences or self._promise):
            problem = f"{monster.name} was changed after the build: {differences or 'its picture differs'}."
            yield outdated.at(f"{monster.origin}, {where}", problem, REPRINT)
        elif differences or not front.has_points_on_the_right:
            problem = f"{monster.name} is printed wrong: {differences or 'its points are not on the right'}."
            yield WRONG_MONSTER.at(where, problem, BUILD_AGAIN)


def _miscount(file_name: str, card: str, found: int, wanted: int, rule: str) -> Iterator[Finding]:
    if found != wanted:
        kind = replace(CARD_MISSING if found < wanted else CARD_EXTRA, rule=rule)
        yield kind.at(file_name, f"The PDF has {found} of {card}, and should have {wanted}.", BUILD_AGAIN)
