import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse

from facedown.domain.codes import is_match_id
from facedown.domain.errors import Refusal
from facedown.engine.chance import commitment
from facedown.protocol.responses import MatchInfo, Replay, ReviewProgress
from facedown.store import replays
from facedown.store.matches import Summary, summary
from facedown.web.dependencies import Address, App
from facedown.web.state import AppState

router = APIRouter(prefix="/api/matches")

_STEPS_PER_READ = 32


async def find_match(app: AppState, id: str) -> Summary:
    match = await app.database.read(summary, id.lower()) if is_match_id(id.lower()) else None
    if match is None:
        raise Refusal("not_found", "There is no match with that id.")
    return match


async def _match(id: str, app: App) -> Summary:
    return await find_match(app, id)


TheMatch = Annotated[Summary, Depends(_match)]


@router.get("/{id}")
async def read_match(match: TheMatch, app: App, address: Address) -> MatchInfo:
    record = None
    if match.result:
        app.limits.replays.spend(address)
        record = await app.database.read(replays.record, match)
    return {
        "id": match.id,
        "game": match.game,
        "options": match.options,
        "names": match.names,
        "commitment": commitment(match.seed),
        "result": match.result,
        "record": record,
    }


@router.get("/{id}/record")
async def download_record(match: TheMatch, app: App, address: Address) -> Response:
    app.limits.replays.spend(address)
    record = await app.database.read(replays.record, match)
    headers = {"content-disposition": f'attachment; filename="facedown-{match.id}.json"'}
    return Response(json.dumps(record), media_type="application/json", headers=headers)


@router.get("/{id}/replay", response_model=Replay)
async def read_replay(match: TheMatch, app: App, address: Address) -> Response:
    """Streamed, since a long match's replay runs to tens of megabytes."""
    app.limits.replays.spend(address)
    versions = range(await app.database.read(replays.length, match))
    head = {
        "id": match.id,
        "game": match.game,
        "options": match.options,
        "names": match.names,
        "commitment": commitment(match.seed),
        "seed": match.seed.hex(),
        "result": match.result,
    }

    async def body() -> AsyncIterator[bytes]:
        yield json.dumps(head).encode().removesuffix(b"}") + b',"steps":['
        for first in versions[::_STEPS_PER_READ]:
            steps = await app.database.read(
                replays.steps_json, match, versions[first : first + _STEPS_PER_READ]
            )
            yield b"," + steps if first else steps
        yield b"]}"

    return StreamingResponse(body(), media_type="application/json")


@router.get("/{id}/review")
async def read_review(match: TheMatch, app: App, address: Address) -> ReviewProgress:
    """The first call starts the review. Ask again until it is there."""
    replays.require_finished(match)
    return await app.reviews.ask(match, charge=partial(app.limits.reviews.spend, address))
