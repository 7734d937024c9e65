"""What the routes of clubs may ask FastAPI for."""

from typing import Annotated

from fastapi import Depends

from facedown.clubs import queries
from facedown.clubs.director import Director
from facedown.clubs.feeds import ClubFeeds
from facedown.clubs.plans import Planner
from facedown.clubs.queries import Club
from facedown.web.dependencies import TheDatabase
from facedown.web.features import service


async def _club(code: str, database: TheDatabase) -> Club:
    return await database.read(queries.find, code)


TheClub = Annotated[Club, Depends(_club)]
TheFeeds = Annotated[ClubFeeds, service(ClubFeeds)]
TheDirector = Annotated[Director, service(Director)]
ThePlanner = Annotated[Planner, service(Planner)]
