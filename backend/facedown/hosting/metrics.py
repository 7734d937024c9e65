"""Prometheus metrics. They are read when asked for, so play pays for nothing but a few additions."""

from collections.abc import Iterator
from dataclasses import dataclass

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.registry import Collector

from facedown.hosting.backups import Backups
from facedown.rooms.registry import RoomRegistry
from facedown.runtime.workers import Workers
from facedown.store.writer import Writer
from facedown.web.errors import ErrorReporter
from facedown.web.rate_limits import RateLimits


@dataclass(eq=False)
class Metrics(Collector):
    rooms: RoomRegistry
    limits: RateLimits
    workers: Workers
    writer: Writer
    errors: ErrorReporter
    backups: Backups | None

    def collect(self) -> Iterator[Metric]:
        writer = self.writer
        yield GaugeMetricFamily("facedown_rooms", "Rooms in memory", len(self.rooms))
        yield GaugeMetricFamily("facedown_sockets", "Open sockets", self.limits.sockets.total())
        yield GaugeMetricFamily("facedown_worker_jobs", "Searches and verdicts", self.workers.jobs)
        yield CounterMetricFamily("facedown_steps", "Steps committed", self.rooms.steps_committed)
        yield SummaryMetricFamily("facedown_commit_seconds", "Commits", writer.commits, writer.commit_seconds)
        if backups := self.backups:
            yield GaugeMetricFamily("facedown_last_backup_time_seconds", "Of the newest", backups.latest_at)
            yield CounterMetricFamily("facedown_backup_failures", "Backups that failed", backups.failures)
        errors = CounterMetricFamily("facedown_errors", "Errors told to clients", labels=["code"])
        for code, count in self.errors.counts.items():
            errors.add_metric([code], count)
        yield errors
