"""Builds the parts of a running server, gives each what it uses, and starts and stops them."""

from functools import partial
from pathlib import Path

from sqlalchemy import Engine

from facedown.clubs import feeds
from facedown.clubs.tournaments import NoShowSeconds
from facedown.hosting.addresses import Addresses, Listening
from facedown.hosting.tunnel import LOOK_UP_EVERY, Tunnel
from facedown.jobs import no_shows
from facedown.jobs.alerts import SEND_EVERY, AlertSender
from facedown.jobs.announcements import POLL_EVERY, Announcements
from facedown.jobs.backups import CHECK_EVERY, Backups
from facedown.jobs.cleanup import clean_up
from facedown.jobs.heartbeat import Heartbeat
from facedown.jobs.push import Push
from facedown.jobs.reviews import Reviews
from facedown.jobs.room_cache import SWEEP_EVERY, RoomCacheSweep
from facedown.rooms.bot_runner import BotRunner
from facedown.rooms.cluster import Cluster
from facedown.rooms.missed_alerts import MissedAlerts
from facedown.rooms.play_time import PlayTime
from facedown.rooms.registry import RoomRegistry
from facedown.rooms.room_lists import RoomLists
from facedown.rooms.subscribers import Subscribers
from facedown.runtime.tasks import Tasks
from facedown.runtime.workers import Workers
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.errors import Unavailable
from facedown.store.site_values import cookie_name, set_home_url
from facedown.web.admission import Passphrase, check_disk_space
from facedown.web.auth import Authenticator
from facedown.web.cookie import SessionCookie
from facedown.web.errors import ErrorReporter
from facedown.web.rate_limits import RateLimits
from facedown.web.static import StaticPage


class AppState:
    """Only routes and middleware are given the whole of it."""

    def __init__(self, settings: Settings, engine: Engine, listening: Listening | None = None) -> None:
        self.settings = settings
        self.addresses = Addresses(settings.public_url, settings.prefix)
        self.addresses.network = listening and listening.network
        self._listening = listening
        self._home_url: str | None = None
        self.page = StaticPage()
        self.limits = RateLimits(settings)
        self.errors = ErrorReporter()
        self.subscribers = Subscribers()
        self.workers = Workers(settings.worker_count, settings.bot_seconds + settings.worker_seconds)
        self.database = database = Database(engine)
        self._tasks = tasks = Tasks(Unavailable)
        cluster, play_time = Cluster(database), PlayTime(database)
        self.bots = BotRunner(
            database,
            self.workers,
            play_time,
            tasks,
            pause=settings.bot_pause,
            search_seconds=settings.bot_seconds,
        )
        self.room_lists = RoomLists(database, play_time, self.subscribers, tasks)
        self.rooms = RoomRegistry(
            database,
            cluster,
            play_time,
            self.subscribers,
            self.bots,
            self.room_lists,
            tasks,
            claim_after=settings.claim_after,
            build=self.page.build,
        )
        self.reviews = Reviews(database, self.workers, tasks, settings.max_reviews_waiting)
        self.announcements = Announcements(database, self.rooms, self.room_lists, self.subscribers)
        self.missed_alerts = MissedAlerts(database, play_time, tasks)
        self.push = Push(database, settings.push_origins.split(","))
        self._alerts = AlertSender(database, self.push, self.rooms, play_time, tasks)
        self.club_feeds = feeds.ClubFeeds(database, self.subscribers, cluster)
        self.no_show_seconds: NoShowSeconds = {
            "live": settings.no_show_seconds,
            "slow": settings.slow_wait_seconds,
        }
        self._cluster = cluster
        self._heartbeat = Heartbeat(database, cluster, play_time, self.rooms, tasks)
        with engine.connect() as connection:
            self.cookie = SessionCookie(cookie_name(connection), settings.prefix, settings.public_url)
        self.passphrase = Passphrase(settings.passphrase.get_secret_value(), self.limits.guesses, database)
        self.check_disk_space = partial(check_disk_space, database.file, settings.min_free_megabytes)
        self.backups: Backups | None = None
        if database.file and settings.backups:
            folder = Path(settings.backup_folder or database.file.with_name("backups"))
            self.backups = Backups(database, database.file, folder, settings.backups)
        self.auth = Authenticator(database, self.cookie, tasks)

    async def start(self) -> None:
        settings = self.settings
        await self._heartbeat.start()
        await self.announcements.start()
        self._tasks.repeat(POLL_EVERY, self._poll)
        self._tasks.repeat(SEND_EVERY, self._alerts.send_due)
        self._tasks.repeat(SWEEP_EVERY, RoomCacheSweep(self.rooms, settings.linger_seconds).run)
        self._tasks.repeat(feeds.POLL_EVERY, self.club_feeds.poll)
        self._tasks.repeat(
            no_shows.CHECK_EVERY, no_shows.NoShows(self.database, self.rooms, self.no_show_seconds).run
        )
        kept = settings.keep_unjoined_days, settings.keep_matches_days
        self._tasks.repeat(settings.upkeep_every, partial(clean_up, self.database, self.rooms, *kept))
        if self.backups:
            self._tasks.repeat(min(CHECK_EVERY, settings.upkeep_every), self.backups.run_if_due, at_once=True)
        tunnel = Tunnel(self.addresses)
        if self._listening and self._listening.cloudflared:
            self._tasks.spawn(tunnel.run(self._listening.cloudflared, self._listening.local))
        elif settings.tunnel_metrics:
            self._tasks.repeat(LOOK_UP_EVERY, partial(tunnel.look_up, settings.tunnel_metrics), at_once=True)

    async def _poll(self) -> None:
        if self._listening and (url := self.addresses.home_url(self._listening.local)) != self._home_url:
            await self.database.write(set_home_url, url)
            self._home_url = url
        await self.announcements.poll()
        if self._cluster.peers:
            await self.room_lists.poll()

    async def stop(self) -> None:
        await self._tasks.close()
        await self.push.close()
        await self.workers.close()
        await self._heartbeat.stop()
        await self.database.close()
