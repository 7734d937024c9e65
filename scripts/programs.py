"""Installs the programs that the tests drive, where apt is there to do it."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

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


def missing() -> list[str]:
    """By the names of Debian's packages."""
    folders = [os.environ.get("PATH", os.defpath), "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    path = os.pathsep.join(map(str, folders))
    programs = {"chromium": "chromium", "nginx": "nginx", "caddy": "caddy", "postgresql": "initdb"}
    return [package for package, program in programs.items() if not shutil.which(program, path=path)]


def install() -> None:
    packages = missing()
    if packages and shutil.which("apt-get"):
        sudo = ["sudo"] if sys.stdin and sys.stdin.isatty() else ["sudo", "--non-interactive"]
        if os.geteuid() == 0 or shutil.which("sudo"):
            print(f"Installing {', '.join(packages)} with apt...", flush=True)
            subprocess.call([*(sudo if os.geteuid() else []), "sh", "-c", APT, "sh", *packages])
    if packages := missing():
        print(f"Some tests can't pass until you install: {', '.join(packages)}", file=sys.stderr)
