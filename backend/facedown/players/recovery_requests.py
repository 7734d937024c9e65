"""A stranger says which player they are, and gets a secret that works once the host has approved its code.

Only the host approves: an opponent or an organiser could approve a browser of their own, and see the cards.
"""

import secrets
import time
from typing import Any

from sqlalchemy import Connection, select

from facedown.domain.codes import new_request_code, request_code, room_code
from facedown.domain.errors import Refusal, no_such_room
from facedown.players.extensions import PlayerExtensions
from facedown.players.user_agents import device_label
from facedown.protocol.requests import NewRecoveryRequest
from facedown.protocol.responses import RecoveryRequest
from facedown.store.devices import LONGEST_USER_AGENT, hash_of
from facedown.store.drivers import count
from facedown.store.schema import players, recovery_requests, rooms, seats
from facedown.store.transaction import Transaction

_LASTS = 60 * 60

_REQUESTS = select(recovery_requests, players.c.name).join(players).order_by(recovery_requests.c.expires_at)


def claimed_player(connection: Connection, body: NewRecoveryRequest, extensions: PlayerExtensions) -> str:
    if body.keys() == {"room", "seat"}:
        player_id = _holder(connection, body["room"], body["seat"])
    elif body.keys() == {"club", "player"} and extensions.check_member:
        extensions.check_member(connection, body["club"], player_id := body["player"])
    else:
        raise Refusal("invalid", "Give `room` and `seat`, or `club` and `player`.")
    if connection.scalar(select(players.c.banned_at).filter_by(id=player_id)):
        raise Refusal("forbidden", "The host has banned that player from the server.", "banned")
    return player_id


def _holder(connection: Connection, typed_code: str, seat: int) -> str:
    code = room_code(typed_code)
    if not count(connection, rooms, rooms.c.code == code, rooms.c.removed_at.is_(None)):
        raise no_such_room()
    player_id: str | None = connection.scalar(select(seats.c.player_id).filter_by(room_code=code, seat=seat))
    if player_id is None:
        raise Refusal("invalid", "That seat is empty, or is the computer's.")
    return player_id


def create(transaction: Transaction, player_id: str, user_agent: str) -> RecoveryRequest:
    code, secret = new_request_code(), secrets.token_urlsafe(24)
    while count(transaction.connection, recovery_requests, recovery_requests.c.code == code):
        code = new_request_code()
    row = {"code": code, "hash": hash_of(secret), "player_id": player_id, "approved": False}
    more = {"user_agent": user_agent[:LONGEST_USER_AGENT], "expires_at": time.time() + _LASTS}
    transaction.execute(recovery_requests.insert(), {**row, **more})
    return {"code": code, "secret": secret}


def waiting(connection: Connection) -> list[dict[str, Any]]:
    """Oldest first."""
    query = _REQUESTS.where(~recovery_requests.c.approved, recovery_requests.c.expires_at > time.time())
    return [_listed(row) for row in connection.execute(query)]


def find(connection: Connection, typed_code: str) -> dict[str, Any]:
    query = _REQUESTS.where(
        recovery_requests.c.code == request_code(typed_code), recovery_requests.c.expires_at > time.time()
    )
    if row := connection.execute(query).first():
        return _listed(row)
    raise Refusal("not_found", "No request has that code: it is mistyped, used, or over an hour old.")


def approve(transaction: Transaction, code: str) -> None:
    transaction.execute(recovery_requests.update().filter_by(code=code).values(approved=True))


def _listed(row: Any) -> dict[str, Any]:
    return {
        "code": row.code,
        "player": row.player_id,
        "name": row.name,
        "device": device_label(row.user_agent),
    }
