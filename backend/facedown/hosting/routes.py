from typing import Annotated

from fastapi import APIRouter, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    ProcessCollector,
    generate_latest,
)

from facedown.domain.errors import Refusal
from facedown.hosting.metrics import Metrics
from facedown.store import site_values
from facedown.web.dependencies import TheDatabase, TheSettings
from facedown.web.features import service

router = APIRouter()


@router.get("/healthz")
async def check_health(database: TheDatabase) -> dict[str, str]:
    await database.write(site_values.note_health_check)
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def read_metrics(metrics: Annotated[Metrics, service(Metrics)], settings: TheSettings) -> Response:
    if not settings.metrics:
        raise Refusal("not_found", "Metrics are off. Start the server with --metrics on.")
    registry = CollectorRegistry()
    registry.register(metrics)
    ProcessCollector(registry=registry)
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
