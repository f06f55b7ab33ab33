"""A game of Hitster (H2-H17): its state, its legal moves and `apply`. No input or output.

After one Deal a player, a turn is Draw, Place, any Challenges, Reveal, and then one Named for as
long as `phase` is NAMING. Skip takes the place of Place, and Buy fits in anywhere.
"""

from bisect import insort
from dataclasses import dataclass
from enum import StrEnum

from deckforge.hitster.moves import (
    Buy,
    Challenge,
    Deal,
    Draw,
    MixIn,
    Move,
    Named,
    Place,
    Reveal,
    RunOut,
    Skip,
)
from deckforge.hitster.rules import CARD_PRICE, MAX_TOKENS, STARTING_TOKENS, Level, Setup, right_gaps
from deckforge.illegal_move import IllegalMove


class Phase(StrEnum):
    """What the game waits for. The values finish the sentence "First ..."."""

    DEAL = "deal the starting cards"
    DRAW = "play the next card"
    PLACE = "place the card"
    REVEAL = "turn the card over"
    NAMING = "say whether the song was named"
    OVER = "start a new game"


class Ending(StrEnum):
    TARGET = "target"
    DECK_EMPTY = "deck-empty"
    NO_TOKENS = "no-tokens"


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a turn came out, with all that it takes to say why."""

    player: int
    year: int
    timeline: tuple[int, ...]  # as it lay when the card was placed
    gap: int
    challenges: tuple[Challenge, ...]
    named: dict[int, bool]  # only those whose naming mattered
    taker: int | None  # None: the card left the game
    earned: bool

    @property
    def right_gaps(self) -> range:
        return right_gaps(self.timeline, self.year)


_PHASES: dict[type[Move], tuple[Phase, ...]] = {
    Deal: (Phase.DEAL,),
    Draw: (Phase.DRAW,),
    Skip: (Phase.PLACE,),
    Place: (Phase.PLACE,),
    Challenge: (Phase.REVEAL,),
    Reveal: (Phase.REVEAL,),
    Named: (Phase.NAMING,),
    Buy: (Phase.DRAW, Phase.PLACE, Phase.REVEAL, Phase.NAMING),
    MixIn: (Phase.DEAL, Phase.DRAW, Phase.PLACE, Phase.REVEAL, Phase.NAMING),
    RunOut: (Phase.DRAW, Phase.PLACE),
}


class Game:
    """Read the attributes freely; change them only through `apply`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.phase = Phase.DEAL
        self.timelines: list[list[int]] = [[] for _ in setup.players]
        self.tokens = [setup.coop_tokens if setup.coop else STARTING_TOKENS[p.level] for p in setup.players]
        self.active = 0  # whose turn it is, or who is dealt to next
        self.turns = 0  # finished ones
        self.cards_left = setup.deck_size
        self.discarded = 0
        self.played: set[str] = set()
        self.verdict: Verdict | None = None  # of the last finished turn
        self.ending: Ending | None = None
        self.winners: tuple[int, ...] = ()
        # The turn in progress. Its gaps are those of `contested`, the timeline as it lay when the
        # card was placed: a card bought before the reveal must not move anyone's guess.
        self.code = ""
        self.contested: tuple[int, ...] = ()
        self.gap = 0
        self.challenges: tuple[Challenge, ...] = ()
        self.year = 0
        self.judged = 0  # whose naming the table is asked about
        self._named: dict[int, bool] = {}

    @property
    def dj(self) -> int:
        """H3: the player on turn always sits left of the DJ."""
        return (self.active - 1) % len(self.tokens)

    def legal_moves(self) -> list[Move]:
        """The choices open to the players. Deal, Draw and Reveal are the pile's, and are not listed."""
        players = range(len(self.tokens))
        moves: list[Move] = []
        if self.phase is Phase.PLACE:
            moves += [*map(Place, range(len(self.timelines[self.active]) + 1)), Skip()]
        elif self.phase is Phase.REVEAL:
            moves += [Challenge(player, gap) for player in players for gap in self.free_gaps()]
        elif self.phase is Phase.NAMING:
            moves += [Named(True), Named(False)]
        return [move for move in (*moves, *map(Buy, players)) if not self.objection(move)]

    def free_gaps(self) -> list[int]:
        """Where a challenger may still put a token."""
        taken = {self.gap, *(challenge.gap for challenge in self.challenges)}
        return [gap for gap in range(len(self.contested) + 1) if gap not in taken]

    def objection(self, move: Move) -> str:
        """Why the move is illegal now; empty if it is legal."""
        if self.phase not in _PHASES[type(move)]:
            return self._untimely(move)
        if isinstance(move, Deal | Draw | Buy) and move.code in self.played:
            return f"Card {move.code} has been played already. Take another card."
        if isinstance(move, Challenge | Buy) and not 0 <= move.player < len(self.tokens):
            return "There is no such player."
        match move:
            case Place(gap):
                return _missing_gap(gap, len(self.timelines[self.active]))
            case Skip():
                return self.objection_to_skip()
            case Challenge():
                return self._objection_to_challenge(move)
            case Buy(player):
                return self._objection_to_buy(player)
        return ""

    def apply(self, move: Move) -> None:
        """Make the move, or raise IllegalMove and change nothing."""
        if objection := self.objection(move):
            raise IllegalMove(objection)
        match move:
            case Draw(code):
                self._take_from_pile(code)
                self.code, self.phase = code, Phase.PLACE
            case Place(gap):
                self.contested, self.gap = tuple(self.timelines[self.active]), gap
                self.phase = Phase.REVEAL
            case Reveal(year):
                self.year = year
                self._judge()
            case Named(correct):
                self._named[self.judged] = correct
                self._judge()
            case Challenge(player):
                self.tokens[player] -= 1
                self.challenges += (move,)
            case Skip():
                self.tokens[self.active] -= 1
                self.discarded += 1
                self.code, self.phase = "", Phase.DRAW
            case Buy(player, year, code):
                self._take_from_pile(code)
                self.tokens[player] -= CARD_PRICE
                self._give(player, year)
            case Deal(year, code):
                self._take_from_pile(code)
                self.timelines[self.active].append(year)
                self.active = (self.active + 1) % len(self.tokens)
                if self.active == 0:
                    self.phase = Phase.DRAW
            case MixIn():
                self.cards_left = None
            case RunOut():
                self._run_out()
        if self.phase is Phase.DRAW and self.cards_left == 0:
            self._run_out()

    def _untimely(self, move: Move) -> str:
        if self.phase is Phase.OVER:
            return "The game is over."
        if isinstance(move, Skip) and self.phase in (Phase.REVEAL, Phase.NAMING):
            return "Too late to skip: the card has been placed (H7)."
        if isinstance(move, Challenge) and self.phase is Phase.NAMING:
            return "Too late to challenge: the card has been turned over (H8)."
        return f"Not now. First {self.phase}."

    def objection_to_skip(self) -> str:
        """Apart from the phase, so that a skip can be offered before the card is drawn."""
        if self.tokens[self.active] == 0:
            return f"A skip costs 1 token, and {self._name(self.active)} has none (H7)."
        if self.setup.coop and self.tokens[self.active] == 1:
            return "A skip would spend the last token and lose the game (H16)."
        if self.cards_left == 0:
            return "This is the last card, so there is none to skip to (H7)."
        return ""

    def _objection_to_challenge(self, move: Challenge) -> str:
        name = self._name(move.player)
        if move.player == self.active:
            return "Only an opponent of the player on turn can challenge (H8)."
        if any(earlier.player == move.player for earlier in self.challenges):
            return f"{name} has challenged this card already (H8)."
        if self.tokens[move.player] == 0:
            return f"A challenge costs 1 token, and {name} has none (H8)."
        if missing := _missing_gap(move.gap, len(self.contested)):
            return missing
        if move.gap not in (free := self.free_gaps()):
            choice = ", ".join(str(gap + 1) for gap in free) or "none"
            return f"Gap {move.gap + 1} is taken, and no gap is shared (H8). Free: {choice}."
        return ""

    def _objection_to_buy(self, player: int) -> str:
        tokens = self.tokens[player]
        if tokens < CARD_PRICE:
            return f"A card costs {CARD_PRICE} tokens, and {self._name(player)} has {tokens} (H9)."
        if self.cards_left == 0:
            return "The pile is empty, so there is no card to buy (H9)."
        if self._is_one_short(player):
            # The card on the table was won or lost when it was turned, and may have ended the game.
            return self._untimely(Buy(player)) if self.phase is Phase.NAMING else ""
        if self.setup.coop and tokens == CARD_PRICE:
            return "That purchase would spend the last token without winning the game (H16)."
        return ""

    def _judge(self) -> None:
        """Settle the turn, or stop at the next player whose naming matters."""
        right = right_gaps(self.contested, self.year)
        # H14, H15: challengers have a claim only if the player's own gap is wrong.
        claims = [self.active] if self.gap in right else [c.player for c in self.challenges if c.gap in right]
        wins_now = self.gap in right and self._is_one_short(self.active)
        if self._is_original(self.active) and self.active not in self._named and not wins_now:
            self.judged, self.phase = self.active, Phase.NAMING
            return
        for player in claims:
            if self._is_original(player) or self._named.get(player):
                self._settle(player)
                return
            if player not in self._named:
                self.judged, self.phase = player, Phase.NAMING
                return
        self._settle(None)

    def _settle(self, taker: int | None) -> None:
        player = self.active
        if self.setup.coop and taker is None:
            self.tokens[player] -= 1
        earned = (
            self._is_original(player) and self._named.get(player, False) and self.tokens[player] < MAX_TOKENS
        )
        self.tokens[player] += earned
        self.verdict = Verdict(
            player, self.year, self.contested, self.gap, self.challenges, self._named, taker, earned
        )
        self.code, self.challenges, self._named = "", (), {}
        self.turns += 1
        self.active, self.phase = (player + 1) % len(self.tokens), Phase.DRAW
        if taker is None:
            self.discarded += 1
            if self.setup.coop and self.tokens[player] == 0:
                self._end(Ending.NO_TOKENS, ())
            return
        if taker != player and not self._is_original(taker):
            self.tokens[taker] += 1
        self._give(taker, self.year)

    def _give(self, player: int, year: int) -> None:
        insort(self.timelines[player], year)
        if len(self.timelines[player]) == self.setup.target:
            self._end(Ending.TARGET, (player,))

    def _run_out(self) -> None:
        marks = [
            (len(timeline), tokens) for timeline, tokens in zip(self.timelines, self.tokens, strict=True)
        ]
        best = tuple(player for player, mark in enumerate(marks) if mark == max(marks))
        self._end(Ending.DECK_EMPTY, () if self.setup.coop else best)

    def _end(self, ending: Ending, winners: tuple[int, ...]) -> None:
        if self.phase in (Phase.PLACE, Phase.REVEAL):
            self.discarded += 1  # the card that was still in play
        self.phase, self.ending, self.winners = Phase.OVER, ending, winners

    def _take_from_pile(self, code: str) -> None:
        if code:
            self.played.add(code)
        if self.cards_left is not None:
            self.cards_left -= 1

    def _is_one_short(self, player: int) -> bool:
        return len(self.timelines[player]) + 1 == self.setup.target

    def _is_original(self, player: int) -> bool:
        return self.setup.players[player].level is Level.ORIGINAL

    def _name(self, player: int) -> str:
        return self.setup.players[player].name


def _missing_gap(gap: int, cards: int) -> str:
    return "" if 0 <= gap <= cards else f"There is no gap {gap + 1}: the gaps are 1 to {cards + 1} (H4)."
