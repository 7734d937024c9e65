import shutil
from pathlib import Path

from facedown.domain.errors import Refusal


class DiskSpace:
    """Near a full disk, what is left is kept for the matches in play."""

    def __init__(self, database: Path | None, min_free_megabytes: int) -> None:
        self._database = database
        self._min_free = min_free_megabytes * 2**20

    def check(self) -> None:
        if self._database and shutil.disk_usage(self._database.parent).free < self._min_free:
            raise Refusal(
                "unavailable",
                "The server's disk is nearly full, so no new match can begin. Tell the host.",
                "disk_full",
            )
