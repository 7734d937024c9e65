import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from facedown.clubs import tournaments
from facedown.clubs.standings_csv import standings_csv
from facedown.clubs.views import read_tournament
from facedown.domain.errors import Refusal
from facedown.domain.text import check_text
from facedown.protocol.clubs import Created, NewEntrant, NewRuling, NewTournament, TournamentInfo
from facedown.web.dependencies import Address, App, Caller
from facedown.web.new_room import requested_terms
from facedown.web.routes.clubs import TheClub

router = APIRouter(prefix="/api")

_PLANS_TRIED = 3
_LONGEST_HEADING = 60


@router.post("/clubs/{code}/tournaments", status_code=201)
async def create_tournament(
    club: TheClub, body: NewTournament, me: Caller, app: App, address: Address
) -> Created:
    terms = requested_terms(body)
    app.limits.rooms.spend(address)
    return {"id": await app.database.write(tournaments.create, club, me.id, terms, body.get("rounds"))}


@router.get("/tournaments/{id}")
async def show_tournament(id: str, app: App) -> TournamentInfo:
    return await app.database.read(read_tournament, id)


@router.get(
    "/tournaments/{id}/standings.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def download_standings(
    id: str,
    app: App,
    heading: Annotated[list[str], Query(default_factory=list)],
    decimal: Literal["point", "comma"] = "point",
) -> Response:
    headings = [check_text(each, "heading", _LONGEST_HEADING) for each in heading]
    tournament = await app.database.read(read_tournament, id)
    headers = {"content-disposition": 'attachment; filename="standings.csv"'}
    return Response(
        standings_csv(tournament, headings, decimal_comma=decimal == "comma"),
        headers=headers,
        media_type="text/csv",
    )


@router.post("/tournaments/{id}/join")
async def join_tournament(id: str, me: Caller, app: App) -> Created:
    await app.database.write(tournaments.enter, id, me.id, me.id)
    return {"id": id}


@router.post("/tournaments/{id}/players", status_code=204)
async def add_entrant(id: str, body: NewEntrant, me: Caller, app: App) -> None:
    await app.database.write(tournaments.enter, id, me.id, body["player"])


@router.delete("/tournaments/{id}/players/{player}", status_code=204)
async def withdraw_entrant(id: str, player: str, me: Caller, app: App) -> None:
    await app.rooms.call_off(await app.database.write(tournaments.withdraw, id, me.id, player))


@router.post("/tournaments/{id}/rounds", status_code=201)
async def start_round(id: str, me: Caller, app: App, address: Address) -> TournamentInfo:
    app.check_disk_space()
    app.limits.rooms.spend(address)
    for _ in range(_PLANS_TRIED):
        tournament, members = await app.database.read(tournaments.ready_for_round, id, me.id)
        planned = await asyncio.to_thread(tournaments.plan_round, tournament, members, app.no_show_seconds)
        if await app.database.write(tournaments.save_round, tournament, *planned):
            app.room_lists.changed(tournament.active)
            return await app.database.read(read_tournament, id)
    raise Refusal("unavailable", "Players are still entering or leaving. Try again.", "entrants_changing")


@router.post("/tournaments/{id}/rounds/{round}/boards/{board}", status_code=204)
async def rule_on_pairing(id: str, round: int, board: int, body: NewRuling, me: Caller, app: App) -> None:
    if body["kind"] == "replay":
        app.check_disk_space()
        app.limits.challenges.spend(me.id)
    await app.rooms.call_off(
        await app.database.write(tournaments.rule, id, me.id, (round, board), body, app.no_show_seconds)
    )


@router.post("/tournaments/{id}/stop", status_code=204)
async def stop_tournament(id: str, me: Caller, app: App) -> None:
    await app.rooms.call_off(await app.database.write(tournaments.stop, id, me.id))
