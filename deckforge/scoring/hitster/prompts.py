"""What the scorer asks at each point of a turn, and its help."""

from deckforge.hitster.game import Phase
from deckforge.hitster.moves import Buy, Challenge
from deckforge.hitster.rules import CARD_PRICE, right_gaps
from deckforge.plural import count
from deckforge.scoring.dialogue import Prompt
from deckforge.scoring.hitster import wording
from deckforge.scoring.hitster.table import Table
from deckforge.terminal_text import listing


def opening(table: Table) -> list[str]:
    setup = table.game.setup
    if not setup.coop:
        goal = f"Hitster: the first with {setup.target} cards wins."
    elif setup.target:
        goal = f"Hitster, co-op: reach {setup.target} cards before the tokens run out."
    else:
        goal = "Hitster, co-op: as many cards as you can before the tokens run out."
    deck = [f"Deck: {table.deck_name}, {count(len(table.cards), 'card')}."] if table.cards else []
    tokens = listing([f"{name} {held}" for name, held in zip(table.names, table.game.tokens, strict=True)])
    deal = f"Lay out one card, year up, and {count(setup.coop_tokens, 'token')}."
    return [goal, *deck, deal if setup.coop else f"Deal one card each, year up. Tokens: {tokens}."]


def prompt(table: Table) -> Prompt:
    game, name = table.game, table.active_name
    what = "its code or year" if table.cards else "its year"
    if table.buyer is not None:
        return Prompt(f"Turn the top card for {table.names[table.buyer]}. Type {what}, or undo")
    if game.phase is Phase.DEAL:
        return Prompt(f"{wording.opens(name)}'s starting card: type {what}")
    if game.phase is Phase.REVEAL:
        return _before_reveal(table)
    if game.phase is Phase.NAMING:
        return _after_reveal(table)
    turn = f"{table.dj} is the DJ." if game.setup.coop else f"{name}'s turn, and {table.dj} is the DJ."
    hints = (turn,) if game.phase is Phase.DRAW else ()
    if game.phase is Phase.DRAW and table.cards:
        return Prompt(f"Type or scan the next card's code{_also(_buy(table))}", hints)
    gaps = len(game.timelines[game.active]) + 1
    skip = [] if game.objection_to_skip() else ["skip"]
    return Prompt(f"Which gap does {name} choose? 1-{gaps}{_also(skip + _buy(table))}", hints)


def _also(choices: list[str]) -> str:
    return f" (or: {', '.join(choices)})" if choices else ""


def _buy(table: Table) -> list[str]:
    able = [name for player, name in enumerate(table.names) if not table.game.objection(Buy(player))]
    if not able:
        return []
    return ["buy" if table.game.setup.coop else f"buy {able[0] if len(able) == 1 else 'NAME'}"]


def _before_reveal(table: Table) -> Prompt:
    game = table.game
    calls = [move for move in game.legal_moves() if isinstance(move, Challenge)]
    hints: tuple[str, ...] = ()
    if calls:
        example = f"{table.names[calls[0].player]} {calls[0].gap + 1}"
        hints = (f'If someone calls "Hitster", type their name and gap, such as: {example}',)
    turn = "Then turn" if calls else "Turn"
    if not game.code:
        return Prompt(f"{turn} the card over and type its year", hints)
    hints += (f"{turn} the card over, or type reveal to see it here.",)
    return Prompt(_naming_question(table, game.active), hints)


def _after_reveal(table: Table) -> Prompt:
    game = table.game
    why = wording.reason(game.contested, game.gap, game.year)
    if game.judged != game.active:
        outcome = f"{why}, and {table.names[game.judged]} chose a right gap."
    else:
        outcome = f"{'Right' if game.gap in right_gaps(game.contested, game.year) else 'Wrong'} gap: {why}."
    return Prompt(_naming_question(table, game.judged), (*wording.song(table, game.code), outcome))


def _naming_question(table: Table, player: int) -> str:
    return f"Did {table.names[player]} name {wording.demand(table.game.setup.players[player].level)}? y/n"


def help_lines(table: Table) -> list[str]:
    coop = table.game.setup.coop
    buy = "buy" if coop else "buy NAME"
    lines = ["", "A turn, in order:"]
    if table.cards:
        lines.append("  CODE         the code on the card's QR side; a USB scanner works too")
    lines.append("  2            the gap that the player chooses, by the [numbers] shown")
    if not coop:
        lines.append('  NAME GAP     for each who calls "Hitster", in calling order (1 token)')
    if table.cards:
        lines += [
            "  y or n       turn the card over: were title and artist named?",
            "  reveal       or see the answer here first; reveal 1984 overrules its year",
        ]
    else:
        lines += [
            "  1984         the year on the card, once it is turned over",
            "  y or n       were title and artist named?",
        ]
    lines += [
        "Also:",
        "  skip         before placing: discard the card and hear the next (1 token)",
        f"  {buy:13}at any time: take the top card without guessing ({CARD_PRICE} tokens)",
    ]
    if table.cards:
        lines.append("  other        in place of a code: the card is from another deck")
    return [*lines, "  end          the pile is empty, or time is up: stop and count the cards"]
