"""A table of monsters becomes a folder with a Snippsnapper deck."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from deckforge.builds.folder import RULES_PDF, Build, default_folder, plan, rules_paper, write_folder
from deckforge.builds.options import PrintOptions
from deckforge.builds.record import digest
from deckforge.errors import DeckforgeError
from deckforge.printing.setup import MM
from deckforge.snippsnapper.cards import make_cards, unfit_texts
from deckforge.snippsnapper.checks import check_look, check_monsters
from deckforge.snippsnapper.monsters import MONSTERS_FILE, SHIPPED_MONSTERS, monsters_bytes, read_monsters
from deckforge.snippsnapper.pack import MAX_PLAYERS, MIN_PLAYERS
from deckforge.snippsnapper.rule_sheet import rules_pdf

POKER_SIZE = (63 * MM, 88 * MM)


def build_snippsnapper(
    out: str | Path | None = None,
    *,
    monsters: str | Path | None = None,
    players: int | None = None,
    printing: PrintOptions | None = None,
) -> Build:
    """Without `monsters`: the folder's own table if the user has edited it, else the shipped one."""
    if players is not None and not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise DeckforgeError(f"Snippsnapper is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")
    printing, folder = printing or PrintOptions(), Path(out) if out else default_folder("snippsnapper")
    record, theme = plan(folder, "snippsnapper", printing, POKER_SIZE)
    players = players or (record.players if printing.is_reprint else None)

    table, notices = folder / MONSTERS_FILE, []
    is_edited = table.is_file() and digest(table.read_bytes()) != record.monsters
    source = Path(monsters) if monsters else SHIPPED_MONSTERS
    if not monsters and (is_edited or (printing.is_reprint and table.is_file())):
        source = table
        notices.append(f"The monsters are those of {table}. Delete it to get the shipped ones.")
    chosen = read_monsters(source)
    if unfit := unfit_texts(chosen, theme, *record.setup.card_size):
        lines = [f"{finding.where}: {finding.problem} {finding.advice}" for finding in unfit]
        raise DeckforgeError(
            "\n".join(["Some text cannot be printed whole, so nothing was written.", *lines])
        )

    files = {RULES_PDF: rules_pdf(record.lang, rules_paper(record), theme)}
    if not (table.is_file() and table.samefile(source)):
        if is_edited:
            spare = next(
                name for n in count(1) if not (folder / (name := f"monsters-edited-{n}.csv")).exists()
            )
            files[spare] = table.read_bytes()
            notices.append(f"Your edits to {table} are kept in {folder / spare}.")
        files[MONSTERS_FILE] = monsters_bytes(chosen, folder)
        record = replace(record, monsters=digest(files[MONSTERS_FILE]))
    cards = make_cards(chosen, theme, players=players)
    build = write_folder(folder, replace(record, players=players), cards, "Snippsnapper", printing, files)
    return replace(build, notices=notices, findings=[*check_monsters(chosen), *check_look(theme)])
