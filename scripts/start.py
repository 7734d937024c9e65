"""Installs Facedown into .venv if anything has changed, then runs `facedown serve` with the given flags."""

import os
import subprocess
import sys

import install


def main() -> None:
    install.python_packages("page")
    install.page()
    command = [str(install.BIN / "facedown"), "serve", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    # The server takes this process's place, so that signals reach it.
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
