import ninefold
import pytest


@pytest.fixture(scope="session")
def puzzles():
    """300 minimal puzzles as an (N, 81) array, which no test may change."""
    array = ninefold.generate(300, seed=1)
    array.flags.writeable = False
    return array


@pytest.fixture(scope="session")
def lines(puzzles):
    """The first 20 of them as lines."""
    return tuple(ninefold.to_strings(puzzles[:20]))
