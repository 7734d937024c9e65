"""Installs what the tests need, then runs the linters, the type checkers, and pytest with any arguments.

With --audit, it looks for known vulnerabilities in the dependencies instead.
"""

from __future__ import annotations

import os
import subprocess
import sys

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
}

AUDITS = {
    # Without --strict, it passes even if it could look up no package at all.
    "pip-audit": [str(BIN / "pip-audit"), "--strict", "--disable-pip", "--no-deps", "-r", "constraints.txt"],
    "npm audit": [*NPM, "audit"],
}


def run_all(commands: dict[str, list[str]]) -> None:
    """Goes on after a failure, so that one run shows all that is wrong."""
    environment = os.environ | {"PATH": os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])}
    failed = []
    for name, command in commands.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT, env=environment):
            failed.append(name)
    if failed:
        raise SystemExit(f"\nFailed: {', '.join(failed)}")
    print("\nAll passed.")


def main() -> None:
    if sys.argv[1:] == ["--audit"]:
        install.python_packages("audit")
        run_all(AUDITS)
        return
    install.python_packages("dev")
    install.page()
    programs.install()
    run_all(CHECKS | {"pytest": [str(BIN / "pytest"), "--numprocesses=2", *sys.argv[1:]]})


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
