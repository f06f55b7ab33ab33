"""Validates a Hitster playlist, deck file or built folder."""

from collections.abc import Sequence
from dataclasses import replace

from deckforge.builds.gather import tidied
from deckforge.errors import DeckforgeError
from deckforge.finding_kinds import Kind
from deckforge.findings import Finding, Severity
from deckforge.hitster.cards import CARD_SIZE
from deckforge.hitster.checks import LINK_MISSING, TITLE_MISSING, YEAR_MISSING, check_look, check_songs
from deckforge.playlists.read import read_playlist
from deckforge.plural import count
from deckforge.progress import Progress
from deckforge.songs.deck import Deck
from deckforge.songs.deck_file import read_deck
from deckforge.songs.links import canonical_link
from deckforge.songs.song import Song
from deckforge.validation.claims import print_claims
from deckforge.validation.report import Report
from deckforge.validation.sources import DECK_UNREADABLE, Source

DECK_EMPTY = Kind("deck-empty", "H2")
LOOK_UP_NEEDED = Kind("look-up-needed", "H1", Severity.WARNING)


def read_songs(source: Source, columns: str, choose: Sequence[str]) -> Deck | None:
    """As a build reads them, but with every repeat still there. None if there is a finding instead."""
    wanted = {name.casefold() for name in choose}
    try:
        if not source.is_playlist:
            deck = read_deck(source.table)
            return replace(deck, songs=[replace(song, url=canonical_link(song.url)) for song in deck.songs])
        playlist = read_playlist(
            str(source.table),
            columns=columns,
            choose=lambda names: [name for name in names if name.casefold() in wanted],
        )
    except DeckforgeError as error:
        source.findings.append(DECK_UNREADABLE.at(source.table.name, str(error), ""))
        return None
    return Deck(playlist.name, [tidied(song) for song in playlist.songs], playlist.notices)


def validate_songs(
    source: Source, deck: Deck, report: Report, players: int | None, links: bool, progress: Progress
) -> None:
    songs = [song for song in deck.songs if not song.left_out]
    findings = check_songs(deck.songs, players=players, folder=source.table.parent)
    card_size = source.record.setup.card_size if source.record else CARD_SIZE
    report.findings += [
        *(_less_look_ups(findings, songs) if source.is_playlist else findings),
        *check_look(songs, source.theme(), card_size),
    ]
    if not songs:
        problem = "The deck has no songs, or all of them are left out."
        report.findings.append(DECK_EMPTY.at(source.table.name, problem, "Build it again from a playlist."))
    report.notes += deck.notices
    if left_out := len(deck.songs) - len(songs):
        report.notes.append(f"Left out of the deck, and not checked: {count(left_out, 'song')}.")
    report.proved.append(f"{count(len(songs), 'song')}: no impossible year, no broken link, nothing twice.")
    if source.pdfs:
        _prove(source, deck, report, progress)
    if links:
        from deckforge.lookup.links_check import check_links

        report.findings += (link_findings := check_links(songs, progress=progress))
        if not link_findings and any(song.url for song in songs):
            report.proved.append("Every link plays its song, says its service.")


def _prove(source: Source, deck: Deck, report: Report, progress: Progress) -> None:
    from deckforge.hitster.proof import prove_cards

    setup = source.record.setup if source.record else None
    proof, cards = prove_cards(source.pdfs, deck, setup, source.promise, progress)
    report.findings += proof.findings
    files = " and ".join(path.name for path in source.pdfs)
    report.proved += [
        f"{count(cards, 'card')} read from {files}, as in deck.csv.",
        "Every QR code gives its song's link, also after blur and at low resolution.",
        "The right answer lies behind every QR code, and the QR sides look alike.",
        *print_claims(proof),
    ]


def _less_look_ups(findings: list[Finding], songs: Sequence[Song]) -> list[Finding]:
    """A playlist may leave links and names to the build, and years too unless it sets out to give them."""
    wants = {LINK_MISSING.id: "link"}
    if all(song.year is None for song in songs):
        wants[YEAR_MISSING.id] = "year"
    if all(song.title or song.url for song in songs):
        wants[TITLE_MISSING.id] = "name"
    ids = [finding.id for finding in findings]
    if lacking := [count(ids.count(id_), part) for id_, part in wants.items() if id_ in ids]:
        problem = f"A build has to look up {' and '.join(lacking)}."
        advice = "Build the deck, and validate the folder that it writes."
        findings = [*findings, LOOK_UP_NEEDED.at("the playlist", problem, advice)]
    return [finding for finding in findings if finding.id not in wants]
