from functools import partial

from facedown.players import device_routes, room_routes, routes, session_routes, transfers
from facedown.players.admission import Admission
from facedown.players.erasure import finish_erasures
from facedown.players.extensions import PlayerExtensions
from facedown.players.room_lists import RoomLists, RoomListSubscription
from facedown.players.session_routes import Sessions
from facedown.rooms.play_time import PlayTime
from facedown.runtime.tasks import Tasks
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.web.addresses import Addresses
from facedown.web.cookie import SessionCookie
from facedown.web.features import Feature, Services
from facedown.web.passphrase import Passphrase
from facedown.web.rate_limits import RateLimits
from facedown.web.static import StaticPage


async def _start(services: Services) -> None:
    settings, database, tasks = services[Settings], services[Database], services[Tasks]
    passphrase, extensions = services[Passphrase], services.add(PlayerExtensions())
    services.add(
        Admission(database, passphrase, extensions, services[RateLimits].players, settings.max_name_length)
    )
    cookie, addresses, build = services[SessionCookie], services[Addresses], services[StaticPage].build
    services.add(Sessions(database, cookie, addresses, passphrase, settings, extensions, build))
    services.add(RoomLists(database, services[PlayTime], tasks))
    tasks.repeat(settings.upkeep_every, partial(finish_erasures, database), at_once=True)
    tasks.repeat(settings.upkeep_every, partial(database.write_in_pieces, transfers.delete_expired))


FEATURE = Feature(
    [routes.router, session_routes.router, device_routes.router, room_routes.router],
    _start,
    sockets={"/ws/me": RoomListSubscription},
)
