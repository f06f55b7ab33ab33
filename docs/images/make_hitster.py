"""Draws hitster.png and themes.png from real builds: python docs/images/make_hitster.py"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from deckforge import PrintOptions, SongOptions, build_hitster
from deckforge.printing.setup import MM, Layout

HERE = Path(__file__).parent
GAP, GROUND = 16, "#D9D9DE"


def save(picture: Image.Image, name: str) -> None:
    picture.quantize(128).save(HERE / name, optimize=True)


def build(folder: Path, **printing) -> Path:
    songs = SongOptions(name="Starter", offline=True)
    return build_hitster("starter", folder, songs=songs, printing=PrintOptions(paper="a4", **printing)).folder


with tempfile.TemporaryDirectory() as scratch:
    with Image.open(build(Path(scratch, "sheet"), preview=True) / "preview.png") as sheet:
        save(
            sheet.resize((sheet.width * 2 // 3, sheet.height * 2 // 3), Image.Resampling.LANCZOS),
            "hitster.png",
        )
    sides = []
    for theme in ("default", "rich", "mono"):
        pdf = (build(Path(scratch, theme), theme=theme, layout=Layout.SINGLE) / "cards.pdf").read_bytes()
        document = pypdfium2.PdfDocument(pdf)
        sides += [document[page].render(scale=1.3, crop=[3 * MM] * 4).to_pil().copy() for page in (6, 7)]
    step = sides[0].width + GAP
    row = Image.new("RGB", (len(sides) * step + GAP, step + GAP), GROUND)
    for at, side in enumerate(sides):
        row.paste(side, (GAP + at * step, GAP))
    save(row, "themes.png")
