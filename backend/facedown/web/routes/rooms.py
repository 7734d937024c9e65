from typing import Annotated

import orjson
from fastapi import APIRouter, Header

from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant
from facedown.protocol.requests import NewRoom
from facedown.protocol.responses import Invitation, Joined
from facedown.protocol.server_messages import RoomInfo
from facedown.store import rooms
from facedown.store.errors import Duplicate
from facedown.store.receipts import room_made_with
from facedown.web.dependencies import Address, App, Caller, CallerIfAny, HomeUrl
from facedown.web.new_room import requested_room

router = APIRouter(prefix="/api/rooms")

IdempotencyKey = Annotated[str | None, Header(min_length=1, max_length=255)]


@router.post("", status_code=201)
async def create_room(
    body: NewRoom,
    me: Caller,
    app: App,
    address: Address,
    home: HomeUrl,
    idempotency_key: IdempotencyKey = None,
) -> Invitation:
    room, practice = await requested_room(body, me, app.database)
    code = await app.database.read(room_made_with, me.id, idempotency_key) if idempotency_key else None
    if code is None:
        if room.bot_seat is None:
            await app.passphrase.check_may_invite(me.id)
        app.check_disk_space()
        app.limits.rooms.spend(address)
        try:
            code = (await app.rooms.open(room, idempotency_key, practice)).room.code
        except Duplicate:  # the same request came twice at once
            code = await app.database.read(room_made_with, me.id, idempotency_key or "")
    assert code
    return {"code": code, "url": f"{home}r/{code}"}


@router.delete("/{code}", status_code=204)
async def cancel_room(code: str, me: Caller, app: App) -> None:
    room = (await app.rooms.get(code)).room
    if room.seat_of(me.id) is None:
        raise Refusal("forbidden", "Only the player who opened a room can cancel it.")
    if not await app.database.write(rooms.delete_unjoined, room.code):
        raise Refusal("illegal", "Someone has joined this room, so it can't be cancelled.", "room_joined")
    app.rooms.refresh([room.code])
    app.room_lists.changed([me.id])


@router.get("/{code}")
async def read_room(code: str, me: CallerIfAny, app: App) -> RoomInfo:
    live = await app.rooms.get(code)
    return live.broadcaster.room_info(live.room, live.room.seat_of(me.id if me else None))


@router.post("/{code}/join")
async def join_room(code: str, me: Caller, app: App, greeting: bool = False) -> Joined:
    live = await app.rooms.get(code)
    if live.room.match is None and live.room.seat_of(me.id) is None:
        app.check_disk_space()
    await live.change(lambda referee: referee.join(Occupant.of_player(me)))
    seat = live.room.seat_of(me.id)
    assert seat is not None
    joined: Joined = {"seat": seat}
    if greeting:
        joined["greeting"] = [orjson.loads(each) for each in await live.greeting(seat, history=True)]
    return joined
