import json
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from facedown.engine.chance import commitment
from facedown.matches import archive
from facedown.matches.codes import is_match_id
from facedown.matches.refusal import Refusal
from facedown.store.matches import Summary, review_of, summary
from facedown.web.answers import MatchInfo, Replay, ReviewProgress
from facedown.web.site import Address, Site, TheSite

router = APIRouter(prefix="/api/matches")


async def find_match(site: Site, id: str) -> Summary:
    match = await site.database.read(summary, id.lower()) if is_match_id(id.lower()) else None
    if match is None:
        raise Refusal("not_found", "There is no match with that id.")
    return match


async def _match(id: str, site: TheSite) -> Summary:
    return await find_match(site, id)


TheMatch = Annotated[Summary, Depends(_match)]


@router.get("/{id}")
async def read_match(match: TheMatch, site: TheSite, address: Address) -> MatchInfo:
    record = None
    if match.result:
        site.limits.replays.spend(address)
        record = await site.database.read(archive.record, match)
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
async def download_record(match: TheMatch, site: TheSite, address: Address) -> Response:
    site.limits.replays.spend(address)
    record = await site.database.read(archive.record, match)
    headers = {"content-disposition": f'attachment; filename="facedown-{match.id}.json"'}
    return Response(json.dumps(record), media_type="application/json", headers=headers)


@router.get("/{id}/replay")
async def read_replay(match: TheMatch, site: TheSite, address: Address) -> Replay:
    site.limits.replays.spend(address)
    steps = await site.database.read(archive.replay, match)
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
async def read_review(match: TheMatch, site: TheSite, address: Address) -> ReviewProgress:
    """The first call starts the review. Ask again until it is there."""
    archive.require_finished(match)
    reviews = site.reviews
    if match.id not in reviews.progress:
        if review := await site.database.read(review_of, match.id):
            return {"progress": 1, "review": review}
        if match.id not in reviews.progress:
            site.limits.reviews.spend(address)
            reviews.begin(match)
    return {"progress": reviews.progress[match.id], "review": None}
