"""What a proof without errors has shown, whatever the game."""

from deckforge.plural import count
from deckforge.printing.proof import Proof
from deckforge.printing.setup import MM, Layout


def print_claims(proof: Proof) -> list[str]:
    right, up = (round(part / MM, 1) + 0 for part in proof.offset or (0, 0))
    offset = f", on a printer that needs the back offset {right:g},{up:g}" if right or up else ""
    is_single = proof.layout is Layout.SINGLE
    sheets = "" if is_single else f" on {count(proof.sheets, 'sheet')}"
    return [
        f"Fronts and backs meet{sheets} in the {proof.layout} layout{offset}.",
        f"Nothing crosses a cut line{'' if is_single else ' or leaves the printable area'}.",
        "Every font is embedded.",
    ]
