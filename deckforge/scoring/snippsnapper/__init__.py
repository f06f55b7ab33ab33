"""Keeping score of Snippsnapper, game by game."""
