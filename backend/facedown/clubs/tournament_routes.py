import asyncio
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Depends, Query, Response
from sqlalchemy import Connection

from facedown.clubs import tournament_commands as commands
from facedown.clubs import tournament_store
from facedown.clubs.dependencies import TheClub, ThePlanner
from facedown.clubs.pairing import next_round
from facedown.clubs.standings_csv import standings_csv
from facedown.clubs.tournament_commands import Draft, no_show_seconds
from facedown.clubs.views import read_tournament
from facedown.clubs.wire import Created, NewEntrant, NewRuling, NewTournament, TournamentInfo
from facedown.domain.text import check_text
from facedown.rooms.dependencies import TheDiskSpace
from facedown.rooms.new_room import requested_terms
from facedown.web.dependencies import Address, Caller, TheDatabase, TheLimits, TheSettings
from facedown.web.responses import history_response

router = APIRouter(prefix="/api")

_LONGEST_HEADING = 60


class _Found(NamedTuple):
    id: str
    club_id: str


async def _tournament(id: str, database: TheDatabase) -> _Found:
    row = await database.read(tournament_store.row_of, id)
    return _Found(row.id, row.club_id)


TheTournament = Annotated[_Found, Depends(_tournament)]


@router.post("/clubs/{code}/tournaments", status_code=201)
async def create_tournament(
    club: TheClub, body: NewTournament, me: Caller, address: Address, limits: TheLimits, planner: ThePlanner
) -> Created:
    terms = requested_terms(body)
    limits.rooms.spend(address)
    return {"id": await planner.run(club.id, commands.create, me.id, terms, body.get("rounds"))}


@router.get("/tournaments/{id}", response_model=TournamentInfo)
async def show_tournament(id: str, database: TheDatabase) -> Response:
    return await history_response(database, read_tournament, id)


@router.get(
    "/tournaments/{id}/standings.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def download_standings(
    id: str,
    database: TheDatabase,
    heading: Annotated[list[str], Query(default_factory=list)],
    decimal: Literal["point", "comma"] = "point",
) -> Response:
    headings = [check_text(each, "heading", _LONGEST_HEADING) for each in heading]

    def read_file(connection: Connection) -> bytes:
        return standings_csv(read_tournament(connection, id), headings, decimal_comma=decimal == "comma")

    headers = {"content-disposition": 'attachment; filename="standings.csv"'}
    return Response(await database.read_history(read_file), headers=headers, media_type="text/csv")


@router.post("/tournaments/{id}/join")
async def join_tournament(me: Caller, tournament: TheTournament, planner: ThePlanner) -> Created:
    await planner.run(tournament.club_id, commands.enter, tournament.id, me.id, me.id)
    return {"id": tournament.id}


@router.post("/tournaments/{id}/players", status_code=204)
async def add_entrant(body: NewEntrant, me: Caller, tournament: TheTournament, planner: ThePlanner) -> None:
    await planner.run(tournament.club_id, commands.enter, tournament.id, me.id, body["player"])


@router.delete("/tournaments/{id}/players/{player}", status_code=204)
async def withdraw_entrant(player: str, me: Caller, tournament: TheTournament, planner: ThePlanner) -> None:
    await planner.run(tournament.club_id, commands.withdraw, tournament.id, me.id, player)


@router.post("/tournaments/{id}/rounds", status_code=201, response_model=TournamentInfo)
async def start_round(
    me: Caller,
    tournament: TheTournament,
    address: Address,
    database: TheDatabase,
    disk_space: TheDiskSpace,
    limits: TheLimits,
    planner: ThePlanner,
    settings: TheSettings,
) -> Response:
    disk_space.check()
    limits.rooms.spend(address)
    ready = await database.read(commands.ready_for_round, tournament.club_id, tournament.id, me.id)
    draft = Draft(ready, await asyncio.to_thread(next_round, ready))
    await planner.run(tournament.club_id, commands.start_round, me.id, draft, no_show_seconds(settings))
    response = await history_response(database, read_tournament, tournament.id)
    response.status_code = 201
    return response


@router.post("/tournaments/{id}/rounds/{round}/boards/{board}", status_code=204)
async def rule_on_pairing(
    round: int,
    board: int,
    body: NewRuling,
    me: Caller,
    tournament: TheTournament,
    disk_space: TheDiskSpace,
    limits: TheLimits,
    planner: ThePlanner,
    settings: TheSettings,
) -> None:
    if body["kind"] == "replay":
        disk_space.check()
        limits.challenges.spend(me.id)
    waits = no_show_seconds(settings)
    await planner.run(tournament.club_id, commands.rule, tournament.id, me.id, (round, board), body, waits)


@router.post("/tournaments/{id}/stop", status_code=204)
async def stop_tournament(me: Caller, tournament: TheTournament, planner: ThePlanner) -> None:
    await planner.run(tournament.club_id, commands.stop, tournament.id, me.id)
