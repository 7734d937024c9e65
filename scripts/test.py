"""Installs what the tests need, then runs the linters, the type checkers, and pytest with any arguments.

With --quick, it leaves out the tests that need a browser, a proxy or PostgreSQL, or that take long.
With --audit, it looks for known vulnerabilities in the dependencies instead.
"""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from subprocess import PIPE, STDOUT

import install
import programs
from install import BIN, NPM, PYTHON, ROOT

CHECKS = {
    "ruff check": [str(BIN / "ruff"), "check"],
    "ruff format": [str(BIN / "ruff"), "format", "--check"],
    "mypy": [str(BIN / "mypy")],
    "import-linter": [str(BIN / "lint-imports"), "--no-logo"],
    "wire types": [str(PYTHON), "scripts/wire_types.py", "--check"],
    "ESLint and Prettier": [*NPM, "run", "--silent", "lint"],
    "svelte-check": [*NPM, "run", "--silent", "check"],
    "Vitest": [*NPM, "run", "--silent", "test"],
}

# The pure code, and one of each kind of message over a real socket.
QUICK_TESTS = [
    "tests/domain",
    "tests/engine",
    "tests/games",
    "tests/rooms/test_chat.py",
    "tests/rooms/test_endings.py",
    "tests/rooms/test_play.py",
    "-k=not postgresql and not test_bots and not test_review",
]

AUDITS = {
    # Without --strict, it passes even if it could look up no package at all.
    "pip-audit": [str(BIN / "pip-audit"), "--strict", "--disable-pip", "--no-deps", "-r", "constraints.txt"],
    "npm audit": [*NPM, "audit"],
}


def run_all(checks: dict[str, list[str]], last: list[str] | None = None) -> None:
    """Two checks run at a time, and `last` then runs alone. One run shows all that is wrong."""
    environment = os.environ | {"PATH": os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])}

    def passes(name: str) -> bool:
        run = subprocess.run(
            checks[name], cwd=ROOT, env=environment, stdout=PIPE, stderr=STDOUT, encoding="utf-8"
        )
        print(f"\n== {name}\n{run.stdout}", end="", flush=True)
        return run.returncode == 0

    with ThreadPoolExecutor(2) as pool:
        failed = [name for name, passed in zip(checks, pool.map(passes, checks), strict=True) if not passed]
    if last and subprocess.call(last, cwd=ROOT, env=environment):
        failed.append("pytest")
    if failed:
        raise SystemExit(f"\nFailed: {', '.join(failed)}")
    print("\nAll passed.")


def main() -> None:
    if sys.argv[1:] == ["--audit"]:
        install.python_packages("audit")
        run_all(AUDITS)
        return
    quick = sys.argv[1:] == ["--quick"]
    with nullcontext() if quick else programs.installing():
        install.python_packages("dev")
        install.page("pseudo")
    if quick:
        run_all({"pytest": [str(BIN / "pytest"), "--quiet", *QUICK_TESTS]} | CHECKS)
    else:
        run_all(CHECKS, [str(BIN / "pytest"), "--numprocesses=2", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
