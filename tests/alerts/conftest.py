import pytest

from tests.support.push import PushService
from tests.support.server import Server


@pytest.fixture(scope="session")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    settings = {"push_origins": f" {service.origin.upper()}/ ,", "root_path": "/games", "log_level": "debug"}
    with Server(tmp_path_factory.mktemp("alerts"), **settings) as running:
        yield running
        assert running.errors() == []
        assert "/push/" not in running.log
        assert "PRIVATE KEY" not in running.log
