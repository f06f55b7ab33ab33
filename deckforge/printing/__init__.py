"""Paper, imposition, text, QR codes and reading a PDF back. Knows no game."""
