"""Hitster: cards, rules, checks and simulated players."""
