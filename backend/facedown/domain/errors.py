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
    """An error for whoever asked. Nothing has changed."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        self.code = code
        self.message = message[:_LONGEST_MESSAGE]


def invalid(error: ValidationError, within: str = "") -> Refusal:
    first = error.errors(include_input=False, include_url=False, include_context=False)[0]
    return invalid_at((within, *first["loc"]), first["msg"])


def invalid_at(place: tuple[int | str, ...], fault: str) -> Refusal:
    path = ".".join(str(part)[:40] for part in place if part != "")
    return Refusal("invalid", f"{path}: {fault}" if path else fault)


def no_such_room() -> Refusal:
    return Refusal("not_found", "There is no room with that code. It may have expired.")


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server can't use its database just now, and saved nothing. Try again.")
