"""What the user can choose for a build."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckforge.printing.setup import Layout, Paper


@dataclass(frozen=True, slots=True, kw_only=True)
class PrintOptions:
    """For both games. None is the default; in a reprint or a build in place, what the last build had."""

    theme: str | None = None
    paper: Paper | None = None
    layout: Layout | None = None
    card_size_mm: tuple[float, float] | None = None
    back_offset_mm: tuple[float, float] | None = None
    lang: str | None = None
    only_changed: bool = False
    cards: Sequence[str] = ()
    preview: bool = False

    @property
    def is_reprint(self) -> bool:
        return self.only_changed or bool(self.cards)


@dataclass(frozen=True, slots=True, kw_only=True)
class SongOptions:
    """How playlists become a Hitster deck."""

    name: str = ""
    columns: str = ""
    offline: bool = False
    musicbrainz_url: str | None = None
    refresh: bool = False
    recheck_years: bool = False
    only_sure: bool = False
    service: str | None = None
    limit: int | None = None
    years: tuple[int, int] | None = None
    max_per_artist: int | None = None
    exclude: Sequence[str] = ()
