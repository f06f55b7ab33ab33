"""Validates a table of monsters, or a built Snippsnapper folder."""

from collections.abc import Sequence

from deckforge.builds.snippsnapper import POKER_SIZE
from deckforge.finding_kinds import Kind
from deckforge.findings import Finding
from deckforge.plural import count
from deckforge.progress import Progress
from deckforge.snippsnapper.cards import unfit_texts
from deckforge.snippsnapper.checks import check_look, check_monsters
from deckforge.snippsnapper.monsters import Monster, load_monsters
from deckforge.snippsnapper.pack import MAX_PLAYERS, MIN_PLAYERS, POWER, colours_for
from deckforge.validation.claims import print_claims
from deckforge.validation.report import Report
from deckforge.validation.sources import Source

PLAYER_COUNT = Kind("player-count", "S6")


def validate_monsters(source: Source, report: Report, players: int | None, progress: Progress) -> None:
    monsters, faults = load_monsters(source.table)
    theme, record = source.theme(), source.record
    report.findings += [
        *faults,
        *check_look(theme),
        *_check_players(players, record.players if record else None),
    ]
    if monsters:
        unread = {fault.where.rpartition(", column")[0] for fault in faults} - {m.origin for m in monsters}
        report.findings += [
            *check_monsters(monsters, unread_rows=len(unread)),
            *unfit_texts(monsters, theme, *(record.setup.card_size if record else POKER_SIZE)),
        ]
    report.proved.append(
        f"{count(len(monsters), 'monster')}: each has its own name and consequence, its text fits, "
        "and no effect takes a last card."
    )
    if not theme.snippsnapper.monochrome:
        report.proved.append("The theme's five colours can be told apart by colour-blind players.")
    if source.pdfs:
        if faults:
            report.notes.append("The monster cards are compared with the table once its errors are mended.")
        _prove(source, None if faults else monsters, report, progress)


def _prove(source: Source, monsters: Sequence[Monster] | None, report: Report, progress: Progress) -> None:
    from deckforge.snippsnapper.proof import prove_cards

    setup, players = (source.record.setup, source.record.players) if source.record else (None, None)
    proof, tally = prove_cards(source.pdfs, monsters, setup, source.promise, players, progress)
    report.findings += proof.findings
    power = tally.hand[POWER]
    report.proved += [
        f"Counted in {source.pdfs[0].name}: {count(tally.hand.total() - power, 'playing card')} in "
        f"{count(len(tally.colours), 'colour')}, {count(power, 'power card')} and "
        f"{count(tally.monsters.total(), 'monster')}.",
        "Every playing card has its number and its colour's dots in all four corners.",
        "Every monster card reads as in the table, and the backs of each pile look alike.",
        *print_claims(proof),
    ]


def _check_players(players: int | None, built_for: int | None) -> list[Finding]:
    if players is not None and not MIN_PLAYERS <= players <= MAX_PLAYERS:
        problem = f"Snippsnapper is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}."
        return [PLAYER_COUNT.at("the deck", problem, "Play with another number of players.")]
    if players and built_for and len(colours_for(built_for)) < len(colours_for(players)):
        problem = f"The deck was built for {built_for} players, and lacks a colour that {players} need."
        return [PLAYER_COUNT.at("the deck", problem, "Build again without --players.")]
    return []
