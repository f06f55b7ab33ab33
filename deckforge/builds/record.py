"""build.json: how a folder's PDF was made, for reprints and for the validator."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from deckforge.errors import DeckforgeError
from deckforge.printing.setup import MM, Layout, Paper, PrintSetup

RECORD_FILE = "build.json"
FORMAT = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildRecord:
    game: str  # "hitster" or "snippsnapper"
    theme: str
    paper: Paper
    layout: Layout
    card_size_mm: tuple[float, float]
    back_offset_mm: tuple[float, float]
    lang: str = "en"  # of the rules
    files: list[str] = field(default_factory=list)  # the card PDFs and the preview
    printed: list[str] = field(default_factory=list)  # the codes in the PDF, in order
    is_reprint: bool = False  # the PDF holds only part of the deck
    contents: dict[str, str] = field(default_factory=dict)  # by code, a digest of each card as last printed
    codes: dict[str, str] = field(default_factory=dict)  # Hitster: the code of every playlist entry ever seen
    players: int | None = None  # Snippsnapper: --players
    monsters: str = ""  # Snippsnapper: a digest of monsters.csv as a build wrote it

    @property
    def setup(self) -> PrintSetup:
        (width, height), (right, up) = self.card_size_mm, self.back_offset_mm
        return PrintSetup((width * MM, height * MM), self.paper, self.layout, (right * MM, up * MM))


def digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:16]


def record_bytes(record: BuildRecord) -> bytes:
    return (json.dumps({"format": FORMAT, **asdict(record)}, indent=1) + "\n").encode()


def read_record(folder: Path) -> BuildRecord | None:
    """None if no build has written to the folder."""
    path = folder / RECORD_FILE
    if not path.is_file():
        return None
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise DeckforgeError(f"{path} was written by a newer deckforge. Upgrade deckforge to use it.")
        (width, height), (right, up) = stored["card_size_mm"], stored["back_offset_mm"]
        return BuildRecord(
            game=str(stored["game"]),
            theme=str(stored["theme"]),
            paper=Paper(stored["paper"]),
            layout=Layout(stored["layout"]),
            card_size_mm=(max(1.0, float(width)), max(1.0, float(height))),
            back_offset_mm=(float(right), float(up)),
            lang=str(stored["lang"]),
            files=[str(name) for name in stored["files"]],
            printed=[str(code) for code in stored["printed"]],
            is_reprint=bool(stored["is_reprint"]),
            contents={code: str(content) for code, content in stored["contents"].items()},
            codes={source: str(code) for source, code in stored["codes"].items()},
            players=None if stored["players"] is None else int(stored["players"]),
            monsters=str(stored["monsters"]),
        )
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise DeckforgeError(
            f"{path} is damaged or not deckforge's. Move it away and build again, or choose another --out."
        ) from error
