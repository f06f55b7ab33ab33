"""Which column of a table holds what: by its header, by its content, or as --columns says."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from deckforge.errors import DeckforgeError
from deckforge.plain_text import one_line
from deckforge.playlists.headers import fold_header, meaning
from deckforge.songs.links import parse_link
from deckforge.tables import Row, parse_year

USER_ROLES = ("artist", "title", "year", "url", "isrc", "album_year", "video_title")
LINK_ROLES = ("url", "track_uri", "spotify_id", "youtube_id", "deezer_id")
_ROLE_SPELLINGS = {"link": "url", "song": "title"}
_HEADER_SEARCH = 30  # rows
_EXAMPLE = 'such as --columns artist,title,year or --columns "artist=Band,title=Song"'


@dataclass(frozen=True, slots=True)
class Wishes:
    """What --columns says."""

    order: tuple[str, ...] = ()  # a role for each column; "" skips one
    named: dict[str, str] = field(default_factory=dict)  # role -> header, number or letter; "" for none

    def __bool__(self) -> bool:
        return bool(self.order or self.named)


@dataclass(slots=True)
class Layout:
    header: Row | None
    roles: dict[str, list[int]]  # the columns of each role, best first
    is_export: bool = False
    notices: list[str] = field(default_factory=list)

    def label(self, column: int) -> str:
        cells = self.header.cells if self.header else []
        return one_line(cells[column])[:40] if column < len(cells) and cells[column] else str(column + 1)


def parse_wishes(text: str) -> Wishes:
    parts = [part.strip() for part in text.split(",")] if text.strip() else []
    pairs = [part.partition("=") for part in parts]
    roles = [role.strip().lower().replace("-", "_").strip("_") for role, _, _ in pairs]
    roles = [_ROLE_SPELLINGS.get(role, role) for role in roles]
    for role in filter(None, roles):
        if role not in USER_ROLES:
            raise DeckforgeError(
                f'--columns does not know "{one_line(role)}". It takes {", ".join(USER_ROLES)}, '
                f'and "-" to skip a column, {_EXAMPLE}.'
            )
        if roles.count(role) > 1:
            raise DeckforgeError(f"--columns names {role} twice. Name it once.")
    if not any(sign for _, sign, _ in pairs):
        return Wishes(order=tuple(roles))
    if not all(sign and role for role, (_, sign, _) in zip(roles, pairs, strict=True)):
        raise DeckforgeError(f"--columns takes either an order or pairs, not both: {_EXAMPLE}.")
    return Wishes(
        named={role: re.sub("^-$", "", pair[2].strip()) for role, pair in zip(roles, pairs, strict=True)}
    )


def find_header(rows: list[Row], wishes: Wishes) -> Row | None:
    """The row that names the columns best; a title or notes may stand above it."""
    wanted = {fold_header(name) for name in wishes.named.values() if not name.isdecimal()} - {""}

    def weight(row: Row) -> int:
        if any("://" in cell or parse_year(cell) for cell in row.cells if len(cell) > 3):
            return 0  # a song, even if it is "Song" by "The Artist"
        found = [(meaning(cell), fold_header(cell) in wanted) for cell in row.cells if cell]
        roles = {known[0] for known, _ in found if known}
        names = len(roles & {"artist", "title", "video_title"}) + sum(is_wanted for _, is_wanted in found)
        has_link = bool(roles & set(LINK_ROLES))
        return min(names, 2) * 2 + has_link * 3 + bool(roles & {"year", "date"})

    best = max(rows[:_HEADER_SEARCH], key=weight, default=None)
    if best is None or weight(best) < 2 - bool(wishes.order):
        return None
    # One known word alone makes a header only in the first row of that width.
    first = next(row for row in rows if len(row.cells) >= len(best.cells))
    return best if weight(best) > 2 or best is first else None


def find_layout(rows: list[Row], wishes: Wishes, name: str) -> Layout:
    header = find_header(rows, wishes)
    if wishes.order:
        roles = {role: [column] for column, role in enumerate(wishes.order) if role}
        layout = Layout(header, roles)
    else:
        layout = _by_header(header, rows, wishes, name) if header else Layout(None, {})
        for role, column_name in wishes.named.items():
            _assign(layout, role, column_name, rows, name)
    if header is None and _is_unknown_header(rows, layout):
        layout.header = rows[0]
    body = [row for row in rows if not layout.header or row.number > layout.header.number][:50]
    if not wishes.order:
        _by_content(layout, body, wishes, name)
    _require_names(layout, rows, body, wishes, name)
    return layout


def _by_header(header: Row, rows: list[Row], wishes: Wishes, name: str) -> Layout:
    ranked: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for column, cell in enumerate(header.cells):
        if known := meaning(cell):
            ranked[known[0]].append((known[1], column))
    layout = Layout(header, {role: [column for _, column in sorted(found)] for role, found in ranked.items()})
    roles = layout.roles
    roles.get("more_artists", []).sort(key=lambda column: header.cells[column].casefold())
    is_apple = "composer" in roles and (len(header.cells) > 20 or "export" in roles)
    layout.is_export = is_apple or "track_uri" in roles or "export" in roles
    body = [row for row in rows if row.number > header.number][:200]
    for role in ("artist", "title", "year"):
        rivals = [column for rank, column in ranked[role] if rank == min(ranked[role])[0]]
        contents = {values for column in rivals if any(values := tuple(_cell(row, column) for row in body))}
        if len(contents) > 1 and role not in wishes.named:
            options = " and ".join(f'{column + 1} ("{layout.label(column)}")' for column in rivals)
            raise DeckforgeError(
                f"{name}, row {header.number}: columns {options} could each be the {role}. "
                f"Say which, such as --columns {role}={rivals[0] + 1}."
            )
        if role == "title" and contents:  # an empty "Title" is not made good by a "Track" number
            roles[role] = rivals
    if is_apple and "year" in roles:
        roles["album_year"] = roles.pop("year")
    if dates := roles.pop("date", None):
        is_vague = min(ranked["date"])[0] > 0  # "Date" may as well be the day it was added
        if layout.is_export or "playlist" in roles or "platform" in roles:
            roles.setdefault("album_year", [] if is_vague else dates[:1])
        elif not is_vague or all(len(_cell(row, dates[0])) <= 6 for row in body):
            roles.setdefault("year", dates[:1])
    return layout


def _assign(layout: Layout, role: str, column_name: str, rows: list[Row], name: str) -> None:
    layout.roles.pop(role, None)
    if not column_name:
        for link_role in (*LINK_ROLES, "track_id") if role == "url" else ():
            layout.roles.pop(link_role, None)
        return
    headers = [fold_header(cell) for cell in layout.header.cells] if layout.header else []
    column = -1
    if fold_header(column_name) in headers:
        column = headers.index(fold_header(column_name))
    elif re.fullmatch(r"[0-9]{1,3}", column_name):
        column = int(column_name) - 1
    elif re.fullmatch("[A-Za-z]", column_name):
        column = ord(column_name.upper()) - ord("A")
    if not 0 <= column < max(len(row.cells) for row in rows):
        raise DeckforgeError(
            f'{name} has no column "{one_line(column_name)}" for --columns. '
            f"Its columns are: {_listing(layout.header or rows[0])}."
        )
    kept = {other: [each for each in columns if each != column] for other, columns in layout.roles.items()}
    layout.roles = {other: columns for other, columns in kept.items() if columns} | {role: [column]}


def _is_unknown_header(rows: list[Row], layout: Layout) -> bool:
    """Whether the first row has words where every other has a year or a link."""
    for column, cell in enumerate(rows[0].cells):
        below = [text for row in rows[1:20] if (text := _cell(row, column))]
        if column in (*layout.roles.get("artist", ()), *layout.roles.get("title", ())) or not below:
            continue
        if cell.replace(" ", "").isalpha() and (all(map(_is_year, below)) or all(map(_is_song_link, below))):
            return True
    return False


def _by_content(layout: Layout, body: list[Row], wishes: Wishes, name: str) -> None:
    """A column of song links speaks for itself. One of years may mean anything, so it is only pointed out."""
    taken = {column for columns in layout.roles.values() for column in columns}
    for column in range(max((len(row.cells) for row in body), default=0)):
        cells = [text for row in body if (text := _cell(row, column))]
        if column in taken or not cells:
            continue
        lacks_link = layout.roles.keys().isdisjoint(LINK_ROLES) and "url" not in wishes.named
        if lacks_link and sum(map(_is_song_link, cells)) > len(cells) / 2:
            layout.roles["url"] = [column]
        elif not (layout.is_export or "year" in layout.roles or "year" in wishes.named) and (
            all(_is_year(cell) and ":" not in cell for cell in cells)
        ):
            layout.notices.append(
                f'{name}: column "{layout.label(column)}" is not used. If it holds the year in which '
                f"each song came out, add --columns year={column + 1}."
            )


def _require_names(layout: Layout, rows: list[Row], body: list[Row], wishes: Wishes, name: str) -> None:
    roles = layout.roles
    has_link = bool(roles.keys() & set(LINK_ROLES))
    if {"artist", "title"} <= roles.keys() or "video_title" in roles or {"title", "channel"} <= roles.keys():
        return
    taken = {column for columns in roles.values() for column in columns}
    has_unused_words = any(
        re.search(r"[^\W\d]{2}", cell) and "://" not in cell and not parse_year(cell)
        for row in body
        for column, cell in enumerate(row.cells)
        if column not in taken
    )
    titles = [_cell(row, column) for row in body for column in roles.get("title", ())]
    holds_both = bool(titles) and sum(bool(re.search(" [-–—] ", title)) for title in titles) > len(titles) / 2
    if holds_both or (has_link and (wishes or not has_unused_words or "youtube_id" in roles)):
        return
    missing = " and the ".join(role for role in ("artist", "title") if role not in roles)
    row = layout.header or rows[0]
    raise DeckforgeError(
        f"{name}: cannot tell which column holds the {missing}. Row {row.number} reads: {_listing(row)}. "
        f'Put the headers "artist" and "title" above those columns, or name them, {_EXAMPLE}.'
    )


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _listing(row: Row) -> str:
    return " | ".join(one_line(cell)[:30] for cell in row.cells[:30]).strip(" |")


def _is_year(cell: str) -> bool:
    return 1900 <= (parse_year(cell) or 0) < 2100


def _is_song_link(cell: str) -> bool:
    link = parse_link(cell)
    return link is not None and link.kind in ("track", "short")
