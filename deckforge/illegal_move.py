"""How either game's rules say no."""

from deckforge.errors import DeckforgeError


class IllegalMove(DeckforgeError):
    """Its message is one line that says why, and what is allowed. The game is left as it was."""
