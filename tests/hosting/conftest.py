import json
import os
import sys
from contextlib import ExitStack
from pathlib import Path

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


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """Puts the stand-in first on the PATH. Calling it gives its runs so far."""
    program = tmp_path / "bin" / "cloudflared"
    program.parent.mkdir()
    program.write_text(f"#!{sys.executable}\n{Path(__file__).with_name('cloudflared.py').read_text()}")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", os.pathsep.join([str(program.parent), os.environ["PATH"]]))
    return lambda: [json.loads(line) for line in (tmp_path / "cloudflared-runs").read_text().splitlines()]
