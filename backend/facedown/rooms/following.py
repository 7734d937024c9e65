"""A room that follows another, for the same two players. Each step changes both rooms in one commit."""

from functools import partial

from facedown.domain import together
from facedown.domain.errors import Refusal
from facedown.domain.models import Following, Occupant, Player, Room
from facedown.engine.types import other
from facedown.rooms.live_room import LiveRoom
from facedown.rooms.practice import next_start
from facedown.rooms.registry import RoomRegistry
from facedown.store.database import Database


async def propose(
    rooms: RoomRegistry, before: LiveRoom, room: Room, me: Player, idempotency_key: str | None
) -> None:
    seat = before.room.seat_of(me.id)
    if seat is None:
        raise Refusal("forbidden", "follows: only a player of that room can offer another.")
    opponent = before.room.seats[other(seat)]
    if opponent is None:
        raise Refusal("illegal", "Another table can be offered only once a match is over.", "match_in_play")
    if opponent.player_id is None or room.bot_seat is not None:
        raise Refusal("invalid", "follows: it is for two people. Against the computer, give only its level.")
    for check in rooms.rematch_checks:
        await check(before.room)
    opening = await rooms.opening(
        room._replace(follows=Following(before.room.code, opponent.player_id)), idempotency_key
    )
    await rooms.change_together({before: partial(together.propose, room.code, seat)}, [opening])


async def accept(rooms: RoomRegistry, database: Database, live: LiveRoom, me: Player) -> None:
    room = live.room
    assert room.follows
    if room.match or room.follows.player_id != me.id:
        await live.change(lambda referee: referee.join(Occupant.of_player(me)))  # it refuses, or does nothing
        return
    before, start = await rooms.get(room.follows.code), await next_start(database, room)
    await rooms.change_together(
        {
            before: partial(together.accept, room.code),
            live: lambda referee: referee.join(Occupant.of_player(me), start),
        }
    )
