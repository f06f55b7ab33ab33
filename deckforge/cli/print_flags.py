"""The flags that both games' builds share."""

import re
from typing import Annotated

import typer

from deckforge.printer import LARGEST_OFFSET
from deckforge.printing.setup import Layout, Paper

_NUMBER = r"\s*([+-]?\d{1,3}(?:\.\d+)?)\s*(?:mm)?\s*"
_SMALLEST_CARD, _LARGEST_CARD = 40, 200


def card_size_mm(text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    sides = re.fullmatch(f"{_NUMBER}(?:[x×*]{_NUMBER})?", text.lower().replace(",", "."))
    size = (float(sides[1]), float(sides[2] or sides[1])) if sides else (0, 0)
    if not all(_SMALLEST_CARD <= side <= _LARGEST_CARD for side in size):
        raise typer.BadParameter(f"give millimetres from {_SMALLEST_CARD} to {_LARGEST_CARD}, as 60 or 63x88")
    return size


def offset_mm(text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    numbers = re.fullmatch(f"{_NUMBER},{_NUMBER}", text.replace("−", "-"))
    if numbers is None or not all(abs(float(number)) <= LARGEST_OFFSET for number in numbers.groups()):
        raise typer.BadParameter(
            f"give X,Y in millimetres from -{LARGEST_OFFSET} to {LARGEST_OFFSET}, as 1.5,-2"
        )
    return float(numbers[1]), float(numbers[2])


def _check_card_size(text: str | None) -> str | None:
    card_size_mm(text)
    return text


def _check_offset(text: str | None) -> str | None:
    offset_mm(text)
    return text


ThemeFlag = Annotated[
    str | None, typer.Option(metavar="NAME|FILE", help="default, rich, mono or your own .toml file.")
]
PaperFlag = Annotated[
    Paper | None, typer.Option(case_sensitive=False, help="Default: the usual paper of your country.")
]
LayoutFlag = Annotated[
    Layout | None,
    typer.Option(
        case_sensitive=False,
        help="long-edge (default) or short-edge for a duplex printer, manual to feed the sheets again by "
        "hand, fold to fold and glue, single for a print shop.",
    ),
]
CardSizeFlag = Annotated[
    str | None, typer.Option(metavar="MM[xMM]", callback=_check_card_size, help="Such as 60 or 63x88.")
]
BackOffsetFlag = Annotated[
    str | None,
    typer.Option(
        metavar="X,Y",
        callback=_check_offset,
        help="Move the backs by the millimetres that `deckforge calibrate` shows. It is remembered.",
    ),
]
OnlyChangedFlag = Annotated[
    bool, typer.Option("--only-changed", help="Print just the cards that differ from the last build.")
]
CardsFlag = Annotated[str, typer.Option(metavar="CODES", help="Print just these cards, by their codes.")]
PreviewFlag = Annotated[bool, typer.Option(help="Also write the first sheet as preview.png.")]
