import pytest

from facedown.games import GAMES
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(new_database, tmp_path_factory):
    # A test that moves the clock must not time out a search that an earlier test left running.
    with Server(tmp_path_factory.mktemp("rooms"), database=new_database(), worker_seconds=600) as running:
        yield running
        assert running.errors() == []


@pytest.fixture(params=GAMES)
def game(request):
    return request.param
