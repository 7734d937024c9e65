import pytest

from tests.e2e.shell.relay import Relay
from tests.e2e.shell.steps import Scene


@pytest.fixture
def scene(server):
    made = Scene(server)
    yield made
    made.socket.close()


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running
