from typing import Any, ParamSpec

from fastapi import Response

from facedown.domain.encoding import encode
from facedown.store.database import Database, Query

P = ParamSpec("P")


async def history_response(database: Database, query: Query[P, Any], *a: P.args, **k: P.kwargs) -> Response:
    """For an answer that grows with history. FastAPI would validate and encode it on the event loop."""
    body = await database.read_history(lambda connection: encode(query(connection, *a, **k)))
    return Response(body, media_type="application/json")
