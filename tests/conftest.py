from contextlib import ExitStack

import pytest

from tests.support.postgres import Postgres
from tests.support.server import Server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def start_server(tmp_path):
    """Starts a server of the test's own, with the settings given. Those of one test share a database."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(Server(tmp_path, **settings))


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes an empty database. A test that uses this runs once for each kind."""
    if request.param == "sqlite":
        return lambda: str(tmp_path_factory.mktemp("database") / "facedown.db")
    return request.getfixturevalue("postgres").new_database


@pytest.fixture
def database(new_database):
    return new_database()
