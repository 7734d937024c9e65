from facedown.lessons import drill_routes, routes
from facedown.web.features import Feature, Services
from facedown.web.pages import Pages, Preview


async def _start(services: Services) -> None:
    services[Pages].add("learn", _preview)


async def _preview(key: str) -> Preview:
    game, _ = routes.find_lesson(key)
    return Preview(f"Learn {game.name}")


FEATURE = Feature([drill_routes.router, routes.router], _start)
