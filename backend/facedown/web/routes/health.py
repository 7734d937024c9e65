from collections.abc import Iterator

from fastapi import APIRouter, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.registry import Collector

from facedown.domain.errors import Refusal
from facedown.store import site_values
from facedown.web.dependencies import App
from facedown.web.state import AppState

router = APIRouter()


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(app: App) -> dict[str, str]:
    await app.database.write(site_values.note_health_check)
    return {"status": "ok"}


class _Metrics(Collector):
    """Read when asked for, so that play pays for nothing but a few additions."""

    def __init__(self, app: AppState) -> None:
        self._app = app

    def collect(self) -> Iterator[Metric]:
        app, writer = self._app, self._app.database.writer
        yield GaugeMetricFamily("facedown_rooms", "Rooms in memory", len(app.rooms))
        yield GaugeMetricFamily("facedown_sockets", "Open sockets", app.limits.sockets.total())
        yield GaugeMetricFamily("facedown_worker_jobs", "Searches and verdicts", app.workers.jobs)
        yield CounterMetricFamily("facedown_steps", "Steps committed", app.rooms.steps_committed)
        yield SummaryMetricFamily("facedown_commit_seconds", "Commits", writer.commits, writer.commit_seconds)
        if backups := app.backups:
            yield GaugeMetricFamily("facedown_last_backup_time_seconds", "Of the newest", backups.latest_at)
            yield CounterMetricFamily("facedown_backup_failures", "Backups that failed", backups.failures)
        errors = CounterMetricFamily("facedown_errors", "Errors told to clients", labels=["code"])
        for code, count in app.errors.counts.items():
            errors.add_metric([code], count)
        yield errors


@router.get("/metrics", include_in_schema=False)
async def read_metrics(app: App) -> Response:
    if not app.settings.metrics:
        raise Refusal("not_found", "Metrics are off. Start the server with --metrics on.")
    registry = CollectorRegistry()
    registry.register(_Metrics(app))
    ProcessCollector(registry=registry)
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
