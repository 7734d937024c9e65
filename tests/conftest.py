import gc
import os
from contextlib import ExitStack

import pytest

from tests.support.clock import Clock
from tests.support.postgres import Postgres
from tests.support.server import Server, ServerProcess


def pytest_configure():
    """The developer's own settings must reach no server, and a new process must not compile the package."""
    for name in list(os.environ):
        if name.startswith("FACEDOWN_") or name == "PYTHONDONTWRITEBYTECODE":
            del os.environ[name]
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # numpy's spare threads spin, on cores that other tests need


def pytest_collection_finish():
    """The collector need never scan what has been imported, and a server makes many short-lived objects."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def clock():
    """Of the servers that `start_server` runs in this process."""
    return Clock()


@pytest.fixture
def start_server(tmp_path, clock):
    """Starts a server of the test's own, with the settings given. Those of one test share a database.

    With `process=True`, `cold=True` or a `command`, it is a ServerProcess.
    """

    def start(process=False, **settings):
        if process or {"command", "cold"} & set(settings):
            return stack.enter_context(ServerProcess(tmp_path, **settings))
        return stack.enter_context(Server(tmp_path, clock=clock, **settings))

    with ExitStack() as stack:
        yield start


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes an empty database. A test that uses this runs once for each kind."""
    if request.param == "sqlite":
        return lambda: str(tmp_path_factory.mktemp("database") / "facedown.db")
    return request.getfixturevalue("postgres").new_database


@pytest.fixture
def database(new_database):
    return new_database()
