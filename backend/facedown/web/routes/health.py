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

from facedown.matches.refusal import Refusal
from facedown.store import servers
from facedown.web.site import Site, TheSite

router = APIRouter()


@router.get("/healthz")
async def check_health(site: TheSite) -> dict[str, str]:
    await site.database.read(servers.answers)
    return {"status": "ok"}


class _Figures(Collector):
    """Read when asked for, so that play pays for nothing but a few additions."""

    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        site, writer = self._site, self._site.database.writer
        yield GaugeMetricFamily("facedown_rooms", "Rooms in memory", len(site.hall.tables))
        yield GaugeMetricFamily("facedown_sockets", "Open sockets", site.limits.sockets.total())
        yield GaugeMetricFamily("facedown_worker_jobs", "Searches and verdicts", site.services.workers.jobs)
        yield CounterMetricFamily("facedown_steps", "Steps committed", site.services.steps)
        yield SummaryMetricFamily("facedown_commit_seconds", "Commits", writer.commits, writer.commit_seconds)
        errors = CounterMetricFamily("facedown_errors", "Errors told to clients", labels=["code"])
        for code, count in site.refusals.items():
            errors.add_metric([code], count)
        yield errors


@router.get("/metrics", include_in_schema=False)
async def read_metrics(site: TheSite) -> Response:
    if not site.settings.metrics:
        raise Refusal("not_found", "Metrics are off. Start the server with --metrics on.")
    registry = CollectorRegistry()
    registry.register(_Figures(site))
    ProcessCollector(registry=registry)
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
