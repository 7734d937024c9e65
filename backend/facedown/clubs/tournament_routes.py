from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Depends, Query, Response
from sqlalchemy import Connection

from facedown.clubs import tournament_commands, tournament_store
from facedown.clubs.commands import Command, Enter, Rule, SetBreak, SitOut, StartRound, Stop, Undo, Withdraw
from facedown.clubs.dependencies import TheClub, TheDirector, ThePlanner
from facedown.clubs.standings_csv import standings_csv
from facedown.clubs.tournament_views import read_tournament
from facedown.clubs.wire import Created, NewBreak, NewEntrant, NewRuling, NewTournament, TournamentInfo
from facedown.domain.text import check_text
from facedown.rooms.dependencies import TheDiskSpace
from facedown.rooms.new_room import rated_terms
from facedown.web.dependencies import Address, Caller, TheDatabase, TheLimits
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


async def _ask(
    me: Caller, tournament: TheTournament, director: TheDirector
) -> Callable[[Command], Awaitable[None]]:
    return partial(director.request, tournament.club_id, tournament.id, me.id)


# Gives the tournament a command in the caller's name.
Ask = Annotated[Callable[[Command], Awaitable[None]], Depends(_ask)]


@router.post("/clubs/{code}/tournaments", status_code=201)
async def create_tournament(
    club: TheClub, body: NewTournament, me: Caller, address: Address, limits: TheLimits, planner: ThePlanner
) -> Created:
    terms = rated_terms(body)
    limits.rooms.spend(address)
    rounds, break_seconds = body.get("rounds"), body.get("break_seconds")
    return {"id": await planner.run(club.id, tournament_commands.create, me.id, terms, rounds, break_seconds)}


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
    withdrawn: str = "withdrawn",
) -> Response:
    headings = [check_text(each, "heading", _LONGEST_HEADING) for each in heading]
    mark = check_text(withdrawn, "word", _LONGEST_HEADING)

    def read_file(connection: Connection) -> bytes:
        return standings_csv(
            read_tournament(connection, id), headings, mark, decimal_comma=decimal == "comma"
        )

    headers = {"content-disposition": 'attachment; filename="standings.csv"'}
    return Response(await database.read_history(read_file), headers=headers, media_type="text/csv")


@router.patch("/tournaments/{id}", status_code=204)
async def set_break(body: NewBreak, ask: Ask) -> None:
    await ask(SetBreak(body["break_seconds"]))


@router.post("/tournaments/{id}/join")
async def join_tournament(me: Caller, tournament: TheTournament, ask: Ask) -> Created:
    await ask(Enter(me.id, me.id))
    return {"id": tournament.id}


@router.post("/tournaments/{id}/sit-out", status_code=204)
async def sit_out(me: Caller, ask: Ask) -> None:
    await ask(SitOut(me.id))


@router.post("/tournaments/{id}/players", status_code=204)
async def add_entrant(body: NewEntrant, me: Caller, ask: Ask) -> None:
    await ask(Enter(me.id, body["player"]))


@router.delete("/tournaments/{id}/players/{player}", status_code=204)
async def withdraw_entrant(player: str, me: Caller, ask: Ask) -> None:
    await ask(Withdraw(me.id, player))


@router.post("/tournaments/{id}/rounds", status_code=201, response_model=TournamentInfo)
async def start_round(
    ask: Ask,
    tournament: TheTournament,
    address: Address,
    database: TheDatabase,
    disk_space: TheDiskSpace,
    limits: TheLimits,
) -> Response:
    disk_space.check()
    limits.rooms.spend(address)
    await ask(StartRound())
    response = await history_response(database, read_tournament, tournament.id)
    response.status_code = 201
    return response


@router.post("/tournaments/{id}/rounds/{round}/boards/{board}", status_code=204)
async def rule_on_pairing(
    round: int, board: int, body: NewRuling, me: Caller, ask: Ask, disk_space: TheDiskSpace, limits: TheLimits
) -> None:
    if body["kind"] == "replay":
        disk_space.check()
        limits.challenges.spend(me.id)
    await ask(Rule(me.id, (round, board), body))


@router.post("/tournaments/{id}/rulings/{number}/undo", status_code=204)
async def undo_ruling(number: int, me: Caller, ask: Ask, disk_space: TheDiskSpace, limits: TheLimits) -> None:
    disk_space.check()
    limits.challenges.spend(me.id)
    await ask(Undo(me.id, number))


@router.post("/tournaments/{id}/stop", status_code=204)
async def stop_tournament(me: Caller, ask: Ask) -> None:
    await ask(Stop(me.id))
