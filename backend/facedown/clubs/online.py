"""Which players have a club's socket open, on this server or on another."""

from sqlalchemy import Connection, select

from facedown.bus.topics import Topic
from facedown.clubs.tables import members_online
from facedown.clubs.topics import MEMBERS_ONLINE
from facedown.store.database import Database
from facedown.store.schema import servers
from facedown.store.transaction import Transaction, delete_piece


class OnlineMembers:
    def __init__(self, database: Database) -> None:
        self.elsewhere: set[str] = set()
        self._database = database
        self._stored: set[str] = set()
        self._outdated = False
        database.bus.listen(MEMBERS_ONLINE, lambda _: self._outdate(), self._outdate)

    async def exchange(self, here: set[str]) -> None:
        """Tells other servers who is here, and reads who is there if that has changed."""
        bus = self._database.bus
        if (shared := here if bus.peers else set()) != self._stored:
            await self._database.write(_store, bus.server_id, shared)
            self._stored = shared
        if self._outdated:
            self._outdated = False
            try:
                self.elsewhere = await self._database.read(_online_at, bus.peers)
            except Exception:
                self._outdated = True
                raise

    def _outdate(self) -> None:
        self._outdated = True


def _store(transaction: Transaction, server_id: str, player_ids: set[str]) -> None:
    transaction.execute(members_online.delete().filter_by(server_id=server_id))
    if player_ids:
        rows = [{"server_id": server_id, "player_id": player_id} for player_id in player_ids]
        transaction.execute(members_online.insert(), rows)
    transaction.publish(Topic(MEMBERS_ONLINE), known_here=True)


def _online_at(connection: Connection, server_ids: frozenset[str]) -> set[str]:
    query = select(members_online.c.player_id).where(members_online.c.server_id.in_(server_ids))
    return set(connection.scalars(query))


def delete_leftovers(transaction: Transaction) -> bool:
    return delete_piece(transaction, members_online, members_online.c.server_id.not_in(select(servers.c.id)))
