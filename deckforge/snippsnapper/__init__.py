"""Snippsnapper: cards, monsters, art, rules, checks and simulated players."""
