import time
from functools import partial

from facedown.clubs import feeds, no_shows, online, queries, routes, sockets, tournament_routes
from facedown.clubs.handlers import ClubHandlers
from facedown.clubs.plans import Planner
from facedown.clubs.tables import challenges, clubs
from facedown.clubs.tournament_commands import no_show_seconds
from facedown.domain.names import isolated
from facedown.players.extensions import PlayerExtensions
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.tasks import Tasks
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.drivers import count
from facedown.store.transaction import delete_piece
from facedown.web.features import Feature, Services
from facedown.web.pages import Pages, Preview

_KEEP_EXPIRED_CHALLENGES = 24 * 60 * 60


async def _start(services: Services) -> None:
    settings, database, tasks = services[Settings], services[Database], services[Tasks]
    rooms, play_time = services[RoomRegistry], services[PlayTime]
    services.add(Planner(database, play_time))
    tasks.repeat(feeds.SEND_EVERY, services.add(feeds.ClubFeeds(database)).send_changes)
    tasks.repeat(
        no_shows.CHECK_EVERY, no_shows.NoShows(database, rooms, play_time, no_show_seconds(settings)).run
    )
    tasks.repeat(settings.upkeep_every, partial(_clean_up, database))

    services[Pages].add("c", partial(_preview, database))
    services[Pages].add("c", partial(_preview, database), "projector")
    extensions = services[PlayerExtensions]
    extensions.invitations.append(queries.exists)
    extensions.session_flags["has_clubs"] = lambda connection, player: bool(
        queries.ids_of(connection, player)
    )


async def _clean_up(database: Database) -> None:
    expired = challenges.c.expires_at < time.time() - _KEEP_EXPIRED_CHALLENGES
    await database.write_in_pieces(delete_piece, challenges, expired)
    await database.write_in_pieces(online.delete_leftovers)


async def _preview(database: Database, code: str) -> Preview:
    club = await database.read(queries.find, code)
    return Preview(f"{isolated(club.name)}, a club")


FEATURE = Feature(
    [routes.router, tournament_routes.router],
    _start,
    ClubHandlers(),
    sockets={"/ws/clubs/{code}": sockets.ClubSubscription, "/ws/me/clubs": sockets.MyClubsSubscription},
    counts=lambda connection: {"clubs": count(connection, clubs)},
)
