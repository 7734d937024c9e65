"""Turns any exception into a `Problem` for the client."""

from collections import Counter

from starlette.responses import JSONResponse

from facedown.domain.errors import ErrorCode, Refusal, unavailable
from facedown.logs import log
from facedown.protocol.responses import Problem
from facedown.store.errors import Unavailable

STATUSES: dict[ErrorCode, int] = {
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "full": 409,
    "stale": 409,
    "illegal": 409,
    "invalid": 422,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
}


class ErrorReporter:
    def __init__(self) -> None:
        self.counts: Counter[ErrorCode] = Counter()

    def refusal_for(self, error: Exception) -> Refusal:
        """What the client is told. A bug is logged, and its words are kept from the client."""
        if isinstance(error, Unavailable):
            error = unavailable()
        elif not isinstance(error, Refusal):
            log.error("a request failed", exc_info=error)
            error = Refusal("internal", "The server failed at that, and has logged why. Tell the host.")
        self.counts[error.code] += 1
        return error


def error_response(refusal: Refusal, status: int | None = None) -> JSONResponse:
    headers = {"www-authenticate": "Bearer"} if refusal.code == "unauthorized" else None
    body = Problem(code=refusal.code, message=refusal.message, reason=refusal.reason, values=refusal.values)
    return JSONResponse(body, status or STATUSES[refusal.code], headers)
