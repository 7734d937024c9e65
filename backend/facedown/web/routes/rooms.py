from fastapi import APIRouter

from facedown.games import GAMES
from facedown.matches.codes import new_room_code
from facedown.matches.messages import RoomInfo
from facedown.matches.referee import seat_of
from facedown.matches.refusal import Refusal
from facedown.store.values import Occupant, Room, TimeControl
from facedown.web.answers import Invitation, Joined
from facedown.web.parsing import parse_options
from facedown.web.requests import NewRoom
from facedown.web.site import Address, Caller, CallerIfAny, HomeUrl, TheSite

router = APIRouter(prefix="/api/rooms")


@router.post("", status_code=201)
async def create_room(
    body: NewRoom, me: Caller, site: TheSite, address: Address, home: HomeUrl
) -> Invitation:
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
    site.limits.rooms.spend(address)
    await site.hall.open(room)
    return {"code": room.code, "url": f"{home}r/{room.code}"}


@router.get("/{code}")
async def read_room(code: str, me: CallerIfAny, site: TheSite) -> RoomInfo:
    table = await site.hall.table(code)
    return table.audience.describe(table.room, seat_of(table.room, me.id if me else None))


@router.post("/{code}/join")
async def join_room(code: str, me: Caller, site: TheSite) -> Joined:
    table = await site.hall.table(code)
    await table.change(lambda referee: referee.join(Occupant(me.id, me.name)))
    seat = seat_of(table.room, me.id)
    assert seat is not None
    return {"seat": seat}
