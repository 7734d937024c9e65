import asyncio
from json import JSONDecodeError

from sqlalchemy import event

from facedown.matches.hall import Hall
from facedown.matches.services import Services
from facedown.settings import Settings
from facedown.store import players
from facedown.store.database import Database
from facedown.store.news import News
from facedown.store.opening import open_database
from facedown.store.values import Occupant, Room
from tests.support.server import query


def test_news_that_comes_while_a_change_is_being_saved_is_taken_in(database):
    async def scenario():
        store = Database(open_database(database))
        hall = Hall(Services(Settings(), store, "build"))
        player, _ = await store.write(players.create, "Ada")
        await hall.open(Room("0" * 12, "strategery", {}, None, "live", (Occupant(*player), None)))
        table = await hall.table("0" * 12)
        await store.write(players.rename, player.id, "Bo")
        await asyncio.gather(table.change(lambda referee: referee.chat(0, "Hello")), table.refresh())
        await hall.services.stop_work()
        await store.close()
        return table.room.seats[0].name

    assert asyncio.run(scenario()) == "Bo"


def test_rooms_are_read_together_and_one_that_is_broken_sinks_no_other(database):
    async def scenario():
        store = Database(open_database(database))
        hall = Hall(Services(Settings(), store, "build"))
        player, _ = await store.write(players.create, "Ada")
        for code in "ABC":
            await hall.open(Room(code, "strategery", {}, None, "live", (Occupant(*player), None)))
        trips = []
        event.listen(store.engine, "engine_connect", trips.append)

        def fetch_all():
            answers = [hall.services.courier.fetch(code, None) for code in "ABCD"]
            return asyncio.gather(*answers, return_exceptions=True)

        assert [news and news.room.code for news in await fetch_all()] == ["A", "B", "C", None]
        assert len(trips) == 1
        query(database, "UPDATE rooms SET options = '{' WHERE code = 'B'")
        assert [type(news) for news in await fetch_all()] == [News, JSONDecodeError, News, type(None)]
        await hall.services.stop_work()
        await store.close()

    asyncio.run(scenario())
