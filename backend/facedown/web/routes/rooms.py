from fastapi import APIRouter

from facedown.domain.codes import new_room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant, Room, TimeControl
from facedown.games import GAMES
from facedown.protocol.parsing import parse_options
from facedown.protocol.requests import NewRoom
from facedown.protocol.responses import Invitation, Joined
from facedown.protocol.server_messages import RoomInfo
from facedown.web.dependencies import Address, App, Caller, CallerIfAny, HomeUrl

router = APIRouter(prefix="/api/rooms")


@router.post("", status_code=201)
async def create_room(body: NewRoom, me: Caller, app: App, address: Address, home: HomeUrl) -> Invitation:
    game = GAMES.get(body["game"])
    if game is None:
        raise Refusal("invalid", f"game: choose one of {', '.join(GAMES)}.")
    bot, clock = body.get("bot"), body.get("clock")
    room = Room(
        code=new_room_code(),
        game=game.key,
        options=parse_options(game, body.get("options")).model_dump(mode="json"),
        clock=TimeControl(clock["seconds"], clock.get("increment", 0.0)) if clock else None,
        pace=body.get("pace", "live"),
        seats=(Occupant(me.id, me.name), Occupant.of(None, None, bot) if bot else None),
    )
    app.limits.rooms.spend(address)
    await app.rooms.open(room)
    return {"code": room.code, "url": f"{home}r/{room.code}"}


@router.get("/{code}")
async def read_room(code: str, me: CallerIfAny, app: App) -> RoomInfo:
    live = await app.rooms.get(code)
    return live.broadcaster.room_info(live.room, live.room.seat_of(me.id if me else None))


@router.post("/{code}/join")
async def join_room(code: str, me: Caller, app: App) -> Joined:
    live = await app.rooms.get(code)
    await live.change(lambda referee: referee.join(Occupant(me.id, me.name)))
    seat = live.room.seat_of(me.id)
    assert seat is not None
    return {"seat": seat}
