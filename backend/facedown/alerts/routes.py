"""Subscribing a device to alerts, and turning them off for a device or a room."""

from typing import Annotated

from fastapi import APIRouter

from facedown.alerts import queue, subscriptions
from facedown.alerts.push import Push
from facedown.alerts.subscriptions import PushSubscription
from facedown.alerts.wire import AlertSwitch, NewSubscription, PushKey, Subscribed
from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.engine.types import Seat
from facedown.rooms.dependencies import TheRooms
from facedown.rooms.registry import RoomRegistry
from facedown.web.dependencies import Caller, CallerDevice, HomeUrl, TheDatabase
from facedown.web.features import service

router = APIRouter(prefix="/api")

ThePush = Annotated[Push, service(Push)]


@router.get("/push")
async def read_push_key(push: ThePush) -> PushKey:
    return {"key": (await push.client()).public_key}


@router.post("/me/push", status_code=201)
async def subscribe(
    body: NewSubscription, me: CallerDevice, database: TheDatabase, push: ThePush, home: HomeUrl
) -> Subscribed:
    endpoint = body["endpoint"]
    if not push.allows(endpoint):
        raise Refusal(
            "invalid",
            "endpoint: this is no browser's push service. The host can add it to --push-origins.",
            "unknown_push_service",
        )
    keys = (await push.client()).read_keys(body["keys"]["p256dh"], body["keys"]["auth"])
    await database.write(subscriptions.add, me, PushSubscription(endpoint, *keys, home))
    return {"endpoint": endpoint}


@router.delete("/me/push", status_code=204)
async def unsubscribe(me: CallerDevice, database: TheDatabase) -> None:
    await database.write(subscriptions.remove_all_of, me)


@router.get("/rooms/{code}/alerts")
async def read_room_alerts(code: str, me: Caller, database: TheDatabase, rooms: TheRooms) -> AlertSwitch:
    return {"on": await database.read(queue.are_on, *await _seat(rooms, code, me))}


@router.put("/rooms/{code}/alerts")
async def switch_room_alerts(
    code: str, body: AlertSwitch, me: Caller, database: TheDatabase, rooms: TheRooms
) -> AlertSwitch:
    await database.write(queue.switch, *await _seat(rooms, code, me), body["on"])
    return body


async def _seat(rooms: RoomRegistry, typed_code: str, player: Player) -> tuple[str, Seat]:
    room = (await rooms.get(typed_code)).room
    seat = room.seat_of(player.id)
    if seat is None:
        raise Refusal("forbidden", "Only a room's players get its alerts.")
    return room.code, seat
