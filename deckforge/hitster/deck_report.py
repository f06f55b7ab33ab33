"""How a Hitster deck plays: figures, grade and advice from simulated games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import ceil, inf
from random import Random
from statistics import fmean

from deckforge.deck_score.estimates import Tally
from deckforge.deck_score.report import Bar, Chart, Figure, GradePart, Report, Unit
from deckforge.errors import DeckforgeError
from deckforge.hitster.missing_years import in_words, thinnest_decade, years_to_add
from deckforge.hitster.rules import CARD_PRICE, TARGET
from deckforge.hitster.simulation import KNOWN_ERROR, KNOWS_SONG, TIGHT_GAP, UNKNOWN_ERROR, play_game
from deckforge.progress import Progress, no_progress

PLAYER_COUNTS = range(2, 21)
USUAL_PLAYERS = 4
GAMES = 1000

_TRIAL_GAMES = 200  # to size the advice, and to try it out
_AMPLE_CARDS = 30  # a player; no game needs as many
_FRESH_GAMES = 2
_LEAST_TO_ADD = 5
_TURN_SECONDS = 60

# Each figure: its id, label and unit, and how its tally is read.
_FIGURES = (
    ("cards_used", "Cards used", Unit.NUMBER, Tally.mean),
    ("ran_out", "Chance of running out of cards", Unit.SHARE, Tally.chance),
    ("misplaced", "Cards misplaced (how hard it is)", Unit.SHARE, Tally.rate),
    ("equal_years", "Turns where an equal year makes two gaps right", Unit.SHARE, Tally.rate),
    ("first_player_advantage", "First player's wins (1 is fair)", Unit.TIMES, Tally.mean),
    ("turns", "Turns", Unit.NUMBER, Tally.mean),
    ("minutes", "Minutes (an estimate)", Unit.NUMBER, Tally.mean),
)

_ASSUMPTIONS = [
    f"All play Original, to {TARGET} cards, and are equally good. Each can name {KNOWS_SONG:.0%} of the "
    f"songs. Two guesses in three are within {KNOWN_ERROR} years for those, and within {UNKNOWN_ERROR} years "
    "for the others. Only the years count: the simulation cannot tell a hit from a rarity.",
    f"A player buys a card whenever a turn starts with {CARD_PRICE} tokens, skips an unknown song that seems "
    f"to belong in a gap of {TIGHT_GAP} years or less, and challenges when a known song seems misplaced.",
    f"Minutes are an estimate: {_TURN_SECONDS} seconds a turn.",
]


def score_years(
    name: str,
    years: Sequence[int],
    *,
    players: int | None = None,
    games: int | None = None,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Report:
    players, games = players or USUAL_PLAYERS, games or GAMES
    if len(years) <= players:
        raise DeckforgeError(
            f"{name} is too small to play: {players} players need {players + 1} songs with a year for the "
            f"first turn, and it has {len(years)}. A whole game takes about {TARGET * players}."
        )
    years = sorted(years)  # the order of the rows must not change the report
    luck = Random(f"{seed}/{players}")
    tallies = _play(years, players, games, luck, progress)
    figures = [Figure(id_, label, read(tallies[id_]), unit) for id_, label, unit, read in _FIGURES]
    parts = _grade_parts({figure.id: figure.estimate.value for figure in figures}, len(years))
    wins = [Bar(f"Player {seat + 1}", tallies[f"seat {seat}"].chance()) for seat in range(players)]
    return Report(
        game="hitster",
        deck=name,
        cards=len(years),
        games=games,
        seed=seed,
        figures=figures,
        by_players={players: figures},
        charts=[_decade_chart(years), Chart("wins", "Wins, in playing order", wins, Unit.SHARE)],
        parts=list(parts.values()),
        advice=[*_advice(years, players, parts, luck), *_seating_advice(tallies["seat 0"], players)],
        assumptions=_ASSUMPTIONS,
    )


def _play(
    years: Sequence[int], players: int, games: int, luck: Random, progress: Progress = no_progress
) -> dict[str, Tally]:
    tallies: dict[str, Tally] = defaultdict(Tally)
    for game in range(games):
        outcome = play_game(years, players, luck)
        wins = [(seat in outcome.winners) / len(outcome.winners) for seat in range(players)]
        tallies["cards_used"].add(outcome.cards_used)
        tallies["ran_out"].add(outcome.ran_out)
        tallies["misplaced"].add(outcome.misplaced, out_of=outcome.turns)
        tallies["equal_years"].add(outcome.equal_years, out_of=outcome.turns)
        tallies["first_player_advantage"].add(wins[0] * players)
        tallies["turns"].add(outcome.turns)
        tallies["minutes"].add(outcome.turns * _TURN_SECONDS / 60)
        for seat, share in enumerate(wins):
            tallies[f"seat {seat}"].add(share)
        progress("Playing", game + 1, games)
    return tallies


def _decade_chart(years: Sequence[int]) -> Chart:
    """Empty decades are shown from 1950 on: they are what the advice is about."""
    counts = Counter(year // 10 * 10 for year in years)
    decades = sorted({*counts, *range(1950, 2030, 10)})
    return Chart("decades", "Songs by decade", [Bar(f"{decade}s", counts[decade]) for decade in decades])


def _grade_parts(value: Mapping[str, float], cards: int) -> dict[str, GradePart]:
    # Years spread evenly over 35 years or more get full marks; a single decade gets next to none.
    parts = [
        GradePart("ran_out", "Runs out of cards", value["ran_out"], (0, 0.01), (0, 0.5), Unit.SHARE),
        GradePart(
            "fresh", "Games with no repeat", cards / value["cards_used"], (_FRESH_GAMES, inf), (0, inf)
        ),
        GradePart("misplaced", "Cards misplaced", value["misplaced"], (0.15, 0.42), (0, 0.62), Unit.SHARE),
        GradePart("equal_years", "Equal years", value["equal_years"], (0, 0.12), (0, 0.4), Unit.SHARE),
    ]
    return {part.id: part for part in parts}


def _advice(
    years: Sequence[int], players: int, parts: Mapping[str, GradePart], luck: Random
) -> Iterator[str]:
    is_small = parts["ran_out"].too_high or parts["fresh"].too_low
    is_crowded = parts["misplaced"].too_high or parts["equal_years"].too_high
    if parts["ran_out"].too_high:
        yield f"With {players} players, the cards run out in {parts['ran_out'].value:.0%} of the games."
    elif is_small:
        yield "The deck lasts one game; in the next, songs come again."
    if parts["misplaced"].too_high:
        yield "The years lie close together, which makes this a deck for experts."
    if parts["equal_years"].too_high:
        yield "Many songs share a year, and that gives cards away."

    if is_small or is_crowded:
        size = max(_cards_wanted(years, players, luck) if is_small else 0, len(years) + _LEAST_TO_ADD)
        added = years_to_add(years, size=size, spread=is_crowded)
        trial = _play([*years, *added], players, _TRIAL_GAMES, luck)
        yield (
            f"Add {in_words(added)}. In {_TRIAL_GAMES} games with such songs added, the cards ran out in "
            f"{trial['ran_out'].mean().value:.0%}, {trial['misplaced'].mean().value:.0%} of the cards were "
            f"misplaced and {trial['equal_years'].mean().value:.0%} met an equal year."
        )
    elif parts["misplaced"].too_low:
        yield "The years lie far apart, so placing is easy. Play at the Pro or Expert level."
    else:
        decade = thinnest_decade(Counter(years))
        yield f"This deck plays well as it is. The {decade}s have the fewest songs a year."


def _seating_advice(first_wins: Tally, players: int) -> Iterator[str]:
    """The advantage lies in the rules, not in the deck, so it is no part of the grade."""
    if (share := first_wins.chance()).low > 1 / players:
        yield (
            f"Whoever begins wins {share.value:.0%} of the games, where {1 / players:.0%} is fair. "
            "Let the least experienced player begin."
        )


def _cards_wanted(years: Sequence[int], players: int, luck: Random) -> int:
    """Enough for the longest game of a trial with ample cards, and for a second game without repeats."""
    ample = [*years, *years_to_add(years, size=players * _AMPLE_CARDS, spread=False)]
    used = [play_game(ample, players, luck).cards_used for _ in range(_TRIAL_GAMES)]
    margin = 1.1  # the trial is short, and its deck is better spread than the one advised
    return ceil(margin * max(*used, _FRESH_GAMES * fmean(used)))
