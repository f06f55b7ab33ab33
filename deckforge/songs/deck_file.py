"""deck.csv: the user's own copy of the deck, to fix in a spreadsheet and build again."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from deckforge.atomic import write_file
from deckforge.errors import DeckforgeError
from deckforge.plain_text import one_line
from deckforge.songs.codes import normal_code
from deckforge.songs.deck import Deck as Deck
from deckforge.songs.fingerprint import WATCHED, is_from_newer_release, read_fingerprint, write_fingerprint
from deckforge.songs.links import canonical_link
from deckforge.songs.song import Song, Status
from deckforge.tables import Row, parse_year, read_rows, split_at_header, start_of, table_bytes, unguard

DECK_FILE = "deck.csv"
COLUMNS = (
    *("code", "artist", "title", "year", "url", "status", "evidence", "left_out", "musicbrainz"),
    *("candidates", "name_doubt", "listed_as", "isrc", "album_year", "recording_id", "file", "deck"),
    "fingerprint",
)
_REQUIRED = ("code", "artist", "title", "year", "url")


def is_deck_file(path: Path) -> bool:
    """Whether a build wrote this table, as opposed to a playlist that happens to have a code column."""
    if not path.is_file():
        return False
    start = start_of(path)
    if not start.startswith(b"pk") and b"code" not in start:
        return False
    try:
        names, _ = split_at_header(read_rows(path), _names, COLUMNS)
    except DeckforgeError:
        return b"fingerprint" in start
    return "fingerprint" in names or {*_REQUIRED, "status"} <= set(names)


def read_deck(path: Path) -> Deck:
    """Reads a deck file, or the one in a built folder."""
    path = _deck_path(path)
    header, rows = _header_and_rows(path)
    was_unicode = _is_unicode(path.read_bytes())
    songs, name = [], ""
    for row in rows:
        cells = dict.fromkeys(COLUMNS, "") | dict(zip(header, map(unguard, row.cells), strict=False))
        song, deck_name = _song(cells, f"{path.name}, row {row.number}", was_unicode)
        songs.append(song)
        name = name or deck_name
    return Deck(name or path.resolve().parent.name, songs)


def deck_bytes(deck: Deck) -> bytes:
    own_columns = list(dict.fromkeys(column for song in deck.songs for column, _ in song.notes))
    header = [*COLUMNS[:-1], *own_columns, COLUMNS[-1]]
    rows = []
    for song in deck.songs:
        cells = _cells(song, deck.name)
        written: dict[str, str | int] = {
            **{column: _number_or_text(text) for column, text in song.notes},
            **cells,
            "year": song.unread_year if song.year is None else song.year,
            "album_year": song.album_year or "",
            "fingerprint": write_fingerprint(song, cells),
        }
        rows.append([written.get(column, "") for column in header])
    return table_bytes(header, rows)


def save_song(path: Path, song: Song) -> None:
    """Rewrites the song's row as the user's correction, which later builds keep."""
    path = _deck_path(path)
    deck = read_deck(path)
    rows = [at for at, other in enumerate(deck.songs) if other.code == song.code]
    at = next((at for at in rows if deck.songs[at].name == song.name), rows[0] if rows else None)
    if at is None:
        raise DeckforgeError(f"{path} no longer has a row for {song.name}. Run the command again.")
    before = deck.songs[at]
    changed = {name for name in WATCHED if getattr(before, name) != getattr(song, name)}
    if "status" in changed:
        changed = changed - {"status"} | {"year"}
    deck.songs[at] = replace(song, source=before.source, corrected=before.corrected | changed)
    write_file(path, deck_bytes(deck))


def _deck_path(path: Path) -> Path:
    found = path / DECK_FILE if path.is_dir() else path
    if not found.is_file():
        raise DeckforgeError(f"There is no {found}. Name a folder that `deckforge build hitster` wrote.")
    return found


def _names(row: Row) -> list[str]:
    names = [one_line(unguard(cell)) for cell in row.cells]
    return [name.lower() if name.lower() in COLUMNS else name for name in names]


def _header_and_rows(path: Path) -> tuple[list[str], list[Row]]:
    names, rows = split_at_header(read_rows(path), _names, COLUMNS)
    if missing := [column for column in _REQUIRED if column not in names]:
        raise DeckforgeError(
            f"{path} is not a Hitster deck file: it has no column {', '.join(missing)}. "
            "Put the header back, or build the deck from its playlist into another folder."
        )
    names += [""] * (max((len(row.cells) for row in rows), default=0) - len(names))
    # A nameless or repeated column is the user's too, and keeps its cells.
    return [
        name if name and name not in names[:at] else f"column {at + 1}" for at, name in enumerate(names)
    ], rows


def _is_unicode(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return content.startswith((b"\xff\xfe", b"\xfe\xff", b"PK"))
    return True


def _song(raw: Mapping[str, str], origin: str, was_unicode: bool) -> tuple[Song, str]:
    """The row's song and the deck's name."""
    if is_from_newer_release(raw["fingerprint"]):
        raise DeckforgeError(f"{origin} was written by a newer deckforge. Upgrade deckforge to read it.")
    cells = {column: raw[column] if column == "file" else one_line(raw[column]) for column in COLUMNS}
    year = parse_year(cells["year"])
    cells["year"] = cells["year"] if year is None else str(year)
    cells["status"] = cells["status"].lower()
    fingerprint = read_fingerprint(cells["fingerprint"])
    if fingerprint:
        cells = fingerprint.respelt(cells, was_unicode)
    edited = fingerprint.edited(cells) if fingerprint else set(WATCHED)
    song = Song(
        artist=cells["artist"],
        title=cells["title"],
        year=year,
        url=canonical_link(cells["url"]),
        status=Status(cells["status"]) if cells["status"] in tuple(Status) else Status.UNKNOWN,
        evidence=cells["evidence"],
        code=normal_code(cells["code"]),
        musicbrainz=cells["musicbrainz"],
        candidates=cells["candidates"],
        isrc=cells["isrc"],
        album_year=parse_year(cells["album_year"]),
        recording_id=cells["recording_id"],
        audio_file=cells["file"],
        name_doubt=cells["name_doubt"],
        listed_as=cells["listed_as"],
        left_out=cells["left_out"],
        origin=origin,
        source=fingerprint.source if fingerprint else "",
        unread_year=cells["year"] if year is None else "",
        notes=tuple((column, text) for column, text in raw.items() if column not in COLUMNS and text),
    )
    if fingerprint:
        song = _after_edits(song, edited, fingerprint.corrected)
        if song.status is not Status.GIVEN:
            song = replace(song, is_looked_up=fingerprint.is_looked_up)
        elif "status" in edited:
            edited.add("year")
        edited |= fingerprint.corrected
    if year is None:
        song = replace(song, status=Status.UNKNOWN)
    elif song.status is Status.UNKNOWN:
        song = replace(song, status=Status.GIVEN)
    # An emptied cell asks for a new look-up; only an emptied left_out is a decision.
    corrected = {name for name in edited - {"status"} if cells[name] or (fingerprint and name == "left_out")}
    return replace(song, corrected=frozenset(corrected)), cells["deck"]


def _after_edits(song: Song, edited: set[str], corrected_before: frozenset[str]) -> Song:
    """What the user's latest edits mean for the trust in the year."""
    if edited & {"artist", "title"}:
        song = replace(song, name_doubt="")
    if "year" in edited:
        return replace(
            song, status=Status.GIVEN, evidence="" if song.year is None else "Corrected in deck.csv."
        )
    if "status" in edited and song.status is not Status.CHECK:
        return replace(song, status=Status.GIVEN)
    if edited & {"artist", "title"} and song.status is Status.SURE and "year" not in corrected_before:
        return replace(song, status=Status.CHECK, evidence=f"Renamed since the look-up. {song.evidence}")
    return song


def _cells(song: Song, deck_name: str) -> dict[str, str]:
    """As they will be read back."""
    texts = {
        "year": song.unread_year if song.year is None else str(song.year),
        "album_year": str(song.album_year or ""),
        "deck": deck_name,
        "fingerprint": "",
        "file": "",
    }
    cells = {
        column: one_line(texts[column] if column in texts else getattr(song, column)) for column in COLUMNS
    }
    return cells | {"file": song.audio_file}


def _number_or_text(text: str) -> str | int:
    return (
        int(text) if text.isascii() and text.isdigit() and len(text) < 10 and str(int(text)) == text else text
    )
