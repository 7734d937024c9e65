"""A player's devices, and the links that add one."""

import asyncio
from collections.abc import Mapping

import ua_parser
from fastapi import APIRouter
from sqlalchemy import Connection

from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.protocol.requests import Redemption
from facedown.protocol.responses import DeviceInfo, Recovery, SignedIn, Transfer
from facedown.store import devices, transfers
from facedown.web.dependencies import Address, App, Caller, CallerDevice, HomeUrl, UserAgent

router = APIRouter(prefix="/api")

_DEVICES_LABELLED = 50  # reading a user agent takes milliseconds


@router.get("/me/devices")
async def list_my_devices(me: CallerDevice, app: App) -> list[DeviceInfo]:
    found = await app.database.read(devices.devices_of, me.player.id)
    agents = {device.user_agent or "" for device in found[:_DEVICES_LABELLED]}
    labels = await asyncio.to_thread(lambda: {agent: _label(agent) for agent in agents})
    return [
        {
            "id": device.id,
            "label": labels.get(device.user_agent or "") or None,
            "current": device.id == me.id,
            "last_seen": device.last_seen,
        }
        for device in found
    ]


def _label(user_agent: str) -> str:
    parts = ua_parser.parse_user_agent(user_agent), ua_parser.parse_os(user_agent)
    return ", ".join(part.family for part in parts if part)


@router.delete("/me/devices/{id}", status_code=204)
async def sign_out_device(id: str, me: Caller, app: App) -> None:
    if not await app.database.write(devices.sign_out, me.id, id):
        raise Refusal("not_found", "You have no such device. It may have been signed out already.")
    await app.announcements.poll()


@router.post("/me/transfers", status_code=201)
async def offer_transfer(me: Caller, app: App, address: Address, home: HomeUrl) -> Transfer:
    app.limits.players.spend(address)
    seconds = app.settings.transfer_seconds
    secret = await app.database.write(transfers.offer_transfer, me.id, seconds)
    return {"secret": secret, "url": f"{home}#transfer={secret}", "expires_in": seconds}


@router.post("/me/recovery", status_code=201)
async def offer_recovery(me: Caller, app: App, address: Address, home: HomeUrl) -> Recovery:
    app.limits.players.spend(address)
    secret = await app.database.write(transfers.offer_recovery, me.id)
    return {"secret": secret, "url": f"{home}#transfer={secret}"}


@router.post("/transfers/redeem")
async def redeem_transfer(body: Redemption, app: App, address: Address, user_agent: UserAgent) -> SignedIn:
    app.limits.players.spend(address)
    player, token = await app.database.write(redeem_secret, body["secret"], user_agent, {})
    return {"id": player.id, "name": player.name, "token": token}


def redeem_secret(
    connection: Connection, secret: str, user_agent: str, held: Mapping[str, str]
) -> tuple[Player, str]:
    """`held` has the caller's tokens by player, so that a browser does not become a second device."""
    player = transfers.redeem(connection, secret.strip())
    if player is None:
        raise Refusal(
            "not_found",
            "That link has been used or replaced, or has expired. Make a new one.",
            "link_expired",
        )
    return player, held.get(player.id) or devices.add(connection, player.id, user_agent)
