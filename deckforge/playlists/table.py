"""Playlists in columns: CSV, TSV and Excel, exported or typed."""

import csv
import io
import re

from deckforge.errors import DeckforgeError
from deckforge.playlists.columns import LINK_ROLES, Layout, Wishes, find_header, find_layout
from deckforge.playlists.entries import MAX_SONGS, Choose, add_song, chosen, report, too_many_songs
from deckforge.playlists.headers import fold_header
from deckforge.playlists.playlist import Playlist
from deckforge.songs.links import parse_link, track_link
from deckforge.tables import MAX_ROWS, Row, check_quotes, head_rows, parse_year, tidy_rows, unguard
from deckforge.workbooks import MAX_COLUMNS, read_sheets

_ID_SHAPES = {"spotify": r"[0-9A-Za-z]{22}", "youtube": r"[0-9A-Za-z_-]{11}", "deezer": r"[0-9]{1,20}"}
_NOT_SONGS = {
    "artist": "an artist",
    "album": "an album",
    "podcast": "a podcast",
    "episode": "a podcast episode",
}
_QUOTED_CELL = re.compile(r'(?<![^\t\n])"(?:[^"\t]|"")*+"(?![^\t\n])')
_TOTALS = {"total", "totals", "totalt", "totaal", "sum", "summe", "gesamt"}


def read_text_table(text: str, separator: str, name: str, wishes: Wishes, choose: Choose | None) -> Playlist:
    head = head_rows(text, separator)
    layout = find_layout(head, wishes, name)
    return _read_rows(_parse(text, separator, name, head), layout, name, choose, separator)


def read_workbook(content: bytes, name: str, wishes: Wishes, choose: Choose | None) -> Playlist:
    sheets = {
        title: [Row(*row) for row in rows]
        for title, rows in read_sheets(content, name, MAX_ROWS).items()
        if rows
    }
    titles = [title for title, rows in sheets.items() if find_header(rows, wishes)] or list(sheets)
    playlist = Playlist("", [])
    for position in chosen(titles, name, choose):
        rows = sheets[titles[position]]
        where = f'{name}, sheet "{titles[position]}"' if len(sheets) > 1 else name
        if len(rows) > MAX_ROWS:
            raise too_many_songs(where)
        if all(sum(map(bool, row.cells)) == 1 for row in rows) and not find_header(rows, wishes):
            from deckforge.playlists.lines import read_lines

            part = read_lines([(row.number, "".join(row.cells)) for row in rows], where, wishes, None)
        else:
            part = _read_rows(rows, find_layout(rows, wishes, where), where, choose)
        playlist.name = playlist.name or part.name or (titles[position] if len(titles) > 1 else "")
        playlist.songs += part.songs
        playlist.notices += part.notices
    return playlist


def _parse(text: str, separator: str, name: str, head: list[Row]) -> list[Row]:
    import pandas

    mark = re.escape(separator)
    # Apple's export never quotes, so a quotation mark in it belongs to a name.
    is_unquoted = separator == "\t" and not all(
        re.fullmatch(r' *"(?:[^"]|"")*+" *', cell)
        for cell in re.findall(r'(?<![^\t\n])[^\t\n"]*+"[^\t\n]*', _QUOTED_CELL.sub("", text))
    )
    if not is_unquoted:
        check_quotes(text, separator, name)
    width = max(*(len(row.cells) for row in head), *(line.count(separator) + 1 for line in text.split("\n")))
    if width > MAX_COLUMNS:
        text = re.sub(rf"(?<!{mark}){mark}{{50,}}+$", "", text, flags=re.M)  # a spreadsheet's empty columns
        width = MAX_COLUMNS
    try:
        # Every cell stays text: "None" is a band and "1979" is a title.
        frame = pandas.read_csv(
            io.StringIO(text.rstrip(f"\n{separator}")),
            sep=separator,
            header=None,
            names=range(width + 1),
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            quoting=csv.QUOTE_NONE if is_unquoted else csv.QUOTE_MINIMAL,
        )
    except ValueError as error:
        raise DeckforgeError(
            f"{name} cannot be read as a table of at most {MAX_COLUMNS} columns. "
            "Open it in a spreadsheet and save it again as CSV."
        ) from error
    return tidy_rows(frame.to_numpy().tolist(), separator, MAX_ROWS)


def _read_rows(
    rows: list[Row], layout: Layout, name: str, choose: Choose | None, separator: str = ""
) -> Playlist:
    playlist = Playlist("", [], list(layout.notices))
    header = layout.header
    if header:
        repeated = _filled(header.cells)
        rows = [
            row
            for row in rows
            if row.number > header.number and (row.cells[0] != repeated[0] or _filled(row.cells) != repeated)
        ]
    if "playlist" in layout.roles:
        lists: dict[str, list[Row]] = {}
        for row in rows:
            lists.setdefault(_value(row, layout, "playlist"), []).append(row)
        names = list(lists)
        wanted = [names[position] for position in chosen(names, name, choose)]
        rows = [row for list_name in wanted for row in lists[list_name]]
        playlist.name = wanted[0] if len(wanted) == 1 else ""
    if len(rows) > MAX_SONGS:
        raise too_many_songs(name)
    for row in rows:
        origin = f"{name}, row {row.number}"
        if separator and _is_shifted(row, layout):
            mark = {",": "a comma", ";": "a semicolon", "\t": "a tab"}.get(separator, f'"{separator}"')
            raise DeckforgeError(
                f"{origin} does not fit the columns: {' | '.join(_filled(row.cells))[:200]}. "
                f'Put a name that holds {mark} in quotation marks, as in "Earth, Wind & Fire".'
            )
        _add_row(playlist, row, layout, origin)
    return playlist


def _is_shifted(row: Row, layout: Layout) -> bool:
    """Whether a separator inside a name has pushed the row's cells to the right."""
    year = _value(row, layout, "year")
    if year and not year.isdecimal() and parse_year(year) is None:
        following = "".join(row.cells[layout.roles["year"][0] + 1 :][:1])
        if re.fullmatch(r"(?:19|20)\d\d", following) and not re.search(r"\d", year):
            return True
    if not layout.header or not any(row.cells[len(layout.header.cells) :]):
        return False
    # The extra cell is only a note if a year or a link after the names is in its place.
    last_name = max(*layout.roles.get("artist", [0]), *layout.roles.get("title", [0]))
    return not any(
        layout.roles.get(role, [0])[0] > last_name and read(_value(row, layout, role))
        for role, read in (("year", parse_year), ("url", parse_link))
    )


def _add_row(playlist: Playlist, row: Row, layout: Layout, origin: str) -> None:
    roles = layout.roles
    artist, title = _unguarded(_value(row, layout, "artist")), _unguarded(_value(row, layout, "title"))
    if "playlist" in roles and (kind := _NOT_SONGS.get(_value(row, layout, "type").lower())):
        report(playlist, origin, title or artist, f"is {kind}, not a song")
        return
    if not (artist and title) and fold_header(row.cells[0]) in _TOTALS:
        report(playlist, origin, row.cells[0], "looks like a row of totals")
        return
    url = _link(row, layout)
    if "track_uri" in roles and "title" in roles and "artist" in roles:
        if not artist and title in ("", "undefined") and re.search("[:/]track[:/]", url):
            report(playlist, origin, url, "has been removed from Spotify")
            return
        # One Exportify joins artists with ";" or a bare ","; the other escapes a comma inside a name.
        artist = re.sub(r"; ?|,(?=\S)(?!\d{3})", ", ", artist).replace("\\,", ",")
    if "more_artists" in roles:
        more = (row.cells[column] for column in roles["more_artists"] if column < len(row.cells))
        artist = ", ".join(filter(None, (artist, *more)))
    doubt = ""
    if not title or "artist" not in roles:
        video_title = title or _value(row, layout, "video_title")
        if video_title:
            from deckforge.songs.video_titles import split_video_title

            video = split_video_title(video_title, artist or _value(row, layout, "channel"))
            artist, title, doubt = artist or video.artist, video.title, video.doubt
    audio_file = ""
    if location := _value(row, layout, "location"):
        from deckforge.playlists.locations import local_file, playable

        audio_file = playable(local_file(location, None))
    add_song(
        playlist,
        origin,
        artist,
        title,
        url=url,
        year=_value(row, layout, "year"),
        album_date=_value(row, layout, "album_year"),
        isrc=_value(row, layout, "isrc"),
        recording=_value(row, layout, "recording"),
        audio_file=audio_file,
        name_doubt=doubt,
    )


def _link(row: Row, layout: Layout) -> str:
    for role in (*LINK_ROLES, "track_id"):
        text = _value(row, layout, role)
        if not text or text.lower() in ("-", "n/a", "#n/a", "nan", "null", "none"):
            continue
        if role == "track_id":
            service = fold_header(_value(row, layout, "platform"))
        else:
            service = role.removesuffix("_id") if role.endswith("_id") else "spotify"
        # A spreadsheet guards an id that starts with "-", and writes a Deezer id as 123.0.
        bare = text.lstrip("'=").removesuffix(".0")
        if service in _ID_SHAPES and re.fullmatch(_ID_SHAPES[service], bare):
            return track_link(service, bare)
        if role != "track_id":
            return text
    return ""


def _value(row: Row, layout: Layout, role: str) -> str:
    for column in layout.roles.get(role, ()):
        if column < len(row.cells) and row.cells[column]:
            return row.cells[column]
    return ""


def _unguarded(cell: str) -> str:
    """Rows copied from deck.csv carry its apostrophes, but in a typed list '39 is a title."""
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return unguard(cell) if cell.startswith("'") and not re.fullmatch(r"'\d\d", cell) else cell


def _filled(cells: list[str]) -> list[str]:
    return cells[: max(column for column, cell in enumerate(cells) if cell) + 1]
