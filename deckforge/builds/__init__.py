"""Each game's way from its input to a folder that is ready to print."""
