from collections.abc import Sequence
from functools import partial

from facedown.alerts import queue, routes
from facedown.alerts.deciding import alerts_for
from facedown.alerts.presence import PresenceAlerts
from facedown.alerts.push import Push
from facedown.alerts.sender import SEND_EVERY, AlertSender
from facedown.domain.events import Change
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.tasks import Tasks
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.transaction import Handlers, Transaction
from facedown.web.features import Feature, Services


class _Handlers(Handlers):
    def rooms_changed(self, transaction: Transaction, changes: Sequence[Change]) -> None:
        queue.add(transaction, [alert for change in changes for alert in alerts_for(change)])


async def _start(services: Services) -> None:
    settings, database, tasks = services[Settings], services[Database], services[Tasks]
    rooms, play_time = services[RoomRegistry], services[PlayTime]
    push = services.add(Push(database, settings.push_origins.split(",")))
    services.on_stop.push_async_callback(push.close)
    presence = PresenceAlerts(database, play_time, tasks)
    rooms.on_look_away.append(presence.looked_away)
    rooms.on_arrival.append(presence.arrived)
    tasks.repeat(SEND_EVERY, AlertSender(database, push, rooms, play_time, tasks).send_due)
    tasks.repeat(settings.upkeep_every, partial(database.write_in_pieces, queue.delete_old))


FEATURE = Feature([routes.router], _start, _Handlers())
