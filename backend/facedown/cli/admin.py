"""`facedown admin`. It works while the server runs, and open pages follow within seconds."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from facedown.cli.options import Database, read_settings
from facedown.cli.output import fail, print_table

if TYPE_CHECKING:
    from facedown.store import database as store

T = TypeVar("T")

app = typer.Typer(no_args_is_help=True, help="Look at and manage players and rooms, even during play.")

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, with times in Unix seconds.")]
PlayerId = Annotated[str, typer.Argument(help="As `facedown admin players` lists it.")]
PublicUrl = Annotated[str | None, typer.Option(help="The home page's address, for links.")]

_ONLY_IF_TOLD = (
    "Approve only a code that the player has told you directly. Anyone with the link can ask, "
    "and would then see that player's cards."
)

# The store is imported late, so that other commands and the worker processes start quickly.


def _run(database: str | None, work: Callable[["store.Database"], Awaitable[T]]) -> T:
    """A command reads and commits as a server does, with every feature's handlers."""
    from facedown import logs
    from facedown.app import HANDLERS
    from facedown.domain.errors import Refusal
    from facedown.store import database as store
    from facedown.store.drivers import name_of
    from facedown.store.errors import StoreError, Unavailable
    from facedown.store.startup import open_beside_servers

    async def run() -> T:
        opened = store.Database(open_beside_servers(read_settings({"database": database}).database), HANDLERS)
        try:
            return await work(opened)
        except Unavailable as error:
            name = name_of(opened.engine.url)
            raise StoreError(f"The database {name} can't be used ({error}): try again.") from None
        finally:
            await opened.close()

    logs.configure("error", "text")
    logging.getLogger("facedown").disabled = True  # a failure is told in one line, below
    try:
        return asyncio.run(run())
    except Refusal as refusal:
        fail(refusal.message)
    except StoreError as error:
        fail(error)


def _for_player(
    database: str | None, id: str, work: Callable[["store.Database"], Awaitable[T]]
) -> tuple[str, T]:
    """Fails unless there is such a player. Returns their name, and the work's result."""
    from facedown.hosting import admin

    async def run(opened: "store.Database") -> tuple[str, T]:
        return _cell(await opened.read(admin.name_of_player, id)), await work(opened)

    return _run(database, run)


@app.command()
def stats(database: Database = None, as_json: AsJson = False) -> None:
    """Count players, rooms and matches."""
    from facedown.app import FEATURES
    from facedown.hosting import admin

    counters = [feature.counts for feature in FEATURES if feature.counts]
    counts = _run(database, lambda opened: opened.read(admin.stats, counters))
    lines = (f"{name.replace('_', ' '):18}{count:>10,}" for name, count in counts.items())
    print(json.dumps(counts) if as_json else "\n".join(lines))


@app.command()
def players(database: Database = None, as_json: AsJson = False) -> None:
    """List the players."""
    from facedown.hosting import admin

    _print_rows(_run(database, lambda opened: opened.read(admin.list_players)), as_json, last="name")


@app.command()
def rooms(database: Database = None, as_json: AsJson = False) -> None:
    """List the rooms."""
    from facedown.hosting import admin

    _print_rows(_run(database, lambda opened: opened.read(admin.list_rooms)), as_json, last="players")


@app.command()
def rename(id: PlayerId, name: str, database: Database = None) -> None:
    """Give a player another name."""
    from facedown.domain.names import check_name
    from facedown.players import identity

    longest = read_settings({}).max_name_length
    before, _ = _for_player(
        database, id, lambda opened: opened.write(identity.rename, id, check_name(name, longest))
    )
    print(f"{before} is now {_cell(name.strip())}.")


@app.command()
def ban(id: PlayerId, database: Database = None) -> None:
    """Shut a player out on every device. Only --passphrase stops them from coming back as a new one."""
    print(f"{_set_banned(id, database, True)} is banned.")


@app.command()
def unban(id: PlayerId, database: Database = None) -> None:
    """Let a banned player back in."""
    print(f"{_set_banned(id, database, False)} may play again.")


def _set_banned(id: str, database: str | None, banned: bool) -> str:
    from facedown.hosting import admin

    name, _ = _for_player(database, id, lambda opened: opened.write(admin.set_banned, id, banned))
    return name


@app.command()
def remove(
    code: Annotated[str, typer.Argument(help="Its code or its link.")], database: Database = None
) -> None:
    """Delete a room for good, with its matches and chat."""
    from facedown.hosting import admin

    _run(database, lambda opened: admin.remove_room(opened, code))
    print("The room is removed.")


@app.command()
def recover(id: PlayerId, database: Database = None, public_url: PublicUrl = None) -> None:
    """Make a recovery link for a player who has lost theirs. It replaces any that they had."""
    from facedown.players import transfers

    async def make_link(opened: "store.Database") -> str:
        home = await _home_url(opened, public_url)
        return f"{home}#transfer={await opened.write(transfers.offer_recovery, id)}"

    name, link = _for_player(database, id, make_link)
    print(f"Whoever opens this link becomes {name}, so send it to them alone:\n{link}")


@app.command()
def links(database: Database = None, public_url: PublicUrl = None, as_json: AsJson = False) -> None:
    """After a change of address, list the links to send, and to whom."""
    from facedown.app import LINK_READERS
    from facedown.hosting.moving import links_to_send

    async def read(opened: "store.Database") -> list[dict[str, Any]]:
        home = await _home_url(opened, public_url)
        return [
            {"link": home + link.path, "title": link.title, "players": list(link.players.values())}
            for link in await opened.read(links_to_send, LINK_READERS)
        ]

    _print_rows(rows := _run(database, read), as_json, last="players")
    if rows and not as_json:
        print('\nThere, each presses "That\'s me" and tells you a code, for `facedown admin approve CODE`.')


@app.command()
def requests(database: Database = None, as_json: AsJson = False) -> None:
    """List who is asking to be let back in as a player."""
    from facedown.players import recovery_requests

    _print_rows(
        rows := _run(database, lambda opened: opened.read(recovery_requests.waiting)), as_json, "name"
    )
    if rows and not as_json:
        print(f"\n{_ONLY_IF_TOLD}")


@app.command(epilog=_ONLY_IF_TOLD)
def approve(
    code: Annotated[list[str], typer.Argument(help="The code that the player told you.")],
    database: Database = None,
) -> None:
    """Let the browser that shows this code in, as the player that it claims to be."""
    from facedown.players import recovery_requests

    async def run(opened: "store.Database") -> dict[str, Any]:
        request = await opened.read(recovery_requests.find, "".join(code))  # it may be typed in two halves
        await opened.write(recovery_requests.approve, request["code"])
        return request

    request = _run(database, run)
    print(f"That browser ({request['device'] or 'unknown'}) now becomes {_cell(request['name'])}.")
    print(_ONLY_IF_TOLD)


@app.command()
def organiser(
    club: Annotated[str, typer.Argument(help="Its code or its link.")],
    id: PlayerId,
    database: Database = None,
) -> None:
    """Make a member an organiser of their club."""
    from facedown.clubs import admin

    name, club_name = _for_player(database, id, lambda opened: opened.write(admin.make_organiser, club, id))
    print(f"{name} is now an organiser of {_cell(club_name)}.")


async def _home_url(opened: "store.Database", public_url: str | None) -> str:
    from facedown.store import site_values

    settings = read_settings({"public_url": public_url})
    last_used = await opened.read(site_values.last_home_url)
    return settings.public_url or last_used or f"http://localhost:{settings.port}/"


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
        print_table(lines)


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
