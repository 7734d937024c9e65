import pytest

from tests.e2e.yukatan_jack.staging import Staged


@pytest.fixture
def stage(server, browsers):
    """Starts a match with the options given."""
    matches = []

    def start(**options):
        matches.append(Staged(server, browsers, **options))
        return matches[-1]

    yield start
    for match in matches:
        match.duel.close()
