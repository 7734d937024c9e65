"""Every HTTP error is `{code, message}`."""

from starlette.responses import JSONResponse

from facedown.matches.messages import ErrorCode
from facedown.matches.refusal import Refusal

STATUSES: dict[ErrorCode, int] = {
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "full": 409,
    "stale": 409,
    "illegal": 409,
    "invalid": 422,
    "rate_limited": 429,
    "unavailable": 503,
}


def problem(refusal: Refusal, status: int | None = None) -> JSONResponse:
    headers = {"www-authenticate": "Bearer"} if refusal.code == "unauthorized" else None
    body = {"code": refusal.code, "message": refusal.message}
    return JSONResponse(body, status or STATUSES[refusal.code], headers)
