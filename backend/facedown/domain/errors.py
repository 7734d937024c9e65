from typing import Literal

from pydantic import ValidationError

ErrorCode = Literal[
    "invalid",
    "stale",
    "illegal",
    "unauthorized",
    "forbidden",
    "not_found",
    "full",
    "rate_limited",
    "unavailable",
    "internal",
]

_LONGEST_MESSAGE = 300


class Refusal(Exception):
    """An error for whoever asked. Nothing has changed.

    The page says a `reason` in the player's language, from frontend/src/api/messages, filling in `values`.
    None is needed where the code says it all, or where only a program can be at fault.
    """

    def __init__(self, code: ErrorCode, message: str, reason: str | None = None, **values: str | int) -> None:
        self.code = code
        self.message = message[:_LONGEST_MESSAGE]
        self.reason = reason
        self.values = values


def invalid(error: ValidationError, within: str = "") -> Refusal:
    first = error.errors(include_input=False, include_url=False, include_context=False)[0]
    return invalid_at((within, *first["loc"]), first["msg"])


def invalid_at(place: tuple[int | str, ...], fault: str) -> Refusal:
    path = ".".join(str(part)[:40] for part in place if part != "")
    return Refusal("invalid", f"{path}: {fault}" if path else fault)


def no_such_room() -> Refusal:
    return Refusal("not_found", "There is no room with that code. It may have expired.", "no_such_room")


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server can't use its database just now, and saved nothing. Try again.")
