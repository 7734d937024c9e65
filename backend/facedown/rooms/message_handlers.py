"""What each message on a room's socket asks of the room."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypedDict, TypeVar, cast

from facedown.domain import together
from facedown.domain.chat import chat_text
from facedown.domain.encoding import encode
from facedown.domain.errors import Refusal
from facedown.domain.events import Change
from facedown.domain.models import Receipt, Showing
from facedown.domain.referee import Command, Referee
from facedown.engine.types import Seat
from facedown.protocol.client_messages import (
    Act,
    Agree,
    Chat,
    Decline,
    End,
    Hint,
    Looking,
    Read,
    RoomCommand,
    SetReviewing,
    ShowPosition,
    SubscriberMessage,
)
from facedown.rooms.practice import next_start
from facedown.rooms.read_marks import mark_chat, mark_version
from facedown.rooms.socket import RoomSocket
from facedown.store.errors import Duplicate
from facedown.store.matches import find_match, length_of, require_finished
from facedown.store.receipts import has_receipt

Message = TypeVar("Message")
CommandMessage = TypeVar("CommandMessage", bound=RoomCommand)
Handler = Callable[[RoomSocket, Message], Awaitable[None]]


async def _looking(socket: RoomSocket, message: Looking) -> None:
    socket.active_at = max(socket.active_at, time.monotonic() - (message.get("idle") or 0))
    await socket.look(message["value"])


async def _read(socket: RoomSocket, message: Read) -> None:
    room, seat, write = socket.live.room, socket.seat, socket.services.database.write
    if room.match and message.get("match") == room.match.id and (version := message.get("version")):
        await write(mark_version, room.code, seat, room.match.id, min(version, room.match.version))
    if (number := message.get("chat")) and (player_id := socket.connection.player_id):
        await write(mark_chat, room.code, seat, player_id, min(number, room.revision))


async def _hint(socket: RoomSocket, message: Hint) -> None:
    seat = socket.seat
    socket.services.limits.hints.spend(socket.connection.player_id)
    socket.connection.send(encode(await socket.services.bots.hint(socket.live, seat)))


async def _show(socket: RoomSocket, message: ShowPosition) -> None:
    """Showing the same position twice does no harm, so it needs no receipt."""
    seat, read = socket.seat, socket.services.database.read
    match = await read(find_match, message["match"])
    if match.room != socket.live.room.code:
        raise Refusal("forbidden", "That match was not played in this room.")
    require_finished(match)
    if message["version"] >= (length := await read(length_of, match)):
        raise Refusal("invalid", f"version: that match's last is {length - 1}.")
    fields = {name: value for name, value in message.items() if name not in ("type", "id")}
    await socket.live.change(
        partial(together.show, cast("Showing", {**fields, "seat": seat, "match": match.id}))
    )


async def _act(socket: RoomSocket, seat: Seat, message: Act) -> Command:
    return lambda referee: referee.act(seat, message["prompt"], message["action"])


async def _chat(socket: RoomSocket, seat: Seat, message: Chat) -> Command:
    phrase = message.get("phrase")
    text = chat_text(message.get("text"), phrase, socket.services.settings.max_chat_length)
    socket.services.limits.chat.spend(socket.connection.player_id)
    return lambda referee: referee.chat(seat, text, phrase)


async def _draw(socket: RoomSocket, seat: Seat, message: Agree) -> Command:
    return lambda referee: referee.draw(seat, bool(message.get("accept")))


async def _rematch(socket: RoomSocket, seat: Seat, message: Agree) -> Command:
    for check in socket.services.rooms.rematch_checks:
        await check(socket.live.room)
    socket.services.disk_space.check()
    if socket.live.room.rematch_offer is None:
        socket.services.limits.rematches.spend(socket.connection.address)
    practice = await next_start(socket.services.database, socket.live.room)
    return lambda referee: referee.rematch(seat, bool(message.get("accept")), practice)


async def _decline(socket: RoomSocket, seat: Seat, message: Decline) -> Command:
    offer = message["offer"]
    return together.decline if offer == "next" else lambda referee: referee.decline(offer)


async def _reviewing(socket: RoomSocket, seat: Seat, message: SetReviewing) -> Command:
    return partial(together.set_reviewing, seat, message["value"])


async def _resign(socket: RoomSocket, seat: Seat, message: End) -> Command:
    return lambda referee: referee.resign(seat)


async def _claim(socket: RoomSocket, seat: Seat, message: End) -> Command:
    socket.live.suspect_stale()  # the other player may just have come back, on another server
    return lambda referee: referee.claim(seat)


def _once(
    command_for: Callable[[RoomSocket, Seat, CommandMessage], Awaitable[Command]],
) -> Handler[CommandMessage]:
    """A handler that changes the room. It is idempotent: a message sent again with its id does nothing."""

    async def handle(socket: RoomSocket, message: CommandMessage) -> None:
        seat = socket.seat
        receipt = receipt_for(seat, message)
        # A move is tried first and looked up only if it is refused, since moves are the hot path.
        if message["type"] != "act" and await _is_repeat(socket, receipt):
            return
        try:
            command = await command_for(socket, seat, message)
            await socket.live.change(partial(_if_fresh, message, command), receipt)
            socket.active_at = time.monotonic()
            if message["type"] in ("act", "resign"):
                await socket.sign()
        except (Refusal, Duplicate):
            if not await _is_repeat(socket, receipt):
                raise

    return handle


def _if_fresh(message: RoomCommand, command: Command, referee: Referee) -> Change | None:
    referee.check_fresh(message.get("match"), message.get("version"))
    return command(referee)


def receipt_for(seat: Seat, message: RoomCommand) -> Receipt | None:
    message_id = message.get("id")
    return None if message_id is None else Receipt(seat, message_id)


async def _is_repeat(socket: RoomSocket, receipt: Receipt | None) -> bool:
    if receipt is None or not await socket.services.database.read(
        has_receipt, socket.live.room.code, receipt
    ):
        return False
    await socket.live.refresh()  # so that the message's effect is sent before its `ack`
    return True


class _Handlers(TypedDict):
    looking: Handler[Looking]
    read: Handler[Read]
    hint: Handler[Hint]
    show: Handler[ShowPosition]
    reviewing: Handler[SetReviewing]
    act: Handler[Act]
    chat: Handler[Chat]
    draw: Handler[Agree]
    rematch: Handler[Agree]
    decline: Handler[Decline]
    resign: Handler[End]
    claim: Handler[End]


_HANDLERS: _Handlers = {
    "looking": _looking,
    "read": _read,
    "hint": _hint,
    "show": _show,
    "reviewing": _once(_reviewing),
    "act": _once(_act),
    "chat": _once(_chat),
    "draw": _once(_draw),
    "rematch": _once(_rematch),
    "decline": _once(_decline),
    "resign": _once(_resign),
    "claim": _once(_claim),
}


def handler_for(message: SubscriberMessage) -> Handler[Any]:
    """mypy rejects this lookup if any type of message has no entry in the table."""
    return _HANDLERS[message["type"]]
