import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(new_database, tmp_path_factory):
    settings = {"challenge_seconds": 30, "no_show_seconds": 30}  # the slow pace has no hurry
    with Server(tmp_path_factory.mktemp("clubs"), database=new_database(), **settings) as running:
        yield running
        assert running.errors() == []
