"""A player's list of their rooms, and the sockets that follow it."""

from facedown.bus.topics import PLAYER, ROOM_LIST
from facedown.domain import clocks
from facedown.domain.encoding import encode
from facedown.players.my_rooms import rooms_of
from facedown.protocol.client_messages import Hello
from facedown.protocol.occupants import opponent_info
from facedown.protocol.responses import MyRoom
from facedown.protocol.server_messages import RoomsMessage
from facedown.rooms.play_time import PlayTime
from facedown.runtime.tasks import Tasks
from facedown.store.database import Database
from facedown.web.connection import Connection
from facedown.web.features import Services
from facedown.web.player_feed import PlayerFeed
from facedown.web.websocket import ListeningSubscription, require_player


class RoomLists:
    def __init__(self, database: Database, play_time: PlayTime, tasks: Tasks) -> None:
        self._database = database
        self._play_time = play_time
        self._feed = PlayerFeed(self._read_message, tasks)
        self._opponents: dict[str, set[str]] = {}  # by player: the ids in the list that they were last sent
        database.bus.listen(ROOM_LIST, self._feed.changed, self._feed.all_changed)
        database.bus.listen(PLAYER, self._opponent_changed, None)

    async def read(self, player_id: str) -> list[MyRoom]:
        rooms = await self._database.read(rooms_of, player_id)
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
                    "begun": bool(match and match.begun),
                    "waiting": list(match.waiting) if match else [False, False],
                    "clocks": list(left) if left else None,
                    "offer": room.offer,
                    "unread": room.unread,
                    "practice": room.practice,
                    "club": room.club,
                }
            )
        return listed

    def follow(self, player_id: str, connection: Connection) -> None:
        self._feed.follow(player_id, connection)
        connection.closed.add_done_callback(lambda _: self._forget_if_gone(player_id))

    def _opponent_changed(self, opponent: str) -> None:
        showing = [player_id for player_id, shown in self._opponents.items() if opponent in shown]
        for player_id in [*showing, *self._feed.outdated]:  # a list that is being read may come to show them
            self._feed.changed(player_id)

    def _forget_if_gone(self, player_id: str) -> None:
        if not self._feed.subscribers.of(player_id):
            self._opponents.pop(player_id, None)

    async def _read_message(self, player_id: str) -> bytes:
        rooms = await self.read(player_id)
        self._opponents[player_id] = {each["opponent"]["id"] for each in rooms if each["opponent"]}
        self._forget_if_gone(player_id)
        return encode(RoomsMessage(type="rooms", rooms=rooms))


class RoomListSubscription(ListeningSubscription):
    def __init__(self, services: Services) -> None:
        self._room_lists = services[RoomLists]

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        self._room_lists.follow(require_player(connection), connection)
        return []
