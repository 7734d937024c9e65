"""`facedown admin`. It works while the server runs, and open pages follow within seconds."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from facedown.cli.options import Database, read_settings
from facedown.cli.output import fail

if TYPE_CHECKING:
    from sqlalchemy import Connection

app = typer.Typer(no_args_is_help=True, help="Look at and manage players and rooms, even during play.")

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, with times in Unix seconds.")]
PlayerId = Annotated[str, typer.Argument(help="As `facedown admin players` lists it.")]

# The store is imported late, so that other commands and the worker processes start quickly.


@contextmanager
def _opened(database: str | None, *, writing: bool = False) -> Iterator["Connection"]:
    from facedown.domain.errors import Refusal
    from facedown.store.errors import StoreError
    from facedown.store.startup import transaction

    try:
        with transaction(read_settings({"database": database}).database, writing=writing) as connection:
            yield connection
    except Refusal as refusal:
        fail(refusal.message)
    except StoreError as error:
        fail(error)


@app.command()
def stats(database: Database = None, as_json: AsJson = False) -> None:
    """Count players, rooms and matches."""
    from facedown.store import admin

    with _opened(database) as connection:
        counts = admin.stats(connection)
    lines = (f"{name.replace('_', ' '):18}{count:>10,}" for name, count in counts.items())
    print(json.dumps(counts) if as_json else "\n".join(lines))


@app.command()
def players(database: Database = None, as_json: AsJson = False) -> None:
    """List the players."""
    from facedown.store import admin

    with _opened(database) as connection:
        _print_rows(admin.list_players(connection), as_json, last="name")


@app.command()
def rooms(database: Database = None, as_json: AsJson = False) -> None:
    """List the rooms."""
    from facedown.store import admin

    with _opened(database) as connection:
        _print_rows(admin.list_rooms(connection), as_json, last="players")


@app.command()
def rename(id: PlayerId, name: str, database: Database = None) -> None:
    """Give a player another name."""
    from facedown.domain.names import check_name
    from facedown.store import admin, players

    with _opened(database, writing=True) as connection:
        before, name = (
            admin.name_of_player(connection, id),
            check_name(name, read_settings({}).max_name_length),
        )
        players.rename(connection, id, name)
    print(f"{_cell(before)} is now {_cell(name)}.")


@app.command()
def ban(id: PlayerId, database: Database = None) -> None:
    """Shut a player out on every device. Only --passphrase stops them from coming back as a new one."""
    print(f"{_set_banned(id, database, True)} is banned.")


@app.command()
def unban(id: PlayerId, database: Database = None) -> None:
    """Let a banned player back in."""
    print(f"{_set_banned(id, database, False)} may play again.")


def _set_banned(id: str, database: str | None, banned: bool) -> str:
    from facedown.store import admin

    with _opened(database, writing=True) as connection:
        name = admin.name_of_player(connection, id)
        admin.set_banned(connection, id, banned)
    return _cell(name)


@app.command()
def remove(
    code: Annotated[str, typer.Argument(help="Its code or its link.")], database: Database = None
) -> None:
    """Delete a room for good, with its matches and chat."""
    from facedown.store import admin

    with _opened(database, writing=True) as connection:
        admin.remove_room(connection, code)
    print("The room is removed.")


@app.command()
def recover(
    id: PlayerId,
    database: Database = None,
    public_url: Annotated[str | None, typer.Option(help="The home page's address, for the link.")] = None,
) -> None:
    """Make a recovery link for a player who has lost theirs. It replaces any that they had."""
    from facedown.store import admin, site_values, transfers

    settings = read_settings({"public_url": public_url})
    with _opened(database, writing=True) as connection:
        name = admin.name_of_player(connection, id)
        home = (
            settings.public_url
            or site_values.last_home_url(connection)
            or f"http://localhost:{settings.port}/"
        )
        secret = transfers.offer_recovery(connection, id)
    print(
        f"Whoever opens this link becomes {_cell(name)}, so send it to them alone:\n{home}#transfer={secret}"
    )


def _print_rows(rows: list[dict[str, Any]], as_json: bool, last: str) -> None:
    """Players' own text goes in the last column, where its width can't shift the others."""
    if as_json:
        print(json.dumps(rows))
    elif not rows:
        print("There are none.")
    else:
        columns = [*(name for name in rows[0] if name != last), last]
        lines = [
            [name.replace("_", " ") for name in columns],
            *([_cell(row[name]) for name in columns] for row in rows),
        ]
        widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
        for line in lines:
            print("  ".join(map(str.ljust, line, widths)).rstrip())


def _cell(value: object) -> str:
    from facedown.domain.names import isolated

    match value:
        case bool() | None:
            return "yes" if value else "-"
        case float():
            return time.strftime("%Y-%m-%d %H:%M", time.localtime(value))
        case list():
            return ", ".join(map(_cell, value))
    return isolated(str(value))
