import asyncio
from collections.abc import Awaitable, Callable

from facedown.runtime.tasks import Tasks
from facedown.store.errors import Unavailable
from facedown.web.connection import Connection
from facedown.web.subscribers import Subscribers

_SEND_EVERY = 0.25  # seconds at the least between two messages for one player
_RETRY_AFTER = 2


class PlayerFeed:
    """Sends a player's sockets one kind of message, which is read afresh whenever it may have changed."""

    def __init__(self, read_message: Callable[[str], Awaitable[bytes]], tasks: Tasks) -> None:
        """`read_message` is given a player's id."""
        self.subscribers = Subscribers()
        self.outdated: dict[str, bool] = {}  # by player, while a task is sending their message
        self._read_message = read_message
        self._tasks = tasks

    def follow(self, player_id: str, connection: Connection) -> None:
        self.subscribers.add(player_id, connection)
        self.changed(player_id)

    def changed(self, player_id: str) -> None:
        if self.subscribers.of(player_id):
            if player_id not in self.outdated:
                self._tasks.spawn(self._send(player_id))
            self.outdated[player_id] = True

    def all_changed(self) -> None:
        for player_id in self.subscribers:
            self.changed(player_id)

    async def _send(self, player_id: str) -> None:
        try:
            while self.outdated[player_id] and self.subscribers.of(player_id):
                self.outdated[player_id] = False
                try:
                    message = await self._read_message(player_id)
                except Unavailable:
                    self.outdated[player_id] = True
                    await asyncio.sleep(_RETRY_AFTER)
                    continue
                for connection in self.subscribers.of(player_id):
                    connection.send(message)
                await asyncio.sleep(_SEND_EVERY)
        finally:
            del self.outdated[player_id]
