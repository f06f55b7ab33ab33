"""The set-up, the sums, the ranking and the tournament table."""

from collections.abc import Sequence

from deckforge.plural import count
from deckforge.snippsnapper.pack import POWER_CARDS, Colour, colours_for, pack_size
from deckforge.snippsnapper.scoring import CARD_PENALTY, Result, Tournament, winners
from deckforge.terminal_text import listing, table


def set_up(players: int, best_of: int) -> list[str]:
    colours = colours_for(players)
    left_out = [colour.value for colour in Colour if colour not in colours]
    which = f"Take out {listing(left_out)}, which leaves" if left_out else "Use all"
    each, extra = divmod(pack_size(players), players)
    spare = f", and {count(extra, 'player')} {'gets' if extra == 1 else 'get'} one more" if extra else ""
    return [
        f"Snippsnapper for {players} players{f', best of {best_of}' if best_of > 1 else ''}.",
        f"{which} {len(colours)} colours. Shuffle in the {POWER_CARDS} power cards.",
        f"Deal all {pack_size(players)} cards: {each} each{spare}.",
        'The youngest starts. Play until someone calls "Ferdig!", then score here.',
    ]


def worked_sum(name: str, result: Result) -> str:
    caught = " + ".join(f"{catch.name} {catch.points}".strip() for catch in result.caught) or "0"
    hand = (
        f" - ({count(result.cards_left, 'card')} x {CARD_PENALTY})"
        if result.cards_left
        else ", no cards left"
    )
    return f"{name}: {caught}{hand} = {result.score}"


def ranking(names: Sequence[str], results: Sequence[Result], title: str) -> list[str]:
    scores = [result.score for result in results]
    rows = [["", title, "monsters", "cards left", "score"]]
    for player in sorted(range(len(names)), key=lambda player: -scores[player]):
        result, place = results[player], 1 + sum(score > scores[player] for score in scores)
        caught = sum(catch.points for catch in result.caught)
        rows.append([f"{place}.", names[player], str(caught), str(result.cards_left), str(result.score)])
    best = [names[player] for player in winners(scores)]
    verb = "wins" if len(best) == 1 else "share the win"
    return ["", *table(rows, left=2), "", f"{listing(best)} {verb} with {count(max(scores), 'point')}!"]


def tournament_table(names: Sequence[str], tournament: Tournament) -> list[str]:
    wins, totals = tournament.wins, tournament.totals
    played = range(len(tournament.games))
    rows = [[f"Best of {tournament.best_of}", "wins", *(f"#{game + 1}" for game in played), "total"]]
    for player in sorted(range(len(names)), key=lambda player: (-wins[player], -totals[player])):
        scores = (str(game[player]) for game in tournament.games)
        rows.append([names[player], str(wins[player]), *scores, str(totals[player])])
    return ["", *table(rows), *(["", _title(names, tournament)] if tournament.over else [])]


def _title(names: Sequence[str], tournament: Tournament) -> str:
    champions = [names[player] for player in tournament.champions]
    most = max(tournament.wins)
    if len(champions) > 1:
        return f"{listing(champions)} share the title of Snippsnapper Champion: level on wins and points!"
    if tournament.wins.count(most) > 1:
        why = "level on wins, but with the most points"
    elif len(tournament.games) < tournament.best_of:
        why = f"with {count(most, 'win')} that nobody can catch"
    else:
        why = f"with {count(most, 'win')}"
    return f"{champions[0]} is the Snippsnapper Champion, {why}!"
