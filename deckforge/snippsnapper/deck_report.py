"""How a table of monsters plays: figures, grade and advice from simulated games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from statistics import median

from deckforge.deck_score.estimates import Tally
from deckforge.deck_score.report import Bar, Chart, Figure, GradePart, Report, Unit
from deckforge.progress import Progress, no_progress
from deckforge.snippsnapper.game import Ending
from deckforge.snippsnapper.monsters import Monster
from deckforge.snippsnapper.pack import MAX_PLAYERS, MIN_PLAYERS, MONSTER_CARDS
from deckforge.snippsnapper.scoring import CARD_PENALTY, winners
from deckforge.snippsnapper.simulation import MAX_BATTLES, Outcome, play_game

PLAYER_COUNTS = range(MIN_PLAYERS, MAX_PLAYERS + 1)
GAMES_AT_ONE_SIZE = 1000
GAMES_AT_EACH_SIZE = 150

_CARD_SECONDS = 3
_BATTLE_SECONDS = 10
_CONSEQUENCE_SECONDS = 25
_MONSTERS_SHOWN = 6
_LEAST_BATTLES = 4  # fewer give a monster no interval worth showing

# Each figure: its id, label and unit, and how its tally is read.
_FIGURES = (
    ("battles", "Battles", Unit.NUMBER, Tally.mean),
    ("caught", "Monsters caught", Unit.NUMBER, Tally.mean),
    ("monster_wins", "Battles the monster wins", Unit.NUMBER, Tally.mean),
    ("monster_win_share", "Monster's share of battles", Unit.SHARE, Tally.rate),
    ("spread", "Points from best to worst", Unit.NUMBER, Tally.mean),
    ("margin", "Winner's lead in points", Unit.NUMBER, Tally.mean),
    ("starter_advantage", "Starter's wins (1 is fair)", Unit.TIMES, Tally.mean),
    ("finisher_wins", 'Won by the "Ferdig!" caller', Unit.SHARE, Tally.chance),
    ("ended", "Games that end", Unit.SHARE, Tally.chance),
    ("minutes", "Minutes (an estimate)", Unit.NUMBER, Tally.mean),
)

_WITH_CONSEQUENCES = "A consequence does what its effect column says, and luck makes every choice."
_ASSUMPTIONS = [
    "All players are equally quick and make no mistakes. The starter opens with a random card. Each next "
    "card comes from a random player among those who hold it or a power card; who holds both plays the "
    "real card.",
    "A monster's swing is how far it moves one player's score against another's on the spot: its points "
    f"when it is caught, the cards that it moves when it wins ({CARD_PENALTY} points for a playing card).",
    f"Minutes are an estimate: {_CARD_SECONDS} seconds a card, {_BATTLE_SECONDS} more a battle and "
    f"{_CONSEQUENCE_SECONDS} a consequence.",
]


class _Tallies:
    def __init__(self) -> None:
        self.by_id: dict[str, Tally] = defaultdict(Tally)

    def add(self, outcome: Outcome) -> None:
        battles = len(outcome.battles)
        lost = sum(not battle.caught for battle in outcome.battles)
        ranked = sorted(outcome.scores, reverse=True)
        best = winners(outcome.scores)
        ended = outcome.ending is Ending.FERDIG
        seconds = (
            outcome.cards_played * _CARD_SECONDS + battles * _BATTLE_SECONDS + lost * _CONSEQUENCE_SECONDS
        )
        amounts = {
            "battles": battles,
            "caught": battles - lost,
            "monster_wins": lost,
            "spread": ranked[0] - ranked[-1],
            "margin": ranked[0] - ranked[1],
            "starter_advantage": (0 in best) / len(best) * len(ranked),
            "finisher_wins": (ended and outcome.battles[-1].seat in best) / len(best),
            "ended": ended,
            "endless": outcome.ending is None,
            "out_of_monsters": outcome.ending is Ending.NO_MONSTERS,
            "minutes": seconds / 60,
        }
        for id_, amount in amounts.items():
            self.by_id[id_].add(amount)
        self.by_id["monster_win_share"].add(lost, out_of=battles)

    def figures(self) -> list[Figure]:
        return [Figure(id_, label, read(self.by_id[id_]), unit) for id_, label, unit, read in _FIGURES]


def score_monsters(
    name: str,
    monsters: Sequence[Monster],
    *,
    players: int | None = None,
    games: int | None = None,
    seed: int = 0,
    consequences: bool = True,
    progress: Progress = no_progress,
) -> Report:
    """Without `players`, every table size plays `games` games."""
    if not consequences:
        monsters = [replace(monster, effect="") for monster in monsters]
    sizes = {size: _Tallies() for size in ([players] if players else PLAYER_COUNTS)}
    games = games or (GAMES_AT_ONE_SIZE if players else GAMES_AT_EACH_SIZE)
    overall = _Tallies()
    swings: dict[Monster, Tally] = defaultdict(Tally)
    consequence_swings: dict[Monster, Tally] = defaultdict(Tally)
    for position, (size, tallies) in enumerate(sizes.items()):
        luck = Random(f"{seed}/{size}")  # a table size plays the same games alone as among the others
        for game in range(games):
            outcome = play_game(monsters, size, luck)
            tallies.add(outcome)
            overall.add(outcome)
            for battle, swing in zip(outcome.battles, outcome.swings, strict=True):
                swings[battle.monster].add(swing)
                if not battle.caught:
                    consequence_swings[battle.monster].add(swing)
            progress("Playing", position * games + game + 1, games * len(sizes))

    swing_chart = _swing_chart("swing", "Monsters that swing a game most, in points a battle", swings)
    consequence_chart = _swing_chart(
        "consequence_swing",
        "Consequences that swing a game most, in points a time",
        {monster: tally for monster, tally in consequence_swings.items() if tally.mean().value},
    )
    parts = _grade_parts(overall, swings)
    return Report(
        game="snippsnapper",
        deck=name,
        cards=len(monsters),
        games=games,
        seed=seed,
        figures=overall.figures(),
        by_players={size: tallies.figures() for size, tallies in sizes.items()},
        charts=[swing_chart, consequence_chart],
        parts=list(parts.values()),
        advice=list(_advice(parts, overall, swings, len(monsters)))
        or ["These monsters play well as they are."],
        assumptions=[*_ASSUMPTIONS, _WITH_CONSEQUENCES if consequences else "No consequence is played."],
    )


def _swing_chart(id_: str, title: str, swings: Mapping[Monster, Tally]) -> Chart:
    bars = [
        Bar(monster.name, swings[monster].mean(), f"worth {monster.points}")
        for monster in _wildest(swings)
        if swings[monster].count >= _LEAST_BATTLES
    ]
    return Chart(id_, title, bars, shown=_MONSTERS_SHOWN)


def _wildest(swings: Mapping[Monster, Tally]) -> list[Monster]:
    return sorted(swings, key=lambda monster: (-swings[monster].mean().value, monster.name))


def _usual_swing(swings: Mapping[Monster, Tally]) -> float:
    """That of the middle monster; at least one card's worth, so that a pile of zeros has a scale."""
    return max(median(tally.mean().value for tally in swings.values()), CARD_PENALTY)


def _grade_parts(overall: _Tallies, swings: Mapping[Monster, Tally]) -> dict[str, GradePart]:
    value = {figure.id: figure.estimate.value for figure in overall.figures()}
    top_swing = max(tally.mean().value for tally in swings.values()) / _usual_swing(swings)
    parts = [
        GradePart("ended", "Games that end", value["ended"], (1, 1), (0.8, 1), Unit.SHARE),
        GradePart("minutes", "Minutes", value["minutes"], (8, 20), (2, 40)),
        GradePart("starter", "Starter's wins", value["starter_advantage"], (0.7, 1.3), (0, 2.5), Unit.TIMES),
        GradePart(
            "finisher", '"Ferdig!" caller wins', value["finisher_wins"], (0.4, 0.75), (0.1, 1), Unit.SHARE
        ),
        GradePart("top_swing", "Top swing to usual", top_swing, (0, 3), (0, 8), Unit.TIMES),
    ]
    return {part.id: part for part in parts}


def _advice(
    parts: Mapping[str, GradePart], overall: _Tallies, swings: Mapping[Monster, Tally], monsters: int
) -> Iterator[str]:
    games = overall.by_id["ended"].count
    if cut_short := overall.by_id["out_of_monsters"].total:
        cure = (
            f"Add {MONSTER_CARDS - monsters} monsters to make {MONSTER_CARDS}."
            if monsters < MONSTER_CARDS
            else "Let fewer consequences draw battle cards."
        )
        yield f"The monsters run out in {cut_short:,.0f} of {games:,} games. {cure}"
    if endless := overall.by_id["endless"].total:
        yield (
            f"After {MAX_BATTLES} battles, {endless:,.0f} of {games:,} games are not over. "
            "Let fewer consequences draw playing cards."
        )
    elif parts["minutes"].too_high:
        yield "Games are long. Let fewer consequences draw playing cards, and more discard them."
    if parts["ended"].too_low:
        return  # the other figures describe broken games
    if parts["minutes"].too_low:
        yield "Games are short. Let the consequences discard fewer playing cards."
    if parts["starter"].too_high or parts["starter"].too_low:
        yield _starter_advice(overall.by_id["starter_advantage"], parts["starter"])
    if parts["finisher"].too_high:
        yield "Emptying one's hand decides nearly everything. Give the monsters more points."
    if parts["finisher"].too_low:
        yield "The cards left in a hand hardly matter. Give the monsters fewer points."
    if parts["top_swing"].too_high:
        usual = _usual_swing(swings)
        wild = [
            m.name for m in _wildest(swings) if swings[m].mean().value > usual * parts["top_swing"].good[1]
        ]
        yield (
            f"Lower the points or soften the consequence of {', '.join(wild[:_MONSTERS_SHOWN])}. "
            f"The usual monster swings a game by about {usual:.0f} points."
        )


def _starter_advice(advantage: Tally, part: GradePart) -> str:
    estimate = advantage.mean()
    if estimate.low <= part.good[1] and estimate.high >= part.good[0]:
        return (
            "The starter's share of wins looks uneven, but that may be chance. Run again with more --games."
        )
    if part.too_high:
        return "The youngest, who starts, wins too often. Let fewer consequences favour the youngest."
    return "The youngest, who starts, wins too seldom. Let fewer consequences hit the youngest."
