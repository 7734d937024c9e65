import asyncio

from facedown.matches.hall import Hall
from facedown.matches.services import Services
from facedown.settings import Settings
from facedown.store import players
from facedown.store.database import Database
from facedown.store.opening import open_database
from facedown.store.values import Occupant, Room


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
