"""Puts a backup in the place of a SQLite database."""

import time
from pathlib import Path

from facedown.store import lock_file
from facedown.store.backup import Progress, written_copy
from facedown.store.errors import StoreError


def restore(backup: Path, database: Path, progress: Progress) -> Path | None:
    """Returns where the database that it replaced now is. Nothing is touched until the copy is checked."""
    if not backup.is_file():
        raise StoreError(f"There is no file {backup}: check its name.")
    if database.exists() and backup.samefile(database):
        raise StoreError(f"{backup} is the database itself: name a backup.")
    database.parent.mkdir(parents=True, exist_ok=True)
    with lock_file.exclusive(database), written_copy(backup, database.parent, progress) as copy:
        kept = _unused_name(database)
        # The log goes with the database that it belongs to, and first: it must never meet the backup.
        for ending in ("-wal", "-shm", "-journal", ""):
            if (old := lock_file.beside(database, ending)).exists():
                old.rename(lock_file.beside(kept, ending))
        copy.rename(database)
    return kept if kept.exists() else None


def _unused_name(database: Path) -> Path:
    while (name := lock_file.beside(database, time.strftime(".%Y%m%d-%H%M%S.replaced"))).exists():
        time.sleep(1)
    return name
