"""Keeps .venv and the page up to date for start.py and test.py, with only the standard library."""

from __future__ import annotations  # so that an old Python gets as far as saying that it is too old

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
FRONTEND = ROOT / "frontend"
NPM = [str(PYTHON), str(ROOT / "scripts" / "npm.py")]


def run(command: list[str], failure: str, **environment: str) -> None:
    if subprocess.call(command, cwd=ROOT, env=os.environ | environment):
        raise SystemExit(failure)


def works(*command: object) -> bool:
    try:
        return subprocess.run([str(word) for word in command], capture_output=True).returncode == 0
    except OSError:
        return False


def fingerprint(command: list[str], sources: list[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(sources):
        digest.update(os.fsencode(file) + b"\0" + file.read_bytes() + b"\0")
    return digest.hexdigest() + "\n" + " ".join(command)


def refresh(doing: str, command: list[str], stamp: Path, sources: list[Path], **environment: str) -> None:
    """Runs the command unless the same command has already succeeded on the same sources."""
    wanted = fingerprint(command, sources)
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"{doing}...", flush=True)
    stamp.unlink(missing_ok=True)
    run(command, f"{doing} failed. Mend what the lines above name, and run this again.", **environment)
    stamp.write_text(wanted)


def unsupported(system: str, machine: str, bits: int, mac_version: str) -> str | None:
    """Some packages have no wheels for these, and pip would fail in a compiler's words."""
    if bits < 64:
        return "a 32-bit system or Python: on a Raspberry Pi, install the 64-bit Raspberry Pi OS"
    if system == "win32" and machine == "win-arm64":
        return "Python for Windows on ARM: install Python for x64, or use Docker"
    if system == "darwin" and int(mac_version.split(".")[0]) < 13:
        return "macOS before 13: upgrade it, or use Docker"
    return None


def python_for_venv(version: tuple[int, ...], glibc: str) -> str:
    """This Python, unless orjson has no wheel for it. `glibc` is its version, or empty on other systems."""
    if version < (3, 15) or not glibc or tuple(map(int, glibc.split("."))) >= (2, 39):
        return sys.executable
    for minor in (14, 13, 12, 11):
        if works(f"python3.{minor}", "-c", "import ensurepip"):
            return f"python3.{minor}"
    raise SystemExit(
        "This Linux needs Python 3.11 to 3.14. On Debian or Ubuntu, run: sudo apt install python3-venv"
    )


def make_venv() -> None:
    bits = 64 if sys.maxsize > 2**32 else 32
    if reason := unsupported(sys.platform, sysconfig.get_platform(), bits, platform.mac_ver()[0]):
        raise SystemExit(f"Facedown can't be installed on {reason}.")
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit(f"Facedown needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if works(PYTHON, "-c", "import pip") or works(PYTHON, "-m", "ensurepip"):
        return
    # There is none yet, or the Python that it was made from has gone.
    python = python_for_venv(sys.version_info[:2], platform.libc_ver()[1])
    print(f"Creating {VENV}...", flush=True)
    if not works(python, "-m", "venv", "--clear", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        raise SystemExit(f"Can't create {VENV}. On Debian or Ubuntu, run: sudo apt install python3-venv")


def pip_install(extra: str) -> list[str]:
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    return [*pip, "--constraint", "constraints.txt", "--editable", f".[{extra}]"]


def python_packages(extra: str) -> None:
    make_venv()
    stamp, sources = VENV / f"installed-{extra}", [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    refresh("Installing Python packages", pip_install(extra), stamp, sources, FACEDOWN_SKIP_PAGE="1")
    # The other extras include "page", so start.py must not reinstall Facedown under the running tests.
    if extra != "page":
        (VENV / "installed-page").write_text(fingerprint(pip_install("page"), sources))


def page_sources() -> Iterator[Path]:
    for folder, folders, files in os.walk(FRONTEND):
        folders[:] = [name for name in folders if name != "node_modules"]
        yield from (Path(folder, name) for name in files if name != "messages.d.ts")  # it is generated


def page(mode: str = "production") -> None:
    """The mode "pseudo" adds the pseudo-language, for the tests."""
    refresh(
        "Installing the page's packages",
        [*NPM, "ci", "--include=dev", "--ignore-scripts", "--no-audit"],
        FRONTEND / "node_modules" / ".installed",
        [FRONTEND / "package.json", FRONTEND / "package-lock.json"],
    )
    refresh(
        "Building the page",
        [*NPM, "run", "--silent", "build", "--", "--mode", mode, "--logLevel", "error"],
        ROOT / "backend" / "facedown" / "web" / "page" / ".built",
        list(page_sources()),
    )
