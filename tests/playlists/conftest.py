import pytest

from deckforge.playlists.read import read_playlist


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a playlist file whose name says nothing about its format."""

    def read_content(content, **options):
        path = tmp_path / "list.dat"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_playlist(str(path), **options)

    return read_content


@pytest.fixture
def facts(read):
    """The (artist, title, year) of each song in the content."""
    return lambda content, **options: [(s.artist, s.title, s.year) for s in read(content, **options).songs]
