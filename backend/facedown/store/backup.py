"""Consistent copies of a database, which may be in use."""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, MetaData, func, select

from facedown.store.drivers import begin_writing, file_of, make_engine, name_of, parse_url, reading
from facedown.store.errors import StoreError
from facedown.store.migrate import migrate, revision_of

Progress = Callable[[int, int], object]  # told how much is done, and of how much

# Alembic fills the first; the others describe servers that run on the source.
_NOT_COPIED = ("alembic_version", "servers", "presence", "announcements")
_ROWS_AT_ONCE = 1000


def _revision_to_copy_database(source: Engine) -> str:
    path = file_of(source.url)
    if path is None or path.is_file():
        with reading(source) as connection:
            if revision := revision_of(connection):
                return revision
    raise StoreError(f"There is no Facedown database at {name_of(source.url)}: check its name.")


def back_up(source: Engine, file: Path, progress: Progress = lambda done, total: None) -> None:
    """Writes a SQLite file, whatever the source is. The file appears only once it is whole."""
    _revision_to_copy_database(source)
    if file.exists():
        raise StoreError(f"{file} exists already: give the backup a new name.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        partial = Path(folder, "partial.db")
        partial.touch(mode=0o600)
        if path := file_of(source.url):
            with closing(sqlite3.connect(path)) as origin, closing(sqlite3.connect(partial)) as target:
                # Held throughout, so that play can go on without starting the copy again.
                origin.execute("BEGIN").execute("SELECT * FROM alembic_version")
                origin.backup(
                    target, pages=4096, progress=lambda _, left, total: progress(total - left, total)
                )
        else:
            engine = make_engine(parse_url(str(partial)))
            try:
                copy_database(source, engine, progress)
            finally:
                engine.dispose()
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.rename(file)


def copy_database(source: Engine, target: Engine, progress: Progress) -> int:
    """Copies every row into an empty database, in one transaction. Returns how many there were."""
    taken = StoreError(f"The database {name_of(target.url)} is in use already: copy into an empty one.")

    def refuse(_: str) -> None:
        raise taken

    migrate(target, refuse, _revision_to_copy_database(source))
    with reading(source) as origin, target.connect() as destination:
        begin_writing(destination)
        # Read from the database, not from schema.py: the source may be of an older revision.
        schema = MetaData()
        schema.reflect(origin)
        ours = MetaData()
        ours.reflect(destination, only=lambda name, _: name in schema.tables and name not in _NOT_COPIED)
        if destination.scalar(select(ours.tables["players"]).limit(1)):
            raise taken
        for table in ours.sorted_tables:  # the migrations have put rows in some
            destination.execute(table.delete())
        total = sum(origin.scalar(select(func.count()).select_from(t)) or 0 for t in ours.sorted_tables)
        done = 0
        for table in ours.sorted_tables:
            rows = origin.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                destination.execute(table.insert(), [dict(row) for row in some])
                done += len(some)
                progress(done, total)
        destination.commit()
    return done
