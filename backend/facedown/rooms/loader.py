"""Reads rooms from the database in batches: all who ask during one read share the next."""

import asyncio
from collections.abc import Sequence

from facedown.domain.models import Room
from facedown.rooms.deltas import RoomDelta, RoomQuery, read_deltas
from facedown.store.database import Database
from facedown.store.errors import Unavailable
from facedown.store.writer import settle

_BATCH_SIZE = 500


class RoomLoader:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[RoomQuery, asyncio.Future[RoomDelta | None]]] = []
        self._task: asyncio.Task[None] | None = None

    def load(self, code: str, known: Room | None) -> asyncio.Future[RoomDelta | None]:
        """The delta is read after this call, and is None if there is no such room."""
        delta = asyncio.get_running_loop().create_future()
        self._waiting.append((RoomQuery(code, known), delta))
        self._task = self._task or asyncio.create_task(self._run())
        return delta

    async def _run(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_BATCH_SIZE], self._waiting[_BATCH_SIZE:]
            settle([delta for _, delta in batch], await self._read([query for query, _ in batch]))
        self._task = None

    async def _read(self, queries: list[RoomQuery]) -> Sequence[RoomDelta | Exception | None]:
        bus = self._database.bus
        server_id = bus.server_id if bus.shared else None
        try:
            return await self._database.read(read_deltas, queries, server_id)
        except Unavailable:
            return [Unavailable() for _ in queries]
        except Exception as error:
            if len(queries) > 1:  # one room is at fault, and must not fail the whole batch
                return [(await self._read([query]))[0] for query in queries]
            return [error]
