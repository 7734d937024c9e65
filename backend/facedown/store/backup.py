"""Consistent copies of a database, which may be in use."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine, MetaData, func, select

from facedown.store import lock_file
from facedown.store.drivers import (
    begin_writing,
    connect_sqlite,
    file_of,
    make_engine,
    name_of,
    parse_url,
    reading,
)
from facedown.store.errors import StoreError
from facedown.store.migrate import migrate, revision_of

Progress = Callable[[int, int], None]  # told how much is done, and of how much

# Alembic fills the first; the others describe servers that run on the source.
_NOT_COPIED = ("alembic_version", "servers", "presence", "notices", "members_online")
_ROWS_AT_ONCE = 1000
_PAGES_AT_ONCE = 1024
_PARTIAL = ".facedown-partial-"
_CHECK_IN_EVERY = 100_000  # SQLite's instructions between calls of `progress`, while a copy is checked


def revision_in_use(source: Engine) -> str:
    path = file_of(source.url)
    if path is None or path.is_file():
        with reading(source) as connection:
            if revision := revision_of(connection):
                return revision
    raise StoreError(f"There is no Facedown database at {name_of(source.url)}: check its name.")


def back_up(source: Engine, file: Path, progress: Progress = lambda done, total: None) -> None:
    """Writes a SQLite file, whatever the source is. The file appears only once it is whole and checked."""
    revision_in_use(source)
    if file.exists():
        raise StoreError(f"{file} exists already: give the backup a new name.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with written_copy(file_of(source.url) or source, file.parent, progress) as copy:
        copy.rename(file)


@contextmanager
def written_copy(source: Path | Engine, folder: Path, progress: Progress) -> Iterator[Path]:
    """A checked copy on the disk, under a temporary name. It is deleted unless the caller renames it."""
    with (
        tempfile.TemporaryDirectory(prefix=_PARTIAL, dir=folder) as scratch,
        lock_file.exclusive(partial := Path(scratch, "partial")),
    ):
        partial.touch(mode=0o600)
        engine = make_engine(parse_url(str(partial)))
        try:
            if isinstance(source, Path):
                _copy_pages(source, partial, progress)
            else:
                copy_database(source, engine, progress)
                engine.dispose()
            name = str(source) if isinstance(source, Path) else name_of(source.url)
            _check(partial, name, progress)
            with reading(engine) as connection:
                if revision_of(connection, name) is None:
                    raise StoreError(f"{name} is no Facedown database: check its name.")
        finally:
            engine.dispose()
        _sync(partial)
        yield partial


def abandoned_copies(folder: Path) -> list[Path]:
    """What a process left when it was killed."""
    return [scratch for scratch in folder.glob(f"{_PARTIAL}*") if not lock_file.is_held(scratch / "partial")]


def _copy_pages(source: Path, partial: Path, progress: Progress) -> None:
    def after_each(_: int, left: int, total: int) -> None:
        _sync(partial)  # little by little: one large flush would hold up every step's commit
        progress(total - left, total)

    with closing(connect_sqlite(source)) as origin, closing(connect_sqlite(partial)) as target:
        # Held throughout, so that play can go on without starting the copy again.
        origin.execute("BEGIN").execute("SELECT * FROM sqlite_master").fetchall()
        target.execute("PRAGMA journal_mode=OFF")
        origin.backup(target, pages=_PAGES_AT_ONCE, progress=after_each)


def _check(copy: Path, name: str, progress: Progress) -> None:
    with closing(connect_sqlite(copy)) as connection:
        connection.set_progress_handler(lambda: progress(1, 1), _CHECK_IN_EVERY)
        try:
            [(fault,)] = connection.execute("PRAGMA integrity_check(1)")
            # integrity_check skips the overflow pages of long rows, which only steps have.
            has_steps = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'steps'").fetchone()
            cut_short = "SELECT 1 FROM steps WHERE at = 0 OR NOT json_valid(events) LIMIT 1"
            if fault == "ok" and has_steps and connection.execute(cut_short).fetchone():
                fault = "a step is cut short"
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:  # by whatever `progress` raised
                raise StoreError("The copy was interrupted, and is deleted.") from None
            fault = str(error)
        if fault != "ok":
            raise StoreError(f"{name} is damaged ({' '.join(fault.split())[:100]}): use an earlier backup.")
        # One file that needs no log. It is also how a backup is told from a database in use.
        connection.executescript("PRAGMA journal_mode=DELETE; PRAGMA user_version=0")


def _sync(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())


def copy_database(source: Engine, target: Engine, progress: Progress) -> int:
    """Copies every row into an empty database, in one transaction. Returns how many there were."""
    taken = StoreError(f"The database {name_of(target.url)} is in use already: copy into an empty one.")

    def refuse(_: str) -> None:
        raise taken

    migrate(target, refuse, revision_in_use(source))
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
