from functools import partial

from sqlalchemy import Connection

from facedown.clubs import (
    admin,
    feeds,
    notice_routes,
    online,
    queries,
    routes,
    sockets,
    tournament_routes,
    tournament_store,
)
from facedown.clubs.director import CHECK_EVERY, Director
from facedown.clubs.handlers import ClubHandlers
from facedown.clubs.plans import Planner
from facedown.clubs.tables import challenges
from facedown.clubs.tournament_commands import NoShowSeconds
from facedown.clubs.upgrade import set_missing_deadlines
from facedown.domain.errors import Refusal
from facedown.domain.models import Room
from facedown.domain.names import isolated
from facedown.players.extensions import PlayerExtensions
from facedown.rooms.disk_space import DiskSpace
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.tasks import Tasks
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.transaction import delete_piece
from facedown.web.features import Feature, Services
from facedown.web.pages import Pages, Preview

_KEEP_EXPIRED_CHALLENGES = 24 * 60 * 60


async def _start(services: Services) -> None:
    settings, database, tasks = services[Settings], services[Database], services[Tasks]
    rooms, play_time = services[RoomRegistry], services[PlayTime]
    waits: NoShowSeconds = {"live": settings.no_show_seconds, "slow": settings.slow_wait_seconds}
    planner = services.add(Planner(database, play_time))
    director = services.add(Director(database, planner, play_time, services[DiskSpace], tasks, waits))
    tasks.repeat(feeds.SEND_EVERY, services.add(feeds.ClubFeeds(database)).send_changes)
    await set_missing_deadlines(database, play_time.now(), waits)
    tasks.repeat(CHECK_EVERY, director.run_due)
    rooms.rematch_checks.append(partial(_check_rematch, database))
    tasks.repeat(settings.upkeep_every, partial(_clean_up, database, play_time))

    services[Pages].add("c", partial(_preview, database))
    services[Pages].add("c", partial(_preview, database), "projector")
    extensions = services[PlayerExtensions]
    extensions.invitations.append(queries.has_code)
    extensions.check_member = _check_member
    extensions.session_flags["has_clubs"] = lambda connection, player: bool(
        queries.ids_of(connection, player)
    )


def _check_member(connection: Connection, typed_code: str, player_id: str) -> None:
    queries.named_member(connection, queries.find(connection, typed_code).id, player_id)


async def _clean_up(database: Database, play_time: PlayTime) -> None:
    expired = challenges.c.lapses_at < play_time.now() - _KEEP_EXPIRED_CHALLENGES
    await database.write_in_pieces(delete_piece, challenges, expired)
    await database.write_in_pieces(online.delete_leftovers)


async def _check_rematch(database: Database, room: Room) -> None:
    if room.club is not None and await database.read(tournament_store.goes_on_in, room.code):
        raise Refusal("illegal", "A rematch must wait until the tournament is over.", "tournament_goes_on")


async def _preview(database: Database, code: str) -> Preview:
    club = await database.read(queries.find, code)
    return Preview(f"{isolated(club.name)}, a club")


FEATURE = Feature(
    [routes.router, tournament_routes.router, notice_routes.router],
    _start,
    ClubHandlers(),
    sockets={"/ws/clubs/{code}": sockets.ClubSubscription, "/ws/me/clubs": sockets.MyClubsSubscription},
    counts=admin.counts,
    links=admin.links,
)
