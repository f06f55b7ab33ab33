"""Checks a deck file, a playlist or a monsters table, and proves a built folder's PDF."""
