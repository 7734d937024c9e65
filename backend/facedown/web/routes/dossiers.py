"""The habits of a player's opponents and their own, and what the computer has noticed of them."""

from typing import Annotated, Any

from fastapi import APIRouter, Path
from sqlalchemy import Connection

from facedown.domain.errors import Refusal
from facedown.domain.models import Player, Room
from facedown.engine.game import AnyGame
from facedown.engine.habits import Played
from facedown.engine.types import Seat, other
from facedown.games import GAMES
from facedown.protocol.responses import Dossier
from facedown.store import dossiers
from facedown.web.dependencies import Address, App, Caller

router = APIRouter(prefix="/api")

OpponentId = Annotated[str, Path(pattern=r"^[0-9a-z]+$")]


@router.get("/me/dossiers")
async def list_my_dossiers(me: Caller, app: App, address: Address) -> list[Dossier]:
    """On myself, from my matches against anyone."""
    app.limits.replays.spend(address)
    return await app.database.read(_of_games_played, me.id, None)


@router.get("/me/dossiers/{opponent}")
async def list_dossiers_on(opponent: OpponentId, me: Caller, app: App, address: Address) -> list[Dossier]:
    app.limits.replays.spend(address)
    return await app.database.read(_of_games_played, me.id, opponent)


@router.get("/rooms/{code}/dossier")
async def read_rooms_dossier(code: str, me: Caller, app: App, address: Address) -> Dossier:
    room = (await app.rooms.get(code)).room
    opponent = room.seats[other(_seat_in(room, me))]
    if opponent is None:
        raise Refusal("illegal", "Nobody has joined this room yet.")
    app.limits.replays.spend(address)
    return await app.database.read(dossier_of, me.id, GAMES[room.game], opponent.id)


@router.get("/rooms/{code}/observations")
async def list_observations(code: str, me: Caller, app: App, address: Address) -> list[Any]:
    """What the computer has noticed of my play in this room."""
    live = await app.rooms.get(code)
    _seat_in(live.room, me)
    app.limits.replays.spend(address)
    return await app.bots.observations(live)


def _seat_in(room: Room, me: Player) -> Seat:
    seat = room.seat_of(me.id)
    if seat is None:
        raise Refusal("forbidden", "Only the players of this room can read that.")
    return seat


def _of_games_played(connection: Connection, player_id: str, opponent: str | None) -> list[Dossier]:
    found = (dossier_of(connection, player_id, game, opponent) for game in GAMES.values())
    return [dossier for dossier in found if dossier["matches"]]


def dossier_of(connection: Connection, player_id: str, game: AnyGame, opponent: str | None) -> Dossier:
    mine = dossiers.latest_matches(connection, player_id, game.key, opponent)
    theirs = [Played(other(seat), events) for seat, events in mine]
    return {
        "game": game.key,
        "matches": len(mine),
        "window": dossiers.WINDOW,
        "mine": game.habits.read(mine),
        "theirs": game.habits.read(theirs) if opponent else None,
    }
