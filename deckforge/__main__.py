from deckforge.cli.main import run

run()
