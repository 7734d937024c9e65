import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from facedown.engine.chance import commitment
from facedown.engine.types import SEATS
from facedown.games import RULES
from facedown.reviews import replays
from facedown.reviews.retries import judge_retry
from facedown.reviews.reviewer import Reviewer
from facedown.reviews.wire import MatchHeading, MatchInfo, Replay, Retried, Retry, ReviewProgress
from facedown.runtime.workers import Workers
from facedown.store.matches import Summary, find_match, length_of, require_finished, step_in_play
from facedown.web.dependencies import Address, CallerIfAny, TheDatabase, TheLimits
from facedown.web.features import service
from facedown.web.responses import history_response

router = APIRouter(prefix="/api/matches")

_STEPS_PER_READ = 32


async def _match(id: str, database: TheDatabase) -> Summary:
    return await database.read(find_match, id)


TheMatch = Annotated[Summary, Depends(_match)]
TheReviewer = Annotated[Reviewer, service(Reviewer)]


def _heading(match: Summary) -> MatchHeading:
    heading: MatchHeading = {
        "id": match.id,
        "game": match.game,
        "options": match.options,
        "names": match.names,
        "commitment": commitment(match.seed),
    }
    if any(match.bots):
        heading["bots"] = match.bots
    if any(match.declared_bots):
        heading["declared_bots"] = match.declared_bots
    return heading


@router.get("/{id}", response_model=MatchInfo)
async def read_match(match: TheMatch, database: TheDatabase, limits: TheLimits, address: Address) -> Response:
    if match.result:
        limits.replays.spend(address)
    return await history_response(database, _match_info, match)


def _match_info(connection: Connection, match: Summary) -> MatchInfo:
    record = replays.record(connection, match) if match.result else None
    return {**_heading(match), "result": match.result, "record": record}


@router.get("/{id}/record")
async def download_record(
    match: TheMatch, database: TheDatabase, limits: TheLimits, address: Address
) -> Response:
    limits.replays.spend(address)
    record = await database.read_history(lambda connection: json.dumps(replays.record(connection, match)))
    headers = {"content-disposition": f'attachment; filename="facedown-{match.id}.json"'}
    return Response(record, media_type="application/json", headers=headers)


@router.get("/{id}/replay", response_model=Replay)
async def read_replay(
    match: TheMatch, me: CallerIfAny, database: TheDatabase, limits: TheLimits, address: Address
) -> Response:
    """Streamed, since a long match's replay runs to tens of megabytes."""
    limits.replays.spend(address)
    versions = range(await database.read(length_of, match))
    head = {
        **_heading(match),
        "seed": match.seed.hex(),
        "result": match.result,
        "practice": match.origins if match.practice else None,
        "you": me and await database.read(replays.seat_of, match, me.id),
    }

    async def body() -> AsyncIterator[bytes]:
        yield json.dumps(head).encode().removesuffix(b"}") + b',"steps":['
        for first in versions[::_STEPS_PER_READ]:
            steps = await database.read(replays.steps_json, match, versions[first : first + _STEPS_PER_READ])
            yield b"," + steps if first else steps
        yield b"]}"

    return StreamingResponse(body(), media_type="application/json")


@router.get("/{id}/prompts/{version}")
async def read_prompts(match: TheMatch, version: int, database: TheDatabase) -> list[Any]:
    """What each seat could do at that version of a finished match."""
    step = await database.read(step_in_play, match, version)
    game = RULES[match.game, match.rules_version]
    state = game.state_type.validate_json(step.snapshot.state)
    return [game.prompt(state, seat) for seat in SEATS]


@router.post("/{id}/prompts/{version}")
async def retry_prompt(
    match: TheMatch,
    version: int,
    body: Retry,
    database: TheDatabase,
    workers: Annotated[Workers, service(Workers)],
    limits: TheLimits,
    address: Address,
) -> Retried:
    """What another answer to that prompt would have given away."""
    step = await database.read(step_in_play, match, version)
    limits.hints.spend(address)
    return await judge_retry(workers, match, step, body)


@router.get("/{id}/review")
async def read_review(
    match: TheMatch, limits: TheLimits, reviewer: TheReviewer, address: Address
) -> ReviewProgress:
    """The first call starts the review. Ask again until it is there."""
    require_finished(match)
    return await reviewer.ask(match, charge=partial(limits.reviews.spend, address))
