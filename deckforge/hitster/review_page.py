"""review.html: one self-contained page with the decades, then the songs, doubtful ones first."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlencode

import jinja2

from deckforge.lookup.candidates import read_candidates
from deckforge.plain_text import without_controls
from deckforge.resources import TEMPLATES
from deckforge.songs.song import Song, Status


class Decade(NamedTuple):
    start: int
    songs: int
    doubtful: int


def review_html(deck_name: str, songs: Sequence[Song]) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(candidates=read_candidates, web_address=_web_address, search=_search_address)
    cards = [song for song in songs if song.printable]
    doubtful = [song for song in songs if song.year is None or song.status is Status.CHECK]
    settled = [song for song in songs if song.year is not None and song.status is not Status.CHECK]
    page = templates.get_template("review.html").render(
        name=deck_name,
        songs=len(songs),
        cards=len(cards),
        decades=_decades([song for song in songs if not song.left_out]),
        doubtful=sorted(doubtful, key=lambda song: bool(song.left_out)),
        settled=sorted(settled, key=lambda song: song.year or 0),
    )
    return without_controls(page).encode()


def _decades(songs: Sequence[Song]) -> list[Decade]:
    """Empty decades are shown too; an impossible year must not stretch the chart."""
    dated = [(song.year // 10 * 10, song.status) for song in songs if song.year and 1850 <= song.year < 2100]
    if not dated:
        return []
    every = Counter(decade for decade, _ in dated)
    doubtful = Counter(decade for decade, status in dated if status is Status.CHECK)
    return [Decade(start, every[start], doubtful[start]) for start in range(min(every), max(every) + 1, 10)]


def _web_address(text: str) -> str:
    return text if re.fullmatch(r"https?://\S+", text, re.IGNORECASE) else ""


def _search_address(song: Song) -> str:
    words = re.sub(r"[^\w']+", " ", f"{song.artist} {song.title}").lower().strip()
    return "https://musicbrainz.org/search?" + urlencode({"type": "recording", "query": words})
