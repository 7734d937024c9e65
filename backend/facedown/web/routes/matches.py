import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse

from facedown.engine.chance import commitment
from facedown.engine.types import SEATS
from facedown.games import RULES
from facedown.protocol.responses import MatchHeading, MatchInfo, Replay, ReviewProgress
from facedown.store import replays
from facedown.store.matches import Summary, find_match
from facedown.web.dependencies import Address, App

router = APIRouter(prefix="/api/matches")

_STEPS_PER_READ = 32


async def _match(id: str, app: App) -> Summary:
    return await app.database.read(find_match, id)


TheMatch = Annotated[Summary, Depends(_match)]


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


@router.get("/{id}")
async def read_match(match: TheMatch, app: App, address: Address) -> MatchInfo:
    record = None
    if match.result:
        app.limits.replays.spend(address)
        record = await app.database.read(replays.record, match)
    return {**_heading(match), "result": match.result, "record": record}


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
        **_heading(match),
        "seed": match.seed.hex(),
        "result": match.result,
        "practice": match.origins if match.practice else None,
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


@router.get("/{id}/prompts/{version}")
async def read_prompts(match: TheMatch, version: int, app: App) -> list[Any]:
    """What each seat could do at that version of a finished match."""
    step = await app.database.read(replays.step_in_play, match, version)
    game = RULES[match.game, match.rules_version]
    state = game.state_type.validate_json(step.snapshot.state)
    return [game.prompt(state, seat) for seat in SEATS]


@router.get("/{id}/review")
async def read_review(match: TheMatch, app: App, address: Address) -> ReviewProgress:
    """The first call starts the review. Ask again until it is there."""
    replays.require_finished(match)
    return await app.reviews.ask(match, charge=partial(app.limits.reviews.spend, address))
