from functools import partial
from pathlib import Path

from facedown.hosting import routes
from facedown.hosting.backups import CHECK_EVERY, Backups
from facedown.hosting.listening import Listening
from facedown.hosting.metrics import Metrics
from facedown.hosting.moving import HomeUrl
from facedown.hosting.tunnel import LOOK_UP_EVERY, Tunnel
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.tasks import Tasks
from facedown.runtime.workers import Workers
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.web.addresses import Addresses
from facedown.web.errors import ErrorReporter
from facedown.web.features import Feature, Services
from facedown.web.rate_limits import RateLimits

_NOTE_ADDRESS_EVERY = 1


async def _start(services: Services) -> None:
    settings, database, tasks = services[Settings], services[Database], services[Tasks]
    backups = None
    if database.file and settings.backups:
        folder = Path(settings.backup_folder or database.file.with_name("backups"))
        backups = Backups(database, database.file, folder, settings.backups)
        tasks.repeat(min(CHECK_EVERY, settings.upkeep_every), backups.run_if_due, at_once=True)
    rooms, limits, errors = services[RoomRegistry], services[RateLimits], services[ErrorReporter]
    services.add(Metrics(rooms, limits, services[Workers], database.writer, errors, backups))

    addresses, listening = services[Addresses], services.get(Listening)
    if listening:
        addresses.network = listening.network
        home_url = HomeUrl(services, listening.local)
        await home_url.store_if_new()
        tasks.repeat(_NOTE_ADDRESS_EVERY, home_url.store_if_new)
    if listening and listening.cloudflared:
        tasks.spawn(Tunnel(addresses).run(listening.cloudflared, listening.local))
    elif settings.tunnel_metrics:
        tasks.repeat(LOOK_UP_EVERY, partial(Tunnel(addresses).look_up, settings.tunnel_metrics), at_once=True)


FEATURE = Feature([routes.router], _start)
