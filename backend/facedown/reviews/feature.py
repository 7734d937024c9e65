from functools import partial

from facedown.games import GAMES
from facedown.reviews import dossier_routes, routes
from facedown.reviews.reviewer import Reviewer
from facedown.runtime.tasks import Tasks
from facedown.runtime.workers import Workers
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.matches import find_match
from facedown.web.features import Feature, Services
from facedown.web.pages import Pages, Preview, name_in_title


async def _start(services: Services) -> None:
    database = services[Database]
    services.add(
        Reviewer(database, services[Workers], services[Tasks], services[Settings].max_reviews_waiting)
    )
    services[Pages].add("m", partial(_preview, database))


async def _preview(database: Database, id: str) -> Preview:
    match = await database.read(find_match, id)
    names = map(name_in_title, match.names, match.declared_bots)
    return Preview(f"{' and '.join(names)} at {GAMES[match.game].name}")


FEATURE = Feature([dossier_routes.router, routes.router], _start)
