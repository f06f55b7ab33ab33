"""The song, its names and links, and the deck file."""
