import asyncio

import pytest

from facedown.bus.topics import Topic
from facedown.store.database import Database
from facedown.store.startup import open_database
from tests.support.server import query


@pytest.fixture
def run(database):
    """Runs a scenario with a command's database, and a queue of what a server beside it hears."""

    async def around(scenario):
        server, command, heard = (
            Database(open_database(database)),
            Database(open_database(database)),
            asyncio.Queue(),
        )
        server.bus.listen("thing", heard.put_nowait, lambda: heard.put_nowait("everything"))
        server.bus.start_receiving()
        try:
            async with asyncio.timeout(60):
                assert await heard.get() == "everything"
                await scenario(command, heard)
        finally:
            await command.close()
            await server.close()

    return lambda scenario: asyncio.run(around(scenario))


def publish(transaction, *keys):
    for key in keys:
        transaction.publish(Topic("thing", key))


def test_more_topics_than_one_notice_holds_all_arrive_and_none_of_a_work_that_failed(run):
    async def scenario(command, heard):
        with pytest.raises(ZeroDivisionError):
            await command.write(lambda transaction: (publish(transaction, "failed"), 1 / 0))
        keys = {f"{number:020}" for number in range(2000)}
        await command.write(publish, *keys)
        assert {await heard.get() for _ in keys} == keys

    run(scenario)


@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
def test_a_server_that_finds_notices_deleted_unread_reads_everything_again(run, database):
    async def scenario(command, heard):
        await command.write(publish, "first")
        assert await heard.get() == "first"
        query(database, "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'notices'")
        await command.write(publish, "third")
        assert await heard.get() == "everything"

    run(scenario)
