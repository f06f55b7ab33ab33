"""The failure that a user can act on."""


class DeckforgeError(Exception):
    """Its message names the cause and says what to do; the command line prints it and exits 1."""
