from contextlib import ExitStack

import pytest


@pytest.fixture
def start_proxy(tmp_path, monkeypatch):
    """Starts a proxy, and has the test's sockets trust its certificate."""
    with ExitStack() as stack:

        def start(kind, *arguments, **options):
            proxy = stack.enter_context(kind(tmp_path, *arguments, **options))
            if proxy.authority:
                monkeypatch.setenv("SSL_CERT_FILE", str(proxy.authority))
            return proxy

        yield start
