"""Installs the programs that the tests drive, where apt is there to do it."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

# Each of Debian's packages, with a program or a file that shows that it is there.
PROGRAMS = {
    "chromium": "chromium",
    "chromium-headless-shell": "chromium-headless-shell",
    "firefox-esr": "firefox-esr",
    "webkit2gtk-driver": "WebKitWebDriver",
    "xvfb": "Xvfb",
    "nginx": "nginx",
    "caddy": "caddy",
    "postgresql": "initdb",
}
FILES = {"fonts-noto-cjk": "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"}

# Debian starts a server as it installs it, and at every boot. The tests start their own instead.
APT = """
policy=/usr/sbin/policy-rc.d
if [ ! -e $policy ]; then
    trap 'rm -f $policy' EXIT
    trap 'exit 130' INT TERM HUP
    printf '#!/bin/sh\\nexit 101\\n' > $policy && chmod +x $policy
fi
export DEBIAN_FRONTEND=noninteractive
apt-get update -qq
for package; do
    apt-get install -qq --no-install-recommends "$package" > /dev/null &&
        systemctl disable "$package" 2> /dev/null
done
"""


def missing(only: str | None) -> list[str]:
    """By the names of Debian's packages."""
    folders = [os.environ.get("PATH", os.defpath), "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    path = os.pathsep.join(map(str, folders))
    packages = [package for package, program in PROGRAMS.items() if not shutil.which(program, path=path)]
    packages += [package for package, file in FILES.items() if not Path(file).exists()]
    return [package for package in packages if only in (None, package)]


@contextmanager
def installing(only: str | None = None) -> Iterator[None]:
    """Installs what is missing, or only that package, while the block runs."""
    packages = missing(only)
    with ExitStack() as stack:
        if packages and shutil.which("apt-get") and (root := _as_root()) is not None:
            print(f"Installing {', '.join(packages)} with apt...", flush=True)
            command = [*root, "sh", "-c", APT, "sh", *packages]
            stack.enter_context(subprocess.Popen(command, stdin=subprocess.DEVNULL))
        yield
    if packages := missing(only):
        print(f"Some tests can't pass until you install: {', '.join(packages)}", file=sys.stderr)


def _as_root() -> list[str] | None:
    """What to put before a command, if anything will do. A password is asked for now, before other output."""
    if os.geteuid() == 0:
        return []
    if not shutil.which("sudo"):
        return None
    sudo = ["sudo"] if sys.stdin and sys.stdin.isatty() else ["sudo", "--non-interactive"]
    return sudo if subprocess.call([*sudo, "true"]) == 0 else None
