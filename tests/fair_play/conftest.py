import pytest

from tests.support.push import PushService
from tests.support.server import Server


@pytest.fixture(scope="session")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="session")
def server(service, new_database, tmp_path_factory):
    settings = {"push_origins": service.origin, "no_show_seconds": 30, "claim_after": 20}
    with Server(tmp_path_factory.mktemp("fair"), database=new_database(), **settings) as running:
        yield running
        assert running.errors() == []
