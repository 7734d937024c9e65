"""A player's rooms and results."""

from fastapi import APIRouter, Response

from facedown.players.dependencies import TheRoomLists
from facedown.players.results import matches_against, rivalries_of
from facedown.protocol.responses import MyRoom, PastMatch, Rivalry
from facedown.web.dependencies import Caller, TheDatabase
from facedown.web.responses import history_response

router = APIRouter()


@router.get("/api/me/rooms")
async def list_my_rooms(me: Caller, room_lists: TheRoomLists) -> list[MyRoom]:
    return await room_lists.read(me.id)


@router.get("/api/me/results", response_model=list[Rivalry])
async def list_my_results(me: Caller, database: TheDatabase) -> Response:
    return await history_response(database, rivalries_of, me.id)


@router.get("/api/me/results/{opponent}", response_model=list[PastMatch])
async def list_matches_against(
    opponent: str, me: Caller, database: TheDatabase, before: str = ""
) -> Response:
    """One page, latest first. `before` is the id of the last match of the page before."""
    return await history_response(database, matches_against, me.id, opponent, before)
