from fastapi import APIRouter

from facedown.domain.names import check_name
from facedown.players import erasure, identity
from facedown.players.admission import grant_full_rights
from facedown.players.dependencies import TheAdmission
from facedown.protocol.requests import GivenPassphrase, Naming, NewPlayer
from facedown.protocol.responses import Player, SignedIn
from facedown.web.dependencies import (
    Address,
    Caller,
    IdempotencyKey,
    TheDatabase,
    TheLimits,
    ThePassphrase,
    TheSettings,
    UserAgent,
)

router = APIRouter(prefix="/api")


@router.post("/players", status_code=201)
async def create_player(
    body: NewPlayer,
    admission: TheAdmission,
    address: Address,
    user_agent: UserAgent,
    idempotency_key: IdempotencyKey = None,
) -> SignedIn:
    player, token = await admission.admit(body, address, user_agent, idempotency_key)
    return {"id": player.id, "name": player.name, "token": token}


@router.get("/me")
async def read_me(me: Caller) -> Player:
    return {"id": me.id, "name": me.name}


@router.patch("/me")
async def rename_me(
    body: Naming,
    me: Caller,
    database: TheDatabase,
    limits: TheLimits,
    settings: TheSettings,
    address: Address,
) -> Player:
    name = check_name(body["name"], settings.max_name_length)
    limits.players.spend(address)
    await database.write(identity.rename, me.id, name)
    return {"id": me.id, "name": name}


@router.post("/me/passphrase")
async def give_passphrase(
    body: GivenPassphrase, me: Caller, database: TheDatabase, passphrase: ThePassphrase, address: Address
) -> Player:
    if passphrase.is_set:
        passphrase.check(body["passphrase"], address)
        await database.write(grant_full_rights, me.id)
    return {"id": me.id, "name": me.name}


@router.post("/me/erase")
async def erase_me(me: Caller, database: TheDatabase, limits: TheLimits, address: Address) -> Player:
    limits.players.spend(address)
    await erasure.erase(database, me.id)
    return {"id": me.id, "name": erasure.ERASED_NAME}
