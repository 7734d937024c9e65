"""A player's rooms and results, and the socket that keeps the list of rooms fresh."""

from fastapi import APIRouter, WebSocket

from facedown.domain.errors import Refusal
from facedown.engine.types import other
from facedown.protocol.client_messages import Hello
from facedown.protocol.responses import MyRoom, PastMatch, Rivalry
from facedown.rooms.connection import Connection
from facedown.rooms.room_lists import RoomLists, opponent_info
from facedown.rooms.subscribers import Subscribers, Topic
from facedown.store.player_rooms import ListedResult, results_of
from facedown.web.dependencies import App, Caller, app_state
from facedown.web.websocket import ListeningSubscription, SocketSession, require_player

router = APIRouter()

_MATCHES_PER_PAGE = 20


@router.get("/api/me/rooms")
async def list_my_rooms(me: Caller, app: App) -> list[MyRoom]:
    return await app.room_lists.read(me.id)


@router.websocket("/ws/me")
async def follow_my_rooms(websocket: WebSocket) -> None:
    app = app_state(websocket.scope)
    await SocketSession(websocket, PlayerSubscription(app.subscribers, app.room_lists)).run()


class PlayerSubscription(ListeningSubscription):
    def __init__(self, subscribers: Subscribers, room_lists: RoomLists) -> None:
        self._subscribers = subscribers
        self._room_lists = room_lists

    async def open(self, connection: Connection, hello: Hello) -> list[bytes]:
        player_id = require_player(connection)
        self._subscribers.add(Topic("player", player_id), connection)
        self._room_lists.changed([player_id])
        return []


@router.get("/api/me/results")
async def list_my_results(me: Caller, app: App) -> list[Rivalry]:
    rivalries: dict[str, Rivalry] = {}
    for past in await app.database.read(results_of, me.id):
        opponent = opponent_info(past.opponent)
        rivalry = rivalries.setdefault(
            opponent["id"], {"opponent": opponent, "wins": 0, "losses": 0, "draws": 0, "matches": []}
        )
        winner = past.result["winner"]
        rivalry["wins"] += winner == past.seat
        rivalry["losses"] += winner == other(past.seat)
        rivalry["draws"] += winner is None
        if len(rivalry["matches"]) < _MATCHES_PER_PAGE:
            rivalry["matches"].append(_past_match(past))
    return list(rivalries.values())


@router.get("/api/me/results/{opponent}")
async def list_matches_against(opponent: str, me: Caller, app: App, before: str = "") -> list[PastMatch]:
    """One page, latest first. `before` is the id of the last match of the page before."""
    results = await app.database.read(results_of, me.id)
    against = [past for past in results if opponent_info(past.opponent)["id"] == opponent]
    ids = ["", *(past.match_id for past in against)]
    if before not in ids:
        raise Refusal("not_found", "before: you have no such match against that opponent.")
    return [_past_match(past) for past in against[ids.index(before) :][:_MATCHES_PER_PAGE]]


def _past_match(past: ListedResult) -> PastMatch:
    return {
        "id": past.match_id,
        "game": past.game,
        "seat": past.seat,
        "result": past.result,
        "ended_at": past.ended_at,
    }
