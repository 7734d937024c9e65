"""Builds the page into the package while pip builds a wheel, so that a host needs no Node."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if os.environ.get("FACEDOWN_SKIP_PAGE") == "1":
            return
        npm = [sys.executable, str(Path(self.root, "scripts", "npm.py"))]
        # The build tools are development packages, which NODE_ENV=production would leave out.
        subprocess.run([*npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit"], check=True)
        subprocess.run([*npm, "run", "build"], check=True)
