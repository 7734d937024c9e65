import pytest

from tests.e2e.games.yukatan_jack.positions import MatchWithPages


@pytest.fixture
def start_match(server, browsers):
    """Starts a match with the options given."""
    matches = []

    def start(**options):
        matches.append(MatchWithPages(server, browsers, **options))
        return matches[-1]

    yield start
    for match in matches:
        match.duel.close()
