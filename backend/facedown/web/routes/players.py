from fastapi import APIRouter

from facedown.domain.names import check_name
from facedown.protocol.requests import GivenPassphrase, Naming, NewPlayer
from facedown.protocol.responses import Player, SignedIn
from facedown.store import admission, players
from facedown.web.dependencies import Address, App, Caller, UserAgent

router = APIRouter(prefix="/api")


@router.post("/players", status_code=201)
async def create_player(body: NewPlayer, app: App, address: Address, user_agent: UserAgent) -> SignedIn:
    name = check_name(body["name"], app.settings.max_name_length)
    passphrase, invitation = body.get("passphrase"), body.get("invitation")
    bot = body.get("bot", False)
    if app.passphrase.is_set and invitation and not passphrase:
        app.limits.players.spend(address)
        player, token = await app.database.write(admission.create_invited, invitation, name, user_agent, bot)
    else:
        app.passphrase.check(passphrase, address)
        app.limits.players.spend(address)
        player, token = await app.database.write(players.create, name, user_agent, bot)
    return {"id": player.id, "name": player.name, "token": token}


@router.get("/me")
async def read_me(me: Caller) -> Player:
    return {"id": me.id, "name": me.name}


@router.patch("/me")
async def rename_me(body: Naming, me: Caller, app: App, address: Address) -> Player:
    name = check_name(body["name"], app.settings.max_name_length)
    app.limits.players.spend(address)
    await app.database.write(players.rename, me.id, name)
    await app.announcements.poll()
    return {"id": me.id, "name": name}


@router.post("/me/passphrase")
async def give_passphrase(body: GivenPassphrase, me: Caller, app: App, address: Address) -> Player:
    if app.passphrase.is_set:
        app.passphrase.check(body["passphrase"], address)
        await app.database.write(admission.grant_full_rights, me.id)
    return {"id": me.id, "name": me.name}


@router.post("/me/erase")
async def erase_me(me: Caller, app: App, address: Address) -> Player:
    app.limits.players.spend(address)
    await app.database.write(players.erase, me.id)
    await app.announcements.poll()
    await app.database.empty_log()
    return {"id": me.id, "name": players.ERASED_NAME}
