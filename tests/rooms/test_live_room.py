"""A server's rooms on a real database, in the test's own process."""

import asyncio
import json
import threading
from json import JSONDecodeError

import pytest
from sqlalchemy import event

from facedown.app import running
from facedown.domain.models import Occupant, Player
from facedown.players import identity
from facedown.rooms.deltas import RoomDelta
from facedown.rooms.loader import RoomLoader
from facedown.rooms.socket import RoomSocket, SocketServices
from facedown.settings import Settings
from facedown.store import devices
from facedown.store.database import Database
from facedown.store.startup import open_database
from facedown.web.connection import Connection
from facedown.web.sign_outs import SignOuts
from tests.support.referee import new_room
from tests.support.server import query


@pytest.fixture
def run(database):
    """Runs a scenario with a started server's rooms and database, and a player."""

    async def around(scenario):
        async with running(Settings(), open_database(database)) as services:
            app = services[SocketServices]
            player, _ = await app.database.write(identity.create, Player("ada", "Ada", False))
            await asyncio.wait_for(scenario(app, Occupant.of_player(player)), 60)

    return lambda scenario: asyncio.run(around(scenario))


def test_a_refresh_that_comes_while_a_change_is_being_saved_is_not_lost(run, database):
    async def scenario(app, host):
        live = await app.rooms.open(new_room(host=host))
        query(database, "UPDATE players SET name = 'Bo'")
        await asyncio.gather(live.change(lambda referee: referee.chat(0, "Hello")), live.refresh())
        assert live.room.seats[0].name == "Bo"

    run(scenario)


def test_rooms_are_read_in_one_batch_and_one_that_is_broken_fails_no_other(run, database):
    async def scenario(app, host):
        for code in "ABC":
            await app.rooms.open(new_room(host=host, code=code))
        loader, statements = RoomLoader(app.database), []
        event.listen(app.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

        def load_all():
            return asyncio.gather(*(loader.load(code, None) for code in "ABCD"), return_exceptions=True)

        assert [delta and delta.room.code for delta in await load_all()] == ["A", "B", "C", None]
        assert sum("rooms.options" in sql for sql in statements) == 1
        query(database, "UPDATE rooms SET options = '{' WHERE code = 'B'")
        assert [type(delta) for delta in await load_all()] == [
            RoomDelta,
            JSONDecodeError,
            RoomDelta,
            type(None),
        ]

    run(scenario)


# On PostgreSQL a server also reads its rooms as it begins to listen, and that read would be held up instead.
@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("slow_query", ["rooms.options", "FROM chat"], ids=["room", "history"])
def test_play_does_not_wait_for_a_watcher_who_is_being_let_in_and_the_watcher_misses_nothing(run, slow_query):
    async def scenario(app, host):
        live = await app.rooms.open(new_room(host=host))
        await live.change(lambda referee: referee.chat(0, "Before"))
        reading, may_go_on = threading.Event(), threading.Event()

        @event.listens_for(app.database.engine, "before_cursor_execute")
        def hold_up(connection, cursor, sql, *_):
            if slow_query in sql:
                reading.set()
                may_go_on.wait(60)

        watcher = Connection(10_000)

        async def let_in():
            socket = RoomSocket(app, await app.rooms.get(live.room.code), watcher)
            return await socket.enter({"type": "hello", "history": True})

        opening = asyncio.create_task(let_in())
        await asyncio.to_thread(reading.wait, 60)
        try:
            await asyncio.wait_for(live.change(lambda referee: referee.chat(0, "Meanwhile")), 20)
            assert not opening.done()
        finally:
            may_go_on.set()
        _, history = map(json.loads, await opening)
        await live.change(lambda referee: referee.chat(0, "After"))
        lines = [*history["chat"], *map(json.loads, await watcher.take())]
        assert [line["text"] for line in lines if "text" in line] == ["Before", "Meanwhile", "After"]

    run(scenario)


def test_a_socket_whose_device_is_signed_out_while_it_signs_in_is_closed(database):
    async def scenario():
        async with running(Settings(), open_database(database)) as services:
            store, connection = services[Database], Connection(10_000)
            _, token = await store.write(identity.create, Player("ada", "Ada", False))

            async def look_up_just_before_the_sign_out():
                device = await store.read(devices.by_token, token)
                await store.write(devices.sign_out, device)
                return device

            await services[SignOuts].sign_in(connection, look_up_just_before_the_sign_out())
            assert (await asyncio.wait_for(connection.closed, 60))[0] == 4401

    asyncio.run(scenario())
