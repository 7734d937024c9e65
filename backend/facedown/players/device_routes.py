"""A player's devices, and the links that add one."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from facedown.domain.errors import Refusal
from facedown.players import recovery_requests, transfers
from facedown.players.extensions import PlayerExtensions
from facedown.players.user_agents import device_label
from facedown.protocol.requests import NewRecoveryRequest, Redemption
from facedown.protocol.responses import DeviceInfo, Recovery, RecoveryRequest, SignedIn, Transfer
from facedown.store import devices
from facedown.store.devices import Device
from facedown.web.dependencies import (
    Address,
    Caller,
    CallerDevice,
    HomeUrl,
    TheDatabase,
    TheLimits,
    TheSettings,
    UserAgent,
)
from facedown.web.features import service
from facedown.web.responses import history_response

router = APIRouter(prefix="/api")

_DEVICES_LABELLED = 50  # reading a user agent takes milliseconds


@router.get("/me/devices", response_model=list[DeviceInfo])
async def list_my_devices(me: CallerDevice, database: TheDatabase) -> Response:
    return await history_response(database, _listed, me)


def _listed(connection: Connection, me: Device) -> list[DeviceInfo]:
    found = devices.devices_of(connection, me.player.id)
    agents = {device.user_agent or "" for device in found[:_DEVICES_LABELLED]}
    labels = {agent: device_label(agent) for agent in agents}
    return [
        {
            "id": device.id,
            "label": labels.get(device.user_agent or ""),
            "current": device.id == me.id,
            "last_seen": device.last_seen,
        }
        for device in found
    ]


@router.delete("/me/devices/{id}", status_code=204)
async def sign_out_device(id: str, me: Caller, database: TheDatabase) -> None:
    device = await database.read_history(_device_by_id, me.id, id)
    if device is None:
        raise Refusal("not_found", "You have no such device. It may have been signed out already.")
    await database.write(devices.sign_out, device)


def _device_by_id(connection: Connection, player_id: str, id: str) -> Device | None:
    return next((device for device in devices.devices_of(connection, player_id) if device.id == id), None)


@router.post("/me/transfers", status_code=201)
async def offer_transfer(
    me: CallerDevice,
    database: TheDatabase,
    limits: TheLimits,
    settings: TheSettings,
    address: Address,
    home: HomeUrl,
) -> Transfer:
    limits.players.spend(address)
    seconds = settings.transfer_seconds
    secret = await database.write(transfers.offer_transfer, me, seconds)
    return {"secret": secret, "url": f"{home}#transfer={secret}", "expires_in": seconds}


@router.post("/me/recovery", status_code=201)
async def offer_recovery(
    me: Caller, database: TheDatabase, limits: TheLimits, address: Address, home: HomeUrl
) -> Recovery:
    limits.players.spend(address)
    secret = await database.write(transfers.offer_recovery, me.id)
    return {"secret": secret, "url": f"{home}#transfer={secret}"}


@router.post("/recovery-requests", status_code=201)
async def request_recovery(
    body: NewRecoveryRequest,
    database: TheDatabase,
    limits: TheLimits,
    extensions: Annotated[PlayerExtensions, service(PlayerExtensions)],
    address: Address,
    user_agent: UserAgent,
) -> RecoveryRequest:
    limits.players.spend(address)
    player_id = await database.read(recovery_requests.claimed_player, body, extensions)
    return await database.write(recovery_requests.create, player_id, user_agent)


@router.post("/transfers/redeem")
async def redeem_transfer(
    body: Redemption, database: TheDatabase, limits: TheLimits, address: Address, user_agent: UserAgent
) -> SignedIn:
    await transfers.check(database, body["secret"], partial(limits.players.spend, address))
    player, token = await database.write(transfers.redeem, body["secret"], user_agent, {})
    return {"id": player.id, "name": player.name, "token": token}
