"""The player that keeps the secret: a web page that plays a card and tells nothing until the reveal."""
