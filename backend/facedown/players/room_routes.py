"""A player's rooms and results, and the socket that keeps the list of rooms fresh."""

from fastapi import APIRouter, Response, WebSocket

from facedown.players.dependencies import TheRoomLists
from facedown.players.results import matches_against, rivalries_of
from facedown.players.room_lists import RoomLists
from facedown.protocol.client_messages import Hello
from facedown.protocol.responses import MyRoom, PastMatch, Rivalry
from facedown.web.connection import Connection
from facedown.web.dependencies import Caller, TheDatabase
from facedown.web.responses import history_response
from facedown.web.websocket import ListeningSubscription, SocketSession, require_player

router = APIRouter()


@router.get("/api/me/rooms")
async def list_my_rooms(me: Caller, room_lists: TheRoomLists) -> list[MyRoom]:
    return await room_lists.read(me.id)


@router.websocket("/ws/me")
async def follow_my_rooms(websocket: WebSocket, room_lists: TheRoomLists) -> None:
    await SocketSession(websocket, RoomListSubscription(room_lists)).run()


class RoomListSubscription(ListeningSubscription):
    def __init__(self, room_lists: RoomLists) -> None:
        self._room_lists = room_lists

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        self._room_lists.follow(require_player(connection), connection)
        return []


@router.get("/api/me/results", response_model=list[Rivalry])
async def list_my_results(me: Caller, database: TheDatabase) -> Response:
    return await history_response(database, rivalries_of, me.id)


@router.get("/api/me/results/{opponent}", response_model=list[PastMatch])
async def list_matches_against(
    opponent: str, me: Caller, database: TheDatabase, before: str = ""
) -> Response:
    """One page, latest first. `before` is the id of the last match of the page before."""
    return await history_response(database, matches_against, me.id, opponent, before)
