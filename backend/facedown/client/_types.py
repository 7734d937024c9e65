from collections.abc import Callable, Mapping
from typing import Any, TypedDict

Action = Mapping[str, Any]


class Result(TypedDict):
    winner: int | None
    reason: str


class State(TypedDict):
    """The protocol's `state` message, at a moment when you have a prompt, and what a simulator needs."""

    match: str
    version: int
    view: dict[str, Any]
    prompt: dict[str, Any]
    events: list[dict[str, Any]]
    clocks: list[float] | None
    game: str
    options: dict[str, Any]
    seat: int


Choose = Callable[[State], Action]


class FacedownError(Exception):
    """A refusal, as the protocol gives it. A server that stays out of reach is `unavailable`."""

    def __init__(
        self,
        code: str,
        message: str,
        reason: str | None = None,
        values: Mapping[str, str | int] | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message
        self.reason, self.values = reason, dict(values or {})

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"
