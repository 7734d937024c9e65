"""Installs what the tests need, then runs the linters, the type checkers, and pytest with any arguments.

With --quick, it checks the server alone: no page, browser, proxy or package, and few repeats on PostgreSQL.
With --audit, it looks for known vulnerabilities in the dependencies instead.
"""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import PIPE, STDOUT

import install
import programs
from install import BIN, NPM, PYTHON, ROOT

SERVER_CHECKS = {
    "ruff check": [str(BIN / "ruff"), "check"],
    "ruff format": [str(BIN / "ruff"), "format", "--check"],
    "mypy": [str(BIN / "mypy")],
    "import-linter": [str(BIN / "lint-imports"), "--no-logo"],
    "wire types": [str(PYTHON), "scripts/wire_types.py", "--check"],
}

PAGE_CHECKS = {
    "ESLint and Prettier": [*NPM, "run", "--silent", "lint"],
    "svelte-check": [*NPM, "run", "--silent", "check"],
    # Beside pytest, a test can take longer than Vitest's usual five seconds.
    "Vitest": [*NPM, "run", "--silent", "test", "--", "--testTimeout=60000"],
}

# One more than the cores, because a test often waits for another process. Each may run a browser.
WORKERS = min((os.cpu_count() or 1) + 1, 6)
QUICK_WORKERS = WORKERS + 2  # they run none, and wait more
# Tests are handed out a few at a time, so that the workers finish together.
PYTEST = [str(BIN / "pytest"), "--maxschedchunk=4"]

AUDITS = {
    # Without --strict, it passes even if it could look up no package at all.
    "pip-audit": [str(BIN / "pip-audit"), "--strict", "--disable-pip", "--no-deps", "-r", "constraints.txt"],
    "npm audit": [*NPM, "audit"],
}


def run_all(checks: dict[str, list[str]], pytest: list[str] | None = None) -> None:
    """The checks run one at a time, beside pytest. One run shows all that is wrong."""
    environment = os.environ | {"PATH": os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])}

    def passes(name: str) -> bool:
        run = subprocess.run(
            checks[name], cwd=ROOT, env=environment, stdout=PIPE, stderr=STDOUT, encoding="utf-8"
        )
        if run.returncode:
            print(f"\n== {name}\n{run.stdout}", flush=True)
        return run.returncode == 0

    with ThreadPoolExecutor(1) as pool:
        results = pool.map(passes, checks)
        passed = {"pytest": subprocess.call(pytest, cwd=ROOT, env=environment) == 0} if pytest else {}
        passed.update(zip(checks, results, strict=True))
    if failed := [name for name in passed if not passed[name]]:
        raise SystemExit(f"\nFailed: {', '.join(failed)}")
    print(f"\nAll passed: {', '.join(passed)}.")


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--audit"]:
        install.python_packages("audit")
        run_all(AUDITS)
        return
    quick = "--quick" in arguments
    with programs.installing(only="postgresql" if quick else None):
        install.python_packages("dev")
        install.page("pseudo")
    checks, workers = (SERVER_CHECKS, QUICK_WORKERS) if quick else (SERVER_CHECKS | PAGE_CHECKS, WORKERS)
    run_all(checks, [*PYTEST, f"--numprocesses={workers}", *arguments])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
