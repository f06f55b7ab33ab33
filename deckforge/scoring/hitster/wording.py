"""The timelines, and why a turn or the game came out as it did."""

from collections.abc import Sequence

from deckforge.hitster.game import Ending, Phase, Verdict
from deckforge.hitster.rules import MAX_TOKENS, Level
from deckforge.plural import count
from deckforge.scoring.hitster.table import Table
from deckforge.terminal_text import columns, flow, listing, pad

_WIDEST_BESIDE_TIMELINE = 36


def opens(name: str) -> str:
    """The name at the start of a sentence. Players' own names stay as they wrote them."""
    return "The team" if name == "the team" else name


def demand(level: Level) -> str:
    return "title, artist and year" if level is Level.EXPERT else "title and artist"


def song(table: Table, code: str) -> list[str]:
    card = table.cards.get(code)
    return [f"{card['artist']} – {card['title']}"] if card else []


def gap_in_words(timeline: Sequence[int], gap: int) -> str:
    if gap == 0:
        return f"before {timeline[0]}"
    if gap == len(timeline):
        return f"after {timeline[-1]}"
    return f"between {timeline[gap - 1]} and {timeline[gap]}"


def guesses(table: Table) -> list[str]:
    game = table.game
    return [
        f"{opens(table.active_name)} says {gap_in_words(game.contested, game.gap)}.",
        *(
            f"{table.names[call.player]} challenges, and says {gap_in_words(game.contested, call.gap)}."
            for call in game.challenges
        ),
    ]


def reason(timeline: Sequence[int], gap: int, year: int) -> str:
    if gap < len(timeline) and year > timeline[gap]:
        return f"{year} is not before {timeline[gap]}"
    if gap > 0 and year < timeline[gap - 1]:
        return f"{year} is not after {timeline[gap - 1]}"
    if year in timeline:
        return f"{year} fits on either side of {year}"
    return f"{year} is {gap_in_words(timeline, gap)}"


def explain(table: Table, verdict: Verdict) -> list[str]:
    game, name = table.game, table.names[verdict.player]
    level = game.setup.players[verdict.player].level
    why = reason(verdict.timeline, verdict.gap, verdict.year)
    if verdict.taker == verdict.player:
        naming = "" if level is Level.ORIGINAL else f", with {demand(level)} named"
        lines = [f"{why}{naming}: {name} keeps the card."]
    elif verdict.taker is not None:
        lines = [f"{why}: {table.names[verdict.taker]} steals the card."]
    elif verdict.gap in verdict.right_gaps:
        lines = [f"{why}, but {name} did not name {demand(level)}: the card is out."]
    else:
        lines = [f"{why}: the card is out{', and costs a token' if game.setup.coop else ''}."]
    lines += [_challenge_outcome(table, verdict, call.player, call.gap) for call in verdict.challenges]
    if verdict.earned:
        lines.append(f"{opens(name)} named title and artist, and earns a token.")
    elif level is Level.ORIGINAL and verdict.named.get(verdict.player):
        lines.append(f"{opens(name)} named title and artist, but nobody holds more than {MAX_TOKENS} tokens.")
    return lines


def _challenge_outcome(table: Table, verdict: Verdict, player: int, gap: int) -> str:
    name, level = table.names[player], table.game.setup.players[player].level
    if gap not in verdict.right_gaps:
        return f"{name} loses a token: {reason(verdict.timeline, gap, verdict.year)}."
    if player == verdict.taker:
        token = "is spent" if level is Level.ORIGINAL else f"comes back, as {name} plays {level.title()}"
        return f"{name}'s gap {gap + 1} was right. The token {token}."
    if verdict.gap in verdict.right_gaps:
        why = "a player in a right gap cannot be robbed"
    elif player in verdict.named or verdict.taker is None:
        why = f"did not name {demand(level)}"
    else:
        why = f"{table.names[verdict.taker]} called first"
    return f"{name} loses a token: right gap, but {why}."


def ending(table: Table) -> str:
    game = table.game
    cards = [len(timeline) for timeline in game.timelines]
    if game.ending is Ending.TARGET:
        return f"{opens(table.names[game.winners[0]])} wins with {game.setup.target} cards!"
    if game.setup.coop:
        cause = "The tokens have run out" if game.ending is Ending.NO_TOKENS else "The deck has run out"
        goal = f" of the {game.setup.target} needed" if game.setup.target else ""
        return f"{cause}, with {count(cards[0], 'card')}{goal} on the timeline."
    names, most = listing([table.names[player] for player in game.winners]), count(max(cards), "card")
    if len(game.winners) > 1:
        return f"The deck has run out. {names} share the win, level on cards and tokens!"
    tiebreak = " and the most tokens" if cards.count(max(cards)) > 1 else ""
    return f"The deck has run out. {names} wins with {most}{tiebreak}!"


def board(table: Table) -> list[str]:
    game = table.game
    labels = [
        opens(player.name) + ("" if player.level is Level.ORIGINAL else f" ({player.level})")
        for player in game.setup.players
    ]
    width = max(map(columns, labels))
    lines = [""]
    for player, label in enumerate(labels):
        on_turn = player == game.active and game.phase is not Phase.OVER
        cards = f"{len(game.timelines[player])}/{game.setup.target}" if game.setup.target else ""
        start = (
            f"{'*' if on_turn else ' '} {pad(label, width)} "
            f"{cards or len(game.timelines[player]):>5}  {count(game.tokens[player], 'token'):8}  "
        )
        # Until the reveal, the numbers must stay those that the guesses were made by.
        guessed_on = on_turn and game.phase in (Phase.REVEAL, Phase.NAMING)
        lines += _timeline(start, game.contested if guessed_on else game.timelines[player])
    if game.phase is Phase.OVER:
        lines += ["", ending(table)]
    elif game.cards_left is not None and game.cards_left <= 2 * len(labels):
        lines.append(f"  The pile has {count(game.cards_left, 'card')} left.")
    if game.phase is Phase.PLACE and game.code:
        return [*lines, "", f"Card {game.code} is playing."]
    return [*lines, "", *(guesses(table) if game.phase in (Phase.REVEAL, Phase.NAMING) else [])]


def _timeline(start: str, years: Sequence[int]) -> list[str]:
    pieces = [f"[{gap}] {year}" for gap, year in enumerate(years, 1)]
    if not pieces:
        return [start.rstrip()]
    pieces[-1] += f" [{len(years) + 1}]"
    if columns(start) > _WIDEST_BESIDE_TIMELINE:
        return [start.rstrip(), *flow("    ", pieces, 4)]
    return flow(start, pieces, columns(start))
