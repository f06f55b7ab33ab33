"""Keeping score of Hitster, turn by turn."""
