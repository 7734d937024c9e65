"""Backs a SQLite database up once a day, and keeps the latest few."""

import asyncio
import re
import shutil
import sqlite3
import threading
import time
from pathlib import Path

from facedown.logs import log
from facedown.players import identity
from facedown.store import backup
from facedown.store.database import Database
from facedown.store.errors import StoreError, cause

CHECK_EVERY = 60

_DAY = 24 * 60 * 60
_RETRY_AFTER = 60 * 60
_PAUSE = 0.02  # after each few megabytes, so that steps get their turn at the disk


class _Stopped(Exception):
    pass


class Backups:
    def __init__(self, database: Database, file: Path, folder: Path, keep: int) -> None:
        self.failures = 0
        self._database = database
        self._file = file
        self._folder = folder
        self._keep = keep
        self._name = re.compile(rf"{re.escape(file.stem)}-\d{{8}}-\d{{6}}\.db")
        self._failed_at = 0.0
        self._stopping = threading.Event()

    @property
    def latest_at(self) -> float:
        return max((file.stat().st_mtime for file in self._existing()), default=0)

    async def run_if_due(self) -> None:
        if time.time() - self._failed_at < _RETRY_AFTER or not await self._database.read(identity.any_exist):
            return
        try:
            await asyncio.to_thread(self._back_up_if_due)
        except (StoreError, sqlite3.Error, OSError) as error:
            self._failed_at = time.time()
            self._note_failure(cause(error))
        except asyncio.CancelledError:
            self._stopping.set()
            raise

    def _back_up_if_due(self) -> None:
        for left in backup.abandoned_copies(self._folder):
            shutil.rmtree(left)
            self._note_failure("the server was killed while it was being made")
        # A time in the future means that the clock was wrong, then or now.
        if any(abs(time.time() - file.stat().st_mtime) < _DAY for file in self._existing()):
            return
        file = self._folder / f"{self._file.stem}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}.db"
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with backup.written_copy(self._file, self._folder, self._pace) as copy:
                copy.rename(file)
        except (_Stopped, StoreError):
            if not self._stopping.is_set():
                raise
            log.warning("a backup was interrupted, since the server is stopping")
            return
        older = [each for each in self._existing() if each != file]
        for old in older[: max(len(older) + 1 - self._keep, 0)]:
            old.unlink()
        log.info("backed up", file=str(file))

    def _pace(self, done: int, total: int) -> None:
        if self._stopping.wait(_PAUSE if done < total else 0):
            raise _Stopped

    def _existing(self) -> list[Path]:
        """Oldest first. Files that the host put there are not ours to delete."""
        return sorted(file for file in self._folder.glob("*.db") if self._name.fullmatch(file.name))

    def _note_failure(self, why: str) -> None:
        self.failures += 1
        log.error("a backup failed", cause=why)
