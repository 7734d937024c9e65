"""Subscribing a device to alerts, and turning them off for a device or a room."""

from fastapi import APIRouter

from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.engine.types import Seat
from facedown.protocol.requests import AlertSwitch, NewSubscription
from facedown.protocol.responses import PushKey, Subscribed
from facedown.store import alerts, push_subscriptions
from facedown.store.push_subscriptions import PushSubscription
from facedown.web.dependencies import App, Caller, CallerDevice, HomeUrl
from facedown.web.state import AppState

router = APIRouter(prefix="/api")


@router.get("/push")
async def read_push_key(app: App) -> PushKey:
    return {"key": (await app.push.client()).public_key}


@router.post("/me/push", status_code=201)
async def subscribe(body: NewSubscription, me: CallerDevice, app: App, home: HomeUrl) -> Subscribed:
    endpoint = body["endpoint"]
    if not app.push.allows(endpoint):
        raise Refusal(
            "invalid",
            "endpoint: this is no browser's push service. The host can add it to --push-origins.",
            "unknown_push_service",
        )
    keys = (await app.push.client()).read_keys(body["keys"]["p256dh"], body["keys"]["auth"])
    await app.database.write(push_subscriptions.add, me, PushSubscription(endpoint, *keys, home))
    return {"endpoint": endpoint}


@router.delete("/me/push", status_code=204)
async def unsubscribe(me: CallerDevice, app: App) -> None:
    await app.database.write(push_subscriptions.remove_all_of, me)


@router.get("/rooms/{code}/alerts")
async def read_room_alerts(code: str, me: Caller, app: App) -> AlertSwitch:
    return {"on": await app.database.read(alerts.are_on, *await _seat(app, code, me))}


@router.put("/rooms/{code}/alerts")
async def switch_room_alerts(code: str, body: AlertSwitch, me: Caller, app: App) -> AlertSwitch:
    await app.database.write(alerts.switch, *await _seat(app, code, me), body["on"])
    return body


async def _seat(app: AppState, typed_code: str, player: Player) -> tuple[str, Seat]:
    room = (await app.rooms.get(typed_code)).room
    seat = room.seat_of(player.id)
    if seat is None:
        raise Refusal("forbidden", "Only a room's players get its alerts.")
    return room.code, seat
