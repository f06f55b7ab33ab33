"""Years and links for songs, and the cache that keeps the answers."""
