import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from facedown.cli.options import Database, read_settings
from facedown.cli.output import fail, progress_bar


def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write. It must not exist yet.")],
    database: Database = None,
) -> None:
    """Make a consistent copy of the database, even during play, and check it."""
    from facedown.store import errors, startup
    from facedown.store.backup import back_up

    _clean_up_at_sigterm()
    try:
        source = startup.engine_for(read_settings({"database": database}).database)
        advice = "check the database's name, and that the backup's folder can be written"
        with startup.explained("No backup was made", advice), progress_bar("Backing up") as progress:
            back_up(source, file, progress)
    except errors.StoreError as error:
        fail(error)
    print(f"Backed up to {file}")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup. It is only read.")],
    database: Database = None,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
) -> None:
    """Put a backup in the SQLite database's place, and keep what it replaces. Stop the server first."""
    from facedown.store import drivers, errors, restore, startup

    _clean_up_at_sigterm()
    try:
        path = drivers.file_of(drivers.parse_url(read_settings({"database": database}).database))
        if path is None:
            fail("This is for SQLite. For PostgreSQL, use `facedown copy FILE URL` with an empty database.")
        if not (yes or sys.stdin.isatty()):
            fail(f"This would replace {path}, and there is no terminal to ask on: add --yes.")
        if not yes:
            typer.confirm(
                f"Replace {path} with {file}? What was played since will be gone from it.", abort=True
            )
        advice = "name a sound backup, and a database in a folder that can be written"
        with startup.explained("Nothing was restored", advice), progress_bar("Restoring") as progress:
            kept = restore.restore(file, path, progress)
    except errors.StoreError as error:
        fail(error)
    print(f"Restored {path}." + (f" What it replaced is kept as {kept}" if kept else ""))


def copy(
    source: Annotated[str, typer.Argument(help="A SQLite file or a database's URL. It is only read.")],
    target: Annotated[str, typer.Argument(help="An empty database, such as postgresql://user@host/name.")],
) -> None:
    """Copy a whole database into an empty one. Stop the servers first: later moves are left behind."""
    from facedown.store import drivers, errors, startup
    from facedown.store.backup import copy_database

    try:
        origin, destination = startup.engine_for(source), startup.engine_for(target)
        advice = "check both names, and that the target exists and can be written"
        with startup.explained("Nothing was copied", advice), progress_bar("Copying") as progress:
            rows = copy_database(origin, destination, progress)
    except errors.StoreError as error:
        fail(error)
    print(f"Copied {rows:,} rows to {drivers.name_of(destination.url)}")


def _clean_up_at_sigterm() -> None:
    """As at Ctrl-C, so that no partial copy stays."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
