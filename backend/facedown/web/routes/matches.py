import json
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from facedown.domain.codes import is_match_id
from facedown.domain.errors import Refusal
from facedown.engine.chance import commitment
from facedown.protocol.responses import MatchInfo, Replay, ReviewProgress
from facedown.store import replays
from facedown.store.matches import Summary, review_of, summary
from facedown.web.dependencies import Address, App
from facedown.web.state import AppState

router = APIRouter(prefix="/api/matches")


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


@router.get("/{id}/replay")
async def read_replay(match: TheMatch, app: App, address: Address) -> Replay:
    app.limits.replays.spend(address)
    steps = await app.database.read(replays.replay, match)
    assert match.result
    return {
        "id": match.id,
        "game": match.game,
        "options": match.options,
        "names": match.names,
        "commitment": commitment(match.seed),
        "seed": match.seed.hex(),
        "result": match.result,
        "steps": steps,
    }


@router.get("/{id}/review")
async def read_review(match: TheMatch, app: App, address: Address) -> ReviewProgress:
    """The first call starts the review. Ask again until it is there."""
    replays.require_finished(match)
    reviews = app.reviews
    if match.id not in reviews.progress:
        if review := await app.database.read(review_of, match.id):
            return {"progress": 1, "review": review}
        if match.id not in reviews.progress:
            app.limits.reviews.spend(address)
            reviews.begin(match)
    return {"progress": reviews.progress[match.id], "review": None}
