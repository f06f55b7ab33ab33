"""Playlists become a folder with a Hitster deck."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from deckforge.builds.folder import RULES_PDF, Build, default_folder, plan, rules_paper, write_folder
from deckforge.builds.gather import Chooser, deck_file_at, gather, identity
from deckforge.builds.look_up import look_up
from deckforge.builds.merge import merge
from deckforge.builds.options import PrintOptions, SongOptions
from deckforge.builds.record import RECORD_FILE
from deckforge.builds.selection import select
from deckforge.errors import DeckforgeError
from deckforge.hitster.cards import CARD_SIZE, SMALLEST_SIDE, make_cards
from deckforge.hitster.checks import check_look, check_songs
from deckforge.hitster.review_page import review_html
from deckforge.hitster.rule_sheet import rules_pdf
from deckforge.plain_text import one_line
from deckforge.printing.setup import MM
from deckforge.progress import Progress, no_progress
from deckforge.songs.deck import Deck
from deckforge.songs.deck_file import DECK_FILE, deck_bytes, is_deck_file, read_deck
from deckforge.songs.song import Song

REVIEW_PAGE = "review.html"


@dataclass(slots=True)
class HitsterBuild(Build):
    deck: Deck = field(kw_only=True)


def build_hitster(
    playlists: str | Path | Sequence[str | Path],
    out: str | Path | None = None,
    *,
    songs: SongOptions | None = None,
    printing: PrintOptions | None = None,
    choose: Chooser | None = None,
    progress: Progress = no_progress,
) -> HitsterBuild:
    """Songs that cannot have a card stay in the deck, with their `faults` or `left_out`."""
    options, printing = songs or SongOptions(), printing or PrintOptions()
    sources = [str(playlists)] if isinstance(playlists, str | Path) else list(map(str, playlists))
    gathered = gather(sources, options, choose, progress)
    excluded = [song for source in options.exclude for song in _printed_songs(source, options, progress)]
    given_deck = deck_file_at(sources[0])
    folder = Path(out) if out else _usual_folder(given_deck, one_line(options.name) or gathered.name)
    deck_file = folder / DECK_FILE
    in_place = given_deck is not None and given_deck.resolve() == deck_file.resolve()
    record, theme = plan(folder, "hitster", printing, CARD_SIZE, in_place=in_place)
    if min(record.setup.card_size) < SMALLEST_SIDE:
        raise DeckforgeError(
            f"A QR code needs a card of {SMALLEST_SIDE / MM:g} mm. Choose a larger --card-size."
        )
    rules = rules_pdf(record.lang, rules_paper(record), theme)

    earlier, as_read = _earlier_deck(deck_file), _content(deck_file)
    joined = merge(gathered.songs, earlier.songs, record.codes)
    from_playlists = {song.source for song in gathered.songs if not song.code}
    found, notices = look_up(joined, from_playlists, options, progress)
    is_same_deck = not {song.source or identity(song) for song in gathered.songs}.isdisjoint(
        row.source for row in earlier.songs
    )
    name = one_line(options.name) or (earlier.name if is_same_deck else gathered.name)
    deck = Deck(name, select(found, options, excluded))
    cards, build = deck.cards, Build(folder, record, 0, 0)

    if _content(deck_file) != as_read:
        raise DeckforgeError(f"{deck_file} was saved during the build. Build again: the look-ups are kept.")
    if cards or not record.printed:
        build = write_folder(
            folder,
            replace(
                record, codes=record.codes | {song.source: song.code for song in deck.songs if song.source}
            ),
            make_cards(cards, name, theme),
            name,
            printing,
            {DECK_FILE: deck_bytes(deck), RULES_PDF: rules, REVIEW_PAGE: review_html(name, deck.songs)},
        )
    findings = [
        *check_songs([song for song in deck.songs if song.printable], folder=folder),
        *check_look(cards, theme, record.setup.card_size),
    ]
    return HitsterBuild(
        folder, build.record, build.printed, build.sheets, gathered.notices + notices, findings, deck=deck
    )


def _usual_folder(deck_file: Path | None, deck_name: str) -> Path:
    """A built folder's own deck file builds in place."""
    if deck_file and deck_file.name == DECK_FILE and (deck_file.parent / RECORD_FILE).is_file():
        return deck_file.parent
    return default_folder(deck_name)


def _printed_songs(source: str, options: SongOptions, progress: Progress) -> list[Song]:
    if deck_file := deck_file_at(source):
        return read_deck(deck_file).cards
    return gather([source], SongOptions(offline=options.offline), None, progress).songs


def _earlier_deck(path: Path) -> Deck:
    if not path.exists():
        return Deck("", [])
    if not is_deck_file(path):
        raise DeckforgeError(
            f"{path} is not a deck file that a build wrote, and would be overwritten. "
            "Rename it, or choose another folder with --out."
        )
    return read_deck(path)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None
