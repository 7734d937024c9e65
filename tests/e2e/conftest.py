from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from facedown.web.static import FOLDER
from tests.e2e.support.deals import dealt_for
from tests.e2e.support.steps import SeatedMatch
from tests.support.browser import Browsers, launch
from tests.support.profiles import Spares
from tests.support.relay import Relay
from tests.support.server import PATIENCE, Server


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """A failure's report says what each page showed."""
    report = yield
    if report.failed and report.when == "call" and "browsers" in item.funcargs:
        for page in item.funcargs["browsers"].pages:
            with suppress(Error):
                report.sections.append((page.url, page.locator("body").aria_snapshot(timeout=5000)))
    return report


@pytest.fixture(scope="session")
def playwright():
    built = (FOLDER / "index.en-XA.html").exists()
    assert built, "Build the page first: `npm run build -- --mode pseudo` in frontend/."
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    """The same engine without the browser around it, which is cheaper, but shows no notifications."""
    return launch(playwright, "chromium-headless-shell")


@pytest.fixture(scope="session")
def spares():
    return Spares()


@pytest.fixture
def browsers(chromium, spares):
    """A script error, a policy violation or a missing file in any of its pages fails the test."""
    opened = Browsers(chromium, spares)
    yield opened
    opened.close()
    assert not opened.faults


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that neither stop it nor need settings. The others use `start_server`."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(autouse=True)
def deal(request):
    with dealt_for(request.node.name):
        yield


@pytest.fixture
def seated(server):
    made = SeatedMatch(server)
    yield made
    made.socket.close()


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running
