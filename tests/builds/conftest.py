import pytest


@pytest.fixture
def build(deckforge):
    """Builds a Hitster deck into the folder "deck", offline, and expects success."""

    def run(playlist="party.csv", *flags, code=0):
        outcome = deckforge("build", "hitster", "--playlist", playlist, "--out", "deck", "--offline", *flags)
        assert outcome.code == code, outcome.err
        return outcome

    return run
