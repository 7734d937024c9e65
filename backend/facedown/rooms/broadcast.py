"""Tells a room's sockets what happened, once it is committed."""

import asyncio
from collections.abc import Collection, Sequence

from facedown.domain.encoding import encode
from facedown.domain.events import (
    ChatErased,
    ChatSent,
    DomainEvent,
    MatchStarted,
    PositionShown,
    StepPlayed,
    TurnBegan,
)
from facedown.domain.models import Room
from facedown.domain.position import Position
from facedown.engine.types import Viewer
from facedown.protocol.server_messages import (
    DowntimeMessage,
    ErasedMessage,
    RoomInfo,
    RoomMessage,
    ShowingMessage,
)
from facedown.rooms.messages import StateMessages, chat_message, clocks_left, room_info
from facedown.rooms.play_time import PlayTime
from facedown.rooms.presence import RoomPresence
from facedown.web.connection import Connection

# With more watchers than this, a change in their count alone is sent once a second at most.
_FEW_WATCHERS = 10


class Broadcaster:
    def __init__(self, presence: RoomPresence, play_time: PlayTime, build: str) -> None:
        self._presence = presence
        self._play_time = play_time
        self._build = build
        self._last_sent: RoomInfo | None = None
        self._throttle: asyncio.TimerHandle | None = None
        self._throttled: Room | None = None

    def broadcast(self, room: Room, events: Sequence[DomainEvent]) -> None:
        """For every change, made on this server or on another."""
        room_changed = False
        for event in events:
            match event:
                case StepPlayed():
                    self._send_state(event)
                case TurnBegan():
                    pass  # the step's state has said so
                case ChatSent():
                    self._send_to_all(encode(chat_message(room, event.line)))
                case PositionShown():
                    shown: ShowingMessage = {"type": "showing", **event.showing}
                    self._send_to_all(encode(shown))
                case ChatErased():
                    self._send_to_all(encode(ErasedMessage(type="erased", seat=event.seat)))
                case MatchStarted():
                    self.send_room(room)  # before any state of that match
                case _:
                    room_changed = True
        if room_changed:
            self.send_room(room)

    def send_room(self, room: Room, newcomer: Connection | None = None) -> None:
        """Sends `room` if anything in it has changed. The newcomer is skipped: their greeting has it."""
        self._presence.update(room, self._play_time.now())
        info, last = self.room_info(room, None), self._last_sent
        # A countdown that has merely run on is no change.
        lasting: RoomInfo = {
            **info,
            "claim_in": self._presence.attendance.away_since.copy(),
            "deadline_in": room.match and room.match.deadline,
            "showing": None,  # it has a message of its own
        }
        self._throttled = None
        if lasting == last:
            return
        if last and info["watchers"] > _FEW_WATCHERS and lasting == {**last, "watchers": info["watchers"]}:
            self._throttled = room
            self._throttle = self._throttle or asyncio.get_running_loop().call_later(1, self._send_throttled)
            return
        self._last_sent = lasting
        messages: dict[Viewer, bytes] = {}
        for connection in self._presence.connections:
            if connection is not newcomer:
                if connection.seat not in messages:
                    messages[connection.seat] = self._room_message({**info, "you": connection.seat})
                connection.send(messages[connection.seat])

    def send_downtime(self, room: Room, seconds: float) -> None:
        """Corrects the clocks and countdowns that pages kept running while play time stood still."""
        info = self.room_info(room, None)
        counts_down = info["claim_in"] != [None, None] or info["deadline_in"] is not None
        if room.match and (counts_down or (room.clock and room.match.running)):
            left = clocks_left(room.match, self._play_time.now())
            self._send_to_all(
                encode(DowntimeMessage(type="downtime", seconds=round(seconds, 1), clocks=left))
            )
            self._last_sent = None
            self.send_room(room)

    def current_messages(self, room: Room, position: Position | None, viewer: Viewer) -> list[bytes]:
        """`room`, and `state` if there is a match."""
        messages = [self._room_message(self.room_info(room, viewer))]
        if room.match and position:
            messages.append(StateMessages(room.match, position, "[]", self._play_time.now())[viewer])
        return messages

    def room_info(self, room: Room, viewer: Viewer) -> RoomInfo:
        return room_info(room, self._presence.attendance, self._play_time.now(), viewer)

    def _room_message(self, info: RoomInfo) -> bytes:
        message: RoomMessage = {"type": "room", **info, "build": self._build}
        return encode(message)

    def _send_throttled(self) -> None:
        self._throttle = None
        if self._throttled:
            self._last_sent = None
            self.send_room(self._throttled)

    def _send_state(self, played: StepPlayed) -> None:
        states = StateMessages(played.match, played.position, played.step.events, self._play_time.now())
        connections: Collection[Connection] = self._presence.connections
        if len(connections) > 2:  # players first
            connections = sorted(connections, key=lambda connection: connection.seat is None)
        for connection in connections:
            connection.send(states[connection.seat])

    def _send_to_all(self, message: bytes) -> None:
        for connection in self._presence.connections:
            connection.send(message)
