"""`python -m tests.e2e.chaos --seeds 200`: a line for each seed, and then the totals."""

import argparse
import sys
from collections import Counter
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.e2e.chaos.run import run_seeds
from tests.support.browser import Browsers, launch
from tests.support.server import ServerProcess

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seeds", type=int, default=8)
parser.add_argument("--first", type=int, default=0)
parser.add_argument("--together", type=int, default=8, help="how many seeds play at once")
arguments = parser.parse_args()
seeds = range(arguments.first, arguments.first + arguments.seeds)
totals, failed = Counter(), []

with sync_playwright() as playwright, TemporaryDirectory() as folder, ServerProcess(folder) as server:
    browsers = Browsers(launch(playwright))
    for start in range(0, len(seeds), arguments.together):
        batch = seeds[start : start + arguments.together]
        for seed, (counts, problems) in run_seeds(browsers, server, batch, patience=600).items():
            print(f"seed {seed}: {'; '.join(problems) or 'ok'}", dict(counts), flush=True)
            totals.update(counts)
            failed += [seed] if problems else []
    errors = browsers.faults + server.errors()
    browsers.chromium.close()

print(f"{len(seeds) - len(failed)} of {len(seeds)} seeds passed. Failed: {failed}. Errors logged: {errors}")
print(dict(sorted(totals.items())))
sys.exit(bool(failed or errors))
