from contextlib import suppress
from functools import partial

import orjson
from fastapi import APIRouter, Response

from facedown.domain import together
from facedown.domain.encoding import encode
from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant
from facedown.protocol.requests import NewRoom
from facedown.protocol.responses import Invitation, Joined
from facedown.protocol.server_messages import RoomInfo
from facedown.rooms import following
from facedown.rooms.dependencies import TheDiskSpace, TheRooms
from facedown.rooms.new_room import requested_room
from facedown.rooms.removal import remove_room
from facedown.store import schema
from facedown.store.errors import Duplicate
from facedown.store.receipts import room_made_with
from facedown.web.dependencies import (
    Address,
    Caller,
    CallerIfAny,
    HomeUrl,
    IdempotencyKey,
    TheDatabase,
    TheLimits,
    ThePassphrase,
)

router = APIRouter(prefix="/api/rooms")


@router.post("", status_code=201)
async def create_room(
    body: NewRoom,
    me: Caller,
    address: Address,
    home: HomeUrl,
    rooms: TheRooms,
    database: TheDatabase,
    disk_space: TheDiskSpace,
    limits: TheLimits,
    passphrase: ThePassphrase,
    idempotency_key: IdempotencyKey = None,
) -> Invitation:
    room, practice = await requested_room(body, me, database)
    code = await database.read(room_made_with, me.id, idempotency_key) if idempotency_key else None
    if code is None:
        if room.bot_seat is None and not body.get("follows"):
            await passphrase.check_may_invite(me.id)
        disk_space.check()
        limits.rooms.spend(address)
        try:
            if before := body.get("follows"):
                await following.propose(rooms, await rooms.get(before), room, me, idempotency_key)
            else:
                await rooms.open(room, idempotency_key, practice)
            code = room.code
        except Duplicate:  # the same request came twice at once
            code = await database.read(room_made_with, me.id, idempotency_key or "")
    assert code
    return {"code": code, "url": f"{home}r/{code}"}


@router.delete("/{code}", status_code=204)
async def cancel_room(code: str, me: Caller, rooms: TheRooms, database: TheDatabase) -> None:
    room = (await rooms.get(code)).room
    if room.seat_of(me.id) is None:
        raise Refusal("forbidden", "Only the player who opened a room can cancel it.")
    if room.match or not await remove_room(database, room.code, schema.rooms.c.match_id.is_(None)):
        raise Refusal("illegal", "Someone has joined this room, so it can't be cancelled.", "room_joined")
    if room.follows:
        with suppress(Refusal):  # the room before may have expired
            await (await rooms.get(room.follows.code)).change(partial(together.decline, code=room.code))


@router.get("/{code}")
async def read_room(code: str, me: CallerIfAny, rooms: TheRooms) -> RoomInfo:
    live = await rooms.get(code)
    return live.broadcaster.room_info(live.room, live.room.seat_of(me.id if me else None))


@router.post("/{code}/join", response_model=Joined)
async def join_room(
    code: str,
    me: Caller,
    rooms: TheRooms,
    database: TheDatabase,
    disk_space: TheDiskSpace,
    greeting: bool = False,
) -> Response:
    live = await rooms.get(code)
    if live.room.match is None and live.room.seat_of(me.id) is None:
        disk_space.check()
    if live.room.follows:
        await following.accept(rooms, database, live, me)
    else:
        await live.change(lambda referee: referee.join(Occupant.of_player(me)))
    seat = live.room.seat_of(me.id)
    assert seat is not None
    joined: Joined = {"seat": seat}
    if greeting:
        joined["greeting"] = [orjson.Fragment(each) for each in await live.greeting(seat, history=True)]
    return Response(encode(joined), media_type="application/json")
