"""Closes the sockets of a device that has been signed out, or of a player who has been banned."""

import asyncio
from collections.abc import Awaitable

from facedown.bus.topics import PLAYER
from facedown.runtime.tasks import Tasks
from facedown.store import devices
from facedown.store.database import Database
from facedown.store.devices import Device
from facedown.store.errors import Unavailable
from facedown.web.connection import CloseCode, Connection
from facedown.web.subscribers import Subscribers

_DEVICES_PER_READ = 500
_RETRY_AFTER = 1


class SignOuts:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        self._by_player = Subscribers()
        self._checks = 0
        database.bus.listen(PLAYER, self._check_players, lambda: self._check_players(*self._by_player))

    async def sign_in(self, connection: Connection, lookup: Awaitable[Device | None]) -> None:
        """Gives the connection to the device that the lookup finds, for as long as that is signed in."""
        checks = self._checks
        if device := await lookup:
            connection.player_id, connection.token_hash = device.player.id, device.token_hash
            self._by_player.add(device.player.id, connection)
            if self._checks != checks:  # a sign-out may have committed just after the lookup read its row
                self._tasks.spawn(self._check([connection]))

    def _check_players(self, *player_ids: str) -> None:
        self._checks += 1
        connections = [each for player_id in player_ids for each in self._by_player.of(player_id)]
        for start in range(0, len(connections), _DEVICES_PER_READ):
            self._tasks.spawn(self._check(connections[start : start + _DEVICES_PER_READ]))

    async def _check(self, connections: list[Connection]) -> None:
        try:
            valid = await self._database.read(
                devices.still_signed_in, [each.token_hash for each in connections]
            )
        except Unavailable:
            await asyncio.sleep(_RETRY_AFTER)
            self._tasks.spawn(self._check(connections))
            return
        for connection in connections:
            if connection.token_hash not in valid:
                connection.close(CloseCode.SIGNED_OUT, "This device has been signed out.")
