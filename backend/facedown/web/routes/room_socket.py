"""A room's socket: who may follow the room, and what each message asks of it."""

import time

from fastapi import APIRouter, WebSocket

from facedown.domain.chat import check_chat_line
from facedown.domain.errors import Refusal
from facedown.protocol.client_messages import ClientMessage, Hello
from facedown.rooms.connection import CloseCode, Connection
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.messages import read_history_message
from facedown.web.dependencies import app_state
from facedown.web.state import AppState
from facedown.web.websocket import SocketSession

router = APIRouter()


@router.websocket("/ws/rooms/{code}")
async def follow_room(websocket: WebSocket, code: str) -> None:
    await SocketSession(websocket, RoomSubscription(app_state(websocket.scope), code)).run()


class RoomSubscription:
    _live: LiveRoom

    def __init__(self, app: AppState, code: str) -> None:
        self._app = app
        self._code = code

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        live = self._live = await self._app.rooms.get(self._code)
        room = live.room
        connection.seat = room.seat_of(connection.player_id)
        self._check_capacity(connection)
        self._app.subscribers.add(live.presence.topic, connection)
        connection.closed.add_done_callback(lambda _: self._unsubscribe(connection))
        live.broadcaster.send_room(room, newcomer=connection)
        greeting = live.broadcaster.greeting(room, live.position, connection.seat)
        if hello.get("history"):
            # Play goes on meanwhile, and its messages wait in the connection's queue.
            greeting.insert(1, await self._app.database.read(read_history_message, room))
        return greeting

    async def handle(self, connection: Connection, message: ClientMessage) -> None:
        live, seat = self._live, connection.seat
        if seat is None:
            raise Refusal("forbidden", "A watcher can't do that.")
        if message["type"] == "act":
            await live.change(lambda referee: referee.act(seat, message["prompt"], message["action"]))
        elif message["type"] == "chat":
            text = check_chat_line(message["text"], self._app.settings.max_chat_length)
            self._app.limits.chat.spend(connection.player_id)
            await live.change(lambda referee: referee.chat(seat, text))
        elif message["type"] == "decline":
            await live.change(lambda referee: referee.decline(message["offer"]))
        elif message["type"] == "resign":
            await live.change(lambda referee: referee.resign(seat))
        elif message["type"] == "draw":
            await live.change(lambda referee: referee.draw(seat))
        elif message["type"] == "rematch":
            await live.change(lambda referee: referee.rematch(seat))
        else:
            await live.claim(seat)

    def _check_capacity(self, newcomer: Connection) -> None:
        settings = self._app.settings
        if not settings.rate_limits:
            return
        alike = [
            each
            for each in self._live.presence.connections
            if each.seat == newcomer.seat and not each.closed.done()
        ]
        if newcomer.seat is None and len(alike) >= settings.watchers_per_room:
            raise Refusal("rate_limited", "This room has as many watchers as it can take.")
        if newcomer.seat is not None and len(alike) >= settings.sockets_per_seat:
            alike[0].close(CloseCode.REPLACED, "This player has opened the room in too many places.")

    def _unsubscribe(self, connection: Connection) -> None:
        live = self._live
        live.used_at = time.monotonic()
        self._app.subscribers.remove(live.presence.topic, connection)
        live.broadcaster.send_room(live.room)
