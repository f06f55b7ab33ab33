import shutil

import pytest

from tests.validation.damage import SOME_CARDS, build_monsters, build_songs, song_rows


@pytest.fixture(scope="session")
def good_folders(tmp_path_factory):
    """Built once; the fixtures below hand out copies."""
    home = tmp_path_factory.mktemp("good")
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("DECKFORGE_HOME", str(home))
        build_songs(home / "hitster", song_rows(14), paper="a4")
        shutil.copytree(build_monsters(home / "whole", paper="a4"), home / "snippsnapper")
        build_monsters(home / "snippsnapper", cards=SOME_CARDS)
    return home


@pytest.fixture
def good(good_folders, tmp_path):
    """`good("hitster")`, `good("snippsnapper")` (a reprint) or `good("whole")` (all of Snippsnapper)."""
    return lambda name: shutil.copytree(good_folders / name, tmp_path / "deck")
