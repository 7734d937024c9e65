"""The habits of a player's opponents and their own, and what the computer has noticed of them."""

from typing import Annotated, Any

from fastapi import APIRouter, Path

from facedown.domain.errors import Refusal
from facedown.domain.models import Player, Room
from facedown.engine.types import Seat, other
from facedown.games import GAMES
from facedown.reviews.dossiers import dossier_of, of_games_played
from facedown.reviews.wire import Dossier
from facedown.rooms.dependencies import TheBots, TheRooms
from facedown.web.dependencies import Address, Caller, TheDatabase, TheLimits

router = APIRouter(prefix="/api")

OpponentId = Annotated[str, Path(pattern=r"^[0-9a-z]+$")]


@router.get("/me/dossiers")
async def list_my_dossiers(
    me: Caller, database: TheDatabase, limits: TheLimits, address: Address
) -> list[Dossier]:
    """On myself, from my matches against anyone."""
    limits.replays.spend(address)
    return await database.read(of_games_played, me.id, None)


@router.get("/me/dossiers/{opponent}")
async def list_dossiers_on(
    opponent: OpponentId, me: Caller, database: TheDatabase, limits: TheLimits, address: Address
) -> list[Dossier]:
    limits.replays.spend(address)
    return await database.read(of_games_played, me.id, opponent)


@router.get("/rooms/{code}/dossier")
async def read_rooms_dossier(
    code: str, me: Caller, database: TheDatabase, limits: TheLimits, rooms: TheRooms, address: Address
) -> Dossier:
    room = (await rooms.get(code)).room
    opponent = room.seats[other(_seat_in(room, me))]
    if opponent is None:
        raise Refusal("illegal", "Nobody has joined this room yet.")
    limits.replays.spend(address)
    return await database.read(dossier_of, me.id, GAMES[room.game], opponent.id)


@router.get("/rooms/{code}/observations")
async def list_observations(
    code: str, me: Caller, limits: TheLimits, rooms: TheRooms, bots: TheBots, address: Address
) -> list[Any]:
    """What the computer has noticed of my play in this room."""
    live = await rooms.get(code)
    _seat_in(live.room, me)
    limits.replays.spend(address)
    return await bots.observations(live)


def _seat_in(room: Room, me: Player) -> Seat:
    seat = room.seat_of(me.id)
    if seat is None:
        raise Refusal("forbidden", "Only the players of this room can read that.")
    return seat
