"""A club, its members and its challenges."""

from typing import Annotated

from fastapi import APIRouter, Depends

from facedown.clubs import challenges, tournaments, views
from facedown.domain.names import check_name
from facedown.protocol.clubs import ClubInfo, Created, MemberRecord, MyClub, NewChallenge, Role
from facedown.protocol.requests import Naming
from facedown.protocol.responses import Invitation
from facedown.store import clubs
from facedown.store.clubs import Club
from facedown.web.dependencies import Address, App, Caller, HomeUrl
from facedown.web.new_room import requested_terms

router = APIRouter(prefix="/api")

_LONGEST_NAME = 60


async def _club(code: str, app: App) -> Club:
    return await app.database.read(clubs.find, code)


TheClub = Annotated[Club, Depends(_club)]


def _link(code: str, home: str) -> Invitation:
    return {"code": code, "url": f"{home}c/{code}"}


@router.post("/clubs", status_code=201)
async def create_club(body: Naming, me: Caller, app: App, address: Address, home: HomeUrl) -> Invitation:
    name = check_name(body["name"], _LONGEST_NAME)
    await app.passphrase.check_may_invite(me.id)
    app.limits.rooms.spend(address)
    return _link((await app.database.write(clubs.create, name, me.id)).code, home)


@router.get("/me/clubs")
async def list_my_clubs(me: Caller, app: App) -> list[MyClub]:
    return await app.club_feeds.my_clubs(me.id)


@router.get("/clubs/{code}")
async def read_club(code: str, app: App) -> ClubInfo:
    return await app.club_feeds.read(code)


@router.post("/clubs/{code}/join")
async def join_club(club: TheClub, me: Caller, app: App, home: HomeUrl) -> Invitation:
    await app.database.write(clubs.join, club, me.id)
    return _link(club.code, home)


@router.post("/clubs/{code}/link", status_code=201)
async def replace_link(club: TheClub, me: Caller, app: App, home: HomeUrl) -> Invitation:
    return _link(await app.database.write(clubs.replace_code, club, me.id), home)


@router.get("/clubs/{code}/members/{player}")
async def read_member(club: TheClub, player: str, app: App) -> MemberRecord:
    await app.database.read(clubs.named_member, club.id, player)
    return await app.database.read(views.read_member, club.id, player)


@router.patch("/clubs/{code}/members/{player}", status_code=204)
async def set_role(club: TheClub, player: str, body: Role, me: Caller, app: App) -> None:
    await app.database.write(clubs.set_organiser, club, me.id, player, body["organiser"])


@router.delete("/clubs/{code}/members/{player}", status_code=204)
async def remove_member(club: TheClub, player: str, me: Caller, app: App) -> None:
    await app.rooms.call_off(await app.database.write(tournaments.remove_member, club, me.id, player))


@router.post("/clubs/{code}/challenges", status_code=201)
async def create_challenge(club: TheClub, body: NewChallenge, me: Caller, app: App) -> Created:
    terms, opponent, settings = requested_terms(body), body.get("opponent"), app.settings
    app.limits.challenges.spend(me.id)
    seconds = settings.challenge_seconds if terms["pace"] == "live" else settings.slow_wait_seconds
    alert = not (opponent and app.club_feeds.is_looking(opponent))
    return {"id": await app.database.write(challenges.create, club, me.id, opponent, terms, seconds, alert)}


@router.post("/challenges/{id}/accept")
async def accept_challenge(id: str, me: Caller, app: App, address: Address, home: HomeUrl) -> Invitation:
    app.check_disk_space()
    app.limits.rooms.spend(address)
    code, challenger = await app.database.write(challenges.accept, id, me.id)
    app.room_lists.changed([me.id, challenger])
    return {"code": code, "url": f"{home}r/{code}"}


@router.delete("/challenges/{id}", status_code=204)
async def dismiss_challenge(id: str, me: Caller, app: App) -> None:
    await app.database.write(challenges.dismiss, id, me.id)
