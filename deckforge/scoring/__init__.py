"""The scorer: a dialogue for each game, on top of its rules and a saved-game log."""
