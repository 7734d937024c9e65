"""A room's socket: who may follow the room, and what each message asks of it."""

import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket

from facedown.domain.chat import check_chat_line
from facedown.domain.encoding import encode
from facedown.domain.errors import Refusal
from facedown.domain.events import Change
from facedown.domain.models import Receipt
from facedown.domain.referee import Command, Referee
from facedown.engine.types import Seat, other
from facedown.protocol.client_messages import Hello, Read, RoomCommand, TopicMessage
from facedown.rooms.connection import CloseCode, Connection
from facedown.rooms.live_room import LiveRoom
from facedown.store.errors import Duplicate, Unavailable
from facedown.store.read_marks import mark_chat, mark_version
from facedown.store.receipts import has_receipt
from facedown.web.dependencies import app_state
from facedown.web.state import AppState
from facedown.web.websocket import SocketSession

router = APIRouter()


@router.websocket("/ws/rooms/{code}")
async def follow_room(websocket: WebSocket, code: str) -> None:
    await SocketSession(websocket, RoomSubscription(app_state(websocket.scope), code)).run()


def receipt_for(seat: Seat, message: RoomCommand) -> Receipt | None:
    message_id = message.get("id")
    return None if message_id is None else Receipt(seat, message_id)


class RoomSubscription:
    _live: LiveRoom

    def __init__(self, app: AppState, code: str) -> None:
        self._app = app
        self._code = code
        self._active_at = 0.0  # monotonic time at which a person was last known to be there

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        live = self._live = await self._app.rooms.get(self._code)
        if connection.looking and connection.player_id:
            await self._note_seen(connection.player_id)
        room = live.room
        connection.seat = room.seat_of(connection.player_id)
        self._check_capacity(connection)
        self._app.subscribers.add(live.presence.topic, connection)
        connection.closed.add_done_callback(lambda _: self._left(connection))
        self._active_at = time.monotonic()
        live.broadcaster.send_room(room, newcomer=connection)
        # Play goes on while the history is read, and its messages wait in the connection's queue.
        return await live.greeting(connection.seat, history=bool(hello.get("history")))

    async def handle(self, connection: Connection, message: TopicMessage) -> None:
        live, seat = self._live, connection.seat
        if message["type"] == "looking":
            self._active_at = max(self._active_at, time.monotonic() - (message.get("idle") or 0))
            if connection.looking and not message["value"]:
                self._app.missed_alerts.check(live, seat, self._active_at)
            connection.looking = message["value"]
            live.presence.publish()
            if live.is_newly_seen:
                await live.change(Referee.see)
            return
        if seat is None:
            raise Refusal("forbidden", "A watcher can't do that.")
        if message["type"] == "read":
            await self._mark_read(connection, seat, message)
            return
        if message["type"] == "hint":
            self._app.limits.hints.spend(connection.player_id)
            connection.send(encode(await self._app.bots.hint(live, seat)))
            return
        receipt = receipt_for(seat, message)
        # A move is tried first and looked up only if it is refused, since moves are the hot path.
        if message["type"] != "act" and await self._is_repeat(receipt):
            return
        try:
            await live.change(self._command(connection, seat, message), receipt)
            self._active_at = time.monotonic()
        except (Refusal, Duplicate):
            if not await self._is_repeat(receipt):
                raise

    def _command(self, connection: Connection, seat: Seat, message: RoomCommand) -> Command:
        live = self._live
        if message["type"] == "chat":
            message["text"] = check_chat_line(message["text"], self._app.settings.max_chat_length)
            self._app.limits.chat.spend(connection.player_id)
        elif message["type"] == "rematch":
            self._app.check_disk_space()
            if live.room.rematch_offer is None:
                self._app.limits.rematches.spend(connection.address)
        elif message["type"] == "claim":
            live.suspect_stale()  # the other player may just have come back, on another server

        def command(referee: Referee) -> Change | None:
            referee.check_fresh(message.get("match"), message.get("version"))
            if message["type"] == "act":
                return referee.act(seat, message["prompt"], message["action"])
            if message["type"] == "chat":
                return referee.chat(seat, message["text"])
            if message["type"] == "decline":
                return referee.decline(message["offer"])
            if message["type"] == "resign":
                return referee.resign(seat)
            if message["type"] == "claim":
                return referee.claim(seat, live.presence.countdown(other(seat), referee.now))
            agree = referee.draw if message["type"] == "draw" else referee.rematch
            return agree(seat, bool(message.get("accept")))

        return command

    async def _is_repeat(self, receipt: Receipt | None) -> bool:
        live = self._live
        if receipt is None or not await self._app.database.read(has_receipt, live.room.code, receipt):
            return False
        await live.refresh()  # so that its effect is told before its `ack`
        return True

    async def _mark_read(self, connection: Connection, seat: Seat, message: Read) -> None:
        room, database = self._live.room, self._app.database
        if room.match and message.get("match") == room.match.id and (version := message.get("version")):
            await database.write(
                mark_version, room.code, seat, room.match.id, min(version, room.match.version)
            )
        if number := message.get("chat"):
            await database.write(mark_chat, room.code, seat, min(number, room.revision))
            self._app.room_lists.changed([connection.player_id])

    async def _note_seen(self, player_id: str) -> None:
        """Before the greeting, so that it is true. If it can't be saved now, it is tried again later."""
        room = self._live.room
        if room.match and (seat := room.seat_of(player_id)) is not None and not room.match.seen[seat]:
            with suppress(Unavailable):
                await self._live.change(lambda referee: referee.see(player_id))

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
            raise Refusal(
                "rate_limited", "This room has as many watchers as it can take.", "too_many_watchers"
            )
        if newcomer.seat is not None and len(alike) >= settings.sockets_per_seat:
            alike[0].close(CloseCode.REPLACED, "This player has opened the room in too many places.")

    def _left(self, connection: Connection) -> None:
        live = self._live
        live.used_at = time.monotonic()
        if connection.looking:
            since = self._active_at if connection.lost else live.used_at
            self._app.missed_alerts.check(live, connection.seat, since)
        live.broadcaster.send_room(live.room)
