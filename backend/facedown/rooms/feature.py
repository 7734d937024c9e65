from functools import partial

from facedown.domain.encoding import encode
from facedown.games import GAMES
from facedown.rooms import routes
from facedown.rooms.bot_runner import BotRunner
from facedown.rooms.calls import Calls, CallsSubscription
from facedown.rooms.disk_space import DiskSpace
from facedown.rooms.heartbeat import Heartbeat
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.rooms.removal import finish_removals
from facedown.rooms.socket import SocketServices
from facedown.rooms.subscription import RoomSubscription
from facedown.rooms.sweep import SWEEP_EVERY, RoomCacheSweep
from facedown.rooms.upkeep import clean_up
from facedown.runtime.tasks import Tasks
from facedown.runtime.workers import Workers
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.web.features import Feature, Services
from facedown.web.pages import Pages, Preview, name_in_title
from facedown.web.rate_limits import RateLimits
from facedown.web.static import StaticPage


async def _start(services: Services) -> None:
    settings, database, tasks = services[Settings], services[Database], services[Tasks]
    play_time = services.add(PlayTime(database))
    disk_space = services.add(DiskSpace(database.file, settings.min_free_megabytes))
    bots = BotRunner(
        database,
        services[Workers],
        play_time,
        tasks,
        pause=settings.bot_pause,
        search_seconds=settings.bot_seconds,
    )
    rooms = RoomRegistry(
        database, play_time, bots, tasks, claim_after=settings.claim_after, build=services[StaticPage].build
    )
    calls = services.add(Calls(database, rooms, play_time, tasks))
    services.add(bots)
    services.add(rooms)
    services.add(
        SocketServices(rooms, calls, bots, database, play_time, disk_space, services[RateLimits], settings)
    )
    services[Pages].add("r", partial(_preview, rooms))

    heartbeat = Heartbeat(database, play_time, rooms, tasks)
    services.on_stop.push_async_callback(heartbeat.stop)
    await heartbeat.start()
    tasks.spawn(finish_removals(database))
    tasks.repeat(SWEEP_EVERY, RoomCacheSweep(rooms, settings.linger_seconds).run)
    kept = settings.keep_unjoined_days, settings.keep_matches_days
    tasks.repeat(settings.upkeep_every, partial(clean_up, database, rooms, play_time, *kept))


async def _preview(rooms: RoomRegistry, code: str) -> Preview:
    live = await rooms.get(code)
    room, game = live.room, GAMES[live.room.game].name
    names = [name_in_title(each.name, each.declared_bot) for each in room.seats if each]
    title = f"{' and '.join(names)} play {game}" if room.match else f"{names[0]} invites you to {game}"
    return Preview(title, encode(live.broadcaster.room_info(room, None)).decode())


FEATURE = Feature(
    [routes.router], _start, sockets={"/ws/rooms/{code}": RoomSubscription, "/ws/me/calls": CallsSubscription}
)
