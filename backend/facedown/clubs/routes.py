"""A club, its members and its challenges."""

from fastapi import APIRouter, Response

from facedown.clubs import challenges, details, membership, queries, views
from facedown.clubs.dependencies import TheClub, TheFeeds, ThePlanner
from facedown.clubs.wire import (
    ClubInfo,
    Created,
    LivelyMatch,
    MemberRecord,
    MyClub,
    NewChallenge,
    Role,
    TableInClub,
)
from facedown.domain.names import check_name
from facedown.protocol.requests import Naming
from facedown.protocol.responses import Invitation
from facedown.rooms.dependencies import TheDiskSpace, TheRooms
from facedown.rooms.new_room import rated_terms
from facedown.web.dependencies import (
    Address,
    Caller,
    CallerIfAny,
    HomeUrl,
    TheDatabase,
    TheLimits,
    ThePassphrase,
    TheSettings,
)
from facedown.web.responses import history_response

router = APIRouter(prefix="/api")

_LONGEST_NAME = 60


def _link(code: str, home: str) -> Invitation:
    return {"code": code, "url": f"{home}c/{code}"}


@router.post("/clubs", status_code=201)
async def create_club(
    body: Naming,
    me: Caller,
    address: Address,
    home: HomeUrl,
    database: TheDatabase,
    limits: TheLimits,
    passphrase: ThePassphrase,
    planner: ThePlanner,
) -> Invitation:
    name = check_name(body["name"], _LONGEST_NAME)
    await passphrase.check_may_invite(me.id)
    limits.rooms.spend(address)
    async with planner.lock(me.id):
        await database.read(membership.check_may_join_another, me.id)
        return _link((await database.write(membership.found, name, me.id)).code, home)


@router.get("/me/clubs", response_model=list[MyClub])
async def list_my_clubs(me: Caller, database: TheDatabase) -> Response:
    return await history_response(database, views.read_my_clubs, me.id)


@router.get("/clubs/{code}", response_model=ClubInfo)
async def read_club(club: TheClub, database: TheDatabase, feeds: TheFeeds) -> Response:
    online = feeds.online()
    return await history_response(database, lambda connection: views.ClubView(connection, club).info(online))


@router.get("/clubs/{code}/lively", response_model=list[LivelyMatch])
async def list_lively_matches(club: TheClub, database: TheDatabase) -> Response:
    return await history_response(database, details.read_lively_matches, club.id)


@router.get("/rooms/{code}/club")
async def read_rooms_club(code: str, me: CallerIfAny, rooms: TheRooms, database: TheDatabase) -> TableInClub:
    return await database.read(details.read_table, (await rooms.get(code)).room, me.id if me else None)


@router.post("/clubs/{code}/join")
async def join_club(club: TheClub, me: Caller, planner: ThePlanner, home: HomeUrl) -> Invitation:
    async with planner.lock(me.id):  # or joins sent together could pass the limit on a player's clubs
        await planner.run(club.id, membership.join, club.code, me.id)
    return _link(club.code, home)


@router.post("/clubs/{code}/link", status_code=201)
async def replace_link(club: TheClub, me: Caller, planner: ThePlanner, home: HomeUrl) -> Invitation:
    return _link(await planner.run(club.id, membership.replace_code, me.id), home)


@router.get("/clubs/{code}/members/{player}", response_model=MemberRecord)
async def read_member(club: TheClub, player: str, database: TheDatabase) -> Response:
    await database.read(queries.named_member, club.id, player)
    return await history_response(database, details.read_member, club.id, player)


@router.patch("/clubs/{code}/members/{player}", status_code=204)
async def set_role(club: TheClub, player: str, body: Role, me: Caller, planner: ThePlanner) -> None:
    await planner.run(club.id, membership.set_organiser, me.id, player, body["organiser"])


@router.delete("/clubs/{code}/members/{player}", status_code=204)
async def remove_member(club: TheClub, player: str, me: Caller, planner: ThePlanner) -> None:
    await planner.run(club.id, membership.remove, me.id, player)


@router.post("/clubs/{code}/challenges", status_code=201)
async def create_challenge(
    club: TheClub,
    body: NewChallenge,
    me: Caller,
    feeds: TheFeeds,
    limits: TheLimits,
    planner: ThePlanner,
    settings: TheSettings,
) -> Created:
    terms, opponent = rated_terms(body), body.get("opponent")
    limits.challenges.spend(me.id)
    seconds = settings.challenge_seconds if terms["pace"] == "live" else settings.slow_wait_seconds
    alert = not (opponent and feeds.is_looking(opponent))
    return {"id": await planner.run(club.id, challenges.create, me.id, opponent, terms, seconds, alert)}


@router.post("/challenges/{id}/accept")
async def accept_challenge(
    id: str,
    me: Caller,
    address: Address,
    home: HomeUrl,
    database: TheDatabase,
    disk_space: TheDiskSpace,
    limits: TheLimits,
    planner: ThePlanner,
) -> Invitation:
    disk_space.check()
    limits.rooms.spend(address)
    challenge = await database.read(challenges.find, id)
    code = await planner.run(challenge.club_id, challenges.accept, id, me.id)
    return {"code": code, "url": f"{home}r/{code}"}


@router.delete("/challenges/{id}", status_code=204)
async def dismiss_challenge(id: str, me: Caller, database: TheDatabase, planner: ThePlanner) -> None:
    challenge = await database.read(challenges.find, id)
    await planner.run(challenge.club_id, challenges.dismiss, id, me.id)
