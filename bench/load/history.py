"""Builds a database with a long past, by copying a few hundred real matches under new ids."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bench.load.processes import driver, facedown
from facedown.games import GAMES

_REAL = 100  # matches of each game

# The columns that hold ids, in each table to copy.
_IDS = {
    "players": ["id"],
    "tokens": ["hash", "player_id"],
    "rooms": ["code", "match_id"],
    "seats": ["room_code", "player_id"],
    "matches": ["id", "room_code"],
    "participants": ["match_id", "player_id", "opponent"],
    "steps": ["match_id"],
    "scores": ["match_id"],
}


def build(file: Path, matches: int) -> None:
    partial = file.with_suffix(".partial")
    with facedown(partial) as target, driver(target) as load:
        for game in GAMES:
            load.open(_REAL, game)
            load.play(seconds=600)
    with closing(sqlite3.connect(partial)) as database:
        database.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-1000000")
        copy_rows(database, _IDS, matches // (_REAL * len(GAMES)) - 1)
        database.commit()
        database.execute("PRAGMA journal_mode=WAL")
    partial.rename(file)
    os.sync()  # or the first scene would share the disk with these gigabytes


def copy_rows(database: sqlite3.Connection, id_columns: dict[str, list[str]], times: int) -> None:
    copies = []
    for table, ids in id_columns.items():
        database.execute(f"CREATE TEMP TABLE real_{table} AS SELECT * FROM {table}")
        names = [column[1] for column in database.execute(f"PRAGMA table_info({table})")]
        columns = ", ".join(_new_id(table, name) if name in ids else name for name in names)
        copies.append(f"INSERT INTO {table} SELECT {columns} FROM real_{table}")
    for number in range(1, times + 1):
        for copy in copies:
            database.execute(copy, {"mark": f"U{number:04}"})  # no real id has a U


def _new_id(table: str, column: str) -> str:
    """Match ids begin with their time, so old ones sort first. Other ids lie anywhere."""
    if column == "match_id" or (table, column) == ("matches", "id"):
        return f"'0' || :mark || substr({column}, 7)"
    return f"substr({column}, 1, length({column}) - 5) || :mark"
