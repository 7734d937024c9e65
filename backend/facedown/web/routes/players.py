from fastapi import APIRouter

from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant
from facedown.domain.names import check_name
from facedown.engine.types import other
from facedown.protocol.requests import Naming, Redemption
from facedown.protocol.responses import MyRoom, Opponent, Player, Rivalry, SignedIn, Transfer
from facedown.store import player_rooms, players
from facedown.web.dependencies import Address, App, Caller, HomeUrl

router = APIRouter(prefix="/api")

_MATCHES_PER_RIVALRY = 20


@router.post("/players", status_code=201)
async def create_player(body: Naming, app: App, address: Address) -> SignedIn:
    name = check_name(body["name"], app.settings.max_name_length)
    app.limits.players.spend(address)
    player, token = await app.database.write(players.create, name)
    return {"id": player.id, "name": player.name, "token": token}


@router.get("/me")
async def read_me(me: Caller) -> Player:
    return {"id": me.id, "name": me.name}


@router.patch("/me")
async def rename_me(body: Naming, me: Caller, app: App, address: Address) -> Player:
    name = check_name(body["name"], app.settings.max_name_length)
    app.limits.players.spend(address)
    app.rooms.refresh(await app.database.write(players.rename, me.id, name))
    return {"id": me.id, "name": name}


@router.post("/me/erase")
async def erase_me(me: Caller, app: App, address: Address) -> Player:
    app.limits.players.spend(address)
    app.rooms.refresh(await app.database.write(players.erase, me.id))
    return {"id": me.id, "name": players.ERASED_NAME}


def _opponent(occupant: Occupant) -> Opponent:
    return {"name": occupant.name, "bot": occupant.bot}


@router.get("/me/rooms")
async def list_my_rooms(me: Caller, app: App) -> list[MyRoom]:
    return [
        {
            "code": room.code,
            "game": room.game,
            "your_turn": room.waiting,
            "seat": room.seat,
            "opponent": room.opponent and _opponent(room.opponent),
            "match": room.match_id,
            "result": room.result,
            "scores": room.scores,
            "updated_at": room.updated_at,
        }
        for room in await app.database.read(player_rooms.rooms_of, me.id)
    ]


@router.get("/me/results")
async def list_my_results(me: Caller, app: App) -> list[Rivalry]:
    rivalries: dict[Occupant, Rivalry] = {}
    for past in await app.database.read(player_rooms.results_of, me.id):
        rivalry = rivalries.setdefault(
            past.opponent,
            {"opponent": _opponent(past.opponent), "wins": 0, "losses": 0, "draws": 0, "matches": []},
        )
        winner = past.result["winner"]
        rivalry["wins"] += winner == past.seat
        rivalry["losses"] += winner == other(past.seat)
        rivalry["draws"] += winner is None
        if len(rivalry["matches"]) < _MATCHES_PER_RIVALRY:
            rivalry["matches"].append(
                {
                    "id": past.match_id,
                    "game": past.game,
                    "seat": past.seat,
                    "result": past.result,
                    "ended_at": past.ended_at,
                }
            )
    return list(rivalries.values())


@router.post("/me/transfers", status_code=201)
async def offer_transfer(me: Caller, app: App, address: Address, home: HomeUrl) -> Transfer:
    app.limits.players.spend(address)
    seconds = app.settings.transfer_seconds
    secret = await app.database.write(players.offer_transfer, me.id, seconds)
    return {"secret": secret, "url": f"{home}#transfer={secret}", "expires_in": seconds}


@router.post("/transfers/redeem")
async def redeem_transfer(body: Redemption, app: App) -> SignedIn:
    redeemed = await app.database.write(players.redeem_transfer, body["secret"])
    if redeemed is None:
        raise Refusal("not_found", "That link has been used or has expired. Make a new one.")
    player, token = redeemed
    return {"id": player.id, "name": player.name, "token": token}
