import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tests.hosting.pages import check_page
from tests.hosting.proxies import ROOT
from tests.support.seats import Duel
from tests.support.server import ServerProcess


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_a_wheel_built_from_the_sdist_serves_the_page_from_any_folder(tmp_path):
    # A Node of the machine's own must play no part, so the only ones on the PATH fail.
    decoys = tmp_path / "decoys"
    decoys.mkdir()
    for name in ("node", "npm", "npx"):
        (decoys / name).write_text("#!/bin/sh\nexit 1\n")
        (decoys / name).chmod(0o755)
    environment = os.environ | {"PATH": f"{decoys}:{os.environ['PATH']}", "FACEDOWN_SKIP_PAGE": ""}

    def run(*command):
        subprocess.run(command, check=True, env=environment, cwd=tmp_path)

    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)  # the sdist, then a wheel from that
    [sdist], [wheel] = tmp_path.glob("dist/*.tar.gz"), tmp_path.glob("dist/*.whl")
    with tarfile.open(sdist) as archive:
        assert not [name for name in archive.getnames() if {"page", "node_modules"} & set(Path(name).parts)]

    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/pip", "install", "--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel)
    with ServerProcess(tmp_path / "elsewhere", command=[tmp_path / "venv/bin/facedown"]) as server:
        check_page(server.http, f"{server.url}/", f"{server.url}/")
        page = server.http.get("/", headers={"cookie": "facedown-language=en-XA"}).text
        assert '<html lang="en">' in page, "the pseudo-language is only for the tests' build"
        licences = server.http.get("/licences.txt").text
        for words in ("svelte", "@fontsource/jost", "@fontsource/limelight", "SIL Open Font License"):
            assert words in licences
        duel = Duel(server, "yukatan-jack")
        assert duel.play()["reason"] == "score"
        duel.close()
        assert not server.errors()
