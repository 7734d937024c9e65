"""A player's list of their rooms, and the sockets that follow it."""

import asyncio
from collections.abc import Iterable

from facedown.domain import clocks
from facedown.domain.encoding import encode
from facedown.domain.models import Occupant
from facedown.protocol.occupants import named
from facedown.protocol.responses import MyRoom, Opponent
from facedown.protocol.server_messages import RoomsMessage
from facedown.rooms.play_time import PlayTime
from facedown.rooms.subscribers import Subscribers, Topic
from facedown.runtime.tasks import Tasks
from facedown.store import player_rooms
from facedown.store.database import Database
from facedown.store.errors import Unavailable

_SEND_EVERY = 0.25  # seconds at the least between two lists for one player
_RETRY_AFTER = 2


def opponent_info(occupant: Occupant) -> Opponent:
    return {"id": occupant.id, **named(occupant)}


class RoomLists:
    def __init__(
        self, database: Database, play_time: PlayTime, subscribers: Subscribers, tasks: Tasks
    ) -> None:
        self._database = database
        self._play_time = play_time
        self._subscribers = subscribers
        self._tasks = tasks
        self._outdated: dict[str, bool] = {}  # by player, while a task is sending their list
        self._fingerprints: dict[str, tuple[int, ...]] = {}

    async def read(self, player_id: str) -> list[MyRoom]:
        rooms = await self._database.read(player_rooms.rooms_of, player_id)
        now, listed = self._play_time.now(), list[MyRoom]()
        for room in rooms:
            match = room.match
            left = clocks.left(match, now) if match else None
            listed.append(
                {
                    "code": room.code,
                    "game": room.game,
                    "your_turn": bool(match and match.waiting[room.seat]),
                    "seat": room.seat,
                    "opponent": room.opponent and opponent_info(room.opponent),
                    "match": match and match.id,
                    "result": match and match.result,
                    "scores": room.scores,
                    "updated_at": room.updated_at,
                    "pace": room.pace,
                    "seen": list(match.seen) if match else [False, False],
                    "waiting": list(match.waiting) if match else [False, False],
                    "clocks": list(left) if left else None,
                    "offer": room.offer,
                    "unread": room.unread,
                    "practice": room.practice,
                }
            )
        return listed

    def changed(self, player_ids: Iterable[str | None]) -> None:
        """Sends those players' sockets their lists again."""
        for player_id in player_ids:
            if player_id and self._subscribers.of(Topic("player", player_id)):
                if player_id not in self._outdated:
                    self._tasks.spawn(self._send(player_id))
                self._outdated[player_id] = True

    async def poll(self) -> None:
        """Finds the lists that other servers have changed, with one query for all."""
        players, before = self._subscribers.keys("player"), self._fingerprints
        self._fingerprints = await self._database.read(player_rooms.fingerprints, players) if players else {}
        self.changed(each for each in players if self._fingerprints.get(each) != before.get(each))

    async def _send(self, player_id: str) -> None:
        topic = Topic("player", player_id)
        try:
            while self._outdated[player_id] and self._subscribers.of(topic):
                self._outdated[player_id] = False
                try:
                    message = encode(RoomsMessage(type="rooms", rooms=await self.read(player_id)))
                except Unavailable:
                    self._outdated[player_id] = True
                    await asyncio.sleep(_RETRY_AFTER)
                    continue
                for connection in self._subscribers.of(topic):
                    connection.send(message)
                await asyncio.sleep(_SEND_EVERY)
        finally:
            del self._outdated[player_id]
