from pathlib import Path
from typing import Annotated

import typer

from facedown.cli.output import fail, progress_bar
from facedown.cli.serve import read_settings


def backup(
    file: Annotated[Path, typer.Argument(help="The SQLite file to write. It must not exist yet.")],
    database: Annotated[str | None, typer.Option(help="As for serve, and FACEDOWN_DATABASE too.")] = None,
) -> None:
    """Make a consistent copy of the database, even during play."""
    from facedown.store import drivers, errors, startup
    from facedown.store.backup import back_up

    try:
        source = drivers.make_engine(drivers.parse_url(read_settings({"database": database}).database))
        advice = "check the database's name, and that the backup's folder can be written"
        with startup.explained("No backup was made", advice), progress_bar("Backing up") as progress:
            back_up(source, file, progress)
    except errors.StoreError as error:
        fail(error)
    print(f"Backed up to {file}")


def copy(
    source: Annotated[str, typer.Argument(help="A SQLite file or a database's URL. It is only read.")],
    target: Annotated[str, typer.Argument(help="An empty database, such as postgresql://user@host/name.")],
) -> None:
    """Copy a whole database into an empty one. Stop the servers first: later moves are left behind."""
    from facedown.store import drivers, errors, startup
    from facedown.store.backup import copy_database

    try:
        origin, destination = (drivers.make_engine(drivers.parse_url(each)) for each in (source, target))
        advice = "check both names, and that the target exists and can be written"
        with startup.explained("Nothing was copied", advice), progress_bar("Copying") as progress:
            rows = copy_database(origin, destination, progress)
    except errors.StoreError as error:
        fail(error)
    print(f"Copied {rows:,} rows to {drivers.name_of(destination.url)}")
