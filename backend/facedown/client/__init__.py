"""A client for writing bots: sign in, create or join a room, and play. docs/bots.md has a whole bot."""

import json
import logging
import re
import time
from collections.abc import Callable, Collection, Generator, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any, Self, TypedDict
from urllib.parse import quote
from uuid import uuid4

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException

from facedown.client._socket import Socket

__all__ = ["Action", "Club", "FacedownError", "Player", "Result", "Room", "State"]

_log = logging.getLogger(__name__)
_LINK = re.compile(r"(?P<server>.+)/[rc]/(?P<code>[^/?#]+)/?([?#].*)?")
_RETRYABLE = ("unavailable", "rate_limited")

Action = Mapping[str, Any]


class Result(TypedDict):
    winner: int | None
    reason: str


class State(TypedDict):
    """The protocol's `state` message, at a moment when you have a prompt."""

    match: str
    version: int
    view: dict[str, Any]
    prompt: dict[str, Any]
    events: list[dict[str, Any]]
    clocks: list[float] | None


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


def _refusal(error: Mapping[str, Any]) -> FacedownError:
    return FacedownError(error["code"], error["message"], error["reason"], error["values"])


class _Retries:
    """Exponential backoff, until failures have lasted `patience` seconds in a row."""

    def __init__(self, patience: float) -> None:
        self.patience = patience
        self.reset()

    def reset(self) -> None:
        self.since: float | None = None
        self.pause = 0.1

    def wait(self, error: FacedownError) -> None:
        if self.since is None:
            self.since = time.monotonic()
        if error.code not in _RETRYABLE or time.monotonic() - self.since >= self.patience:
            raise error
        _log.warning("%s (trying again)", error)
        time.sleep(self.pause)
        self.pause = min(2 * self.pause, 5)


def _code_in(code_or_link: str) -> str:
    link = _LINK.fullmatch(code_or_link)
    return quote(link["code"] if link else code_or_link, safe="")


class Player:
    """A guest of one server. `server` is its home page, or a link to any of its rooms or clubs."""

    def __init__(self, server: str, token: str, *, patience: float = 300) -> None:
        if not server.startswith(("http://", "https://")):
            raise ValueError(f"A server's address starts with http:// or https://, unlike {server!r}.")
        link = _LINK.fullmatch(server)
        self.server = (link["server"] if link else server).rstrip("/")
        self.token = token
        self.patience = patience

    @classmethod
    def sign_in(cls, server: str, name: str, *, bot: bool = False, patience: float = 300) -> Self:
        """Makes a new player. Keep its `token` to be the same player next time. A `bot` wears a badge."""
        player = cls(server, "", patience=patience)
        link = _LINK.fullmatch(server)  # a private server lets in whoever has one
        body = {"name": name, "bot": bot, "invitation": link and link["code"]}
        player.token = player._request("POST", "players", body)["token"]
        return player

    def create_room(
        self,
        game: str,
        *,
        options: Mapping[str, Any] | None = None,
        bot: str | None = None,
        clock: Mapping[str, float] | None = None,
    ) -> "Room":
        body = {"game": game, "options": dict(options or {}), "bot": bot, "clock": clock and dict(clock)}
        made = self._request("POST", "rooms", body)
        return self._room(made["code"], 0, made["url"])

    def join(self, room: str) -> "Room":
        """Takes the free seat, or your own again, given the room's code or link."""
        code = _code_in(room)
        seat = self._request("POST", f"rooms/{code}/join")["seat"]
        return self._room(code, seat)

    def join_club(self, club: str) -> "Club":
        """Joins, or finds a club again, given its code or link."""
        code = self._request("POST", f"clubs/{_code_in(club)}/join")["code"]
        return Club(self, id=self._request("GET", f"clubs/{code}")["id"])

    def _room(self, code: str, seat: int, url: str = "") -> "Room":
        room = self._request("GET", f"rooms/{code}")
        url = url or f"{self.server}/r/{room['code']}"
        return Room(self, code=room["code"], url=url, game=room["game"], options=room["options"], seat=seat)

    def _request(self, method: str, route: str, body: object = None) -> Any:
        url = f"{self.server}/api/{route}"
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers["Idempotency-Key"] = uuid4().hex  # so that trying again never opens a second room
        retries = _Retries(self.patience)
        while True:
            try:
                response = httpx.request(method, url, json=body, headers=headers, timeout=30)
            except httpx.TransportError as error:
                retries.wait(FacedownError("unavailable", f"Can't reach {self.server}: {error}"))
                continue
            try:
                answer: Any = None if response.status_code == 204 else response.json()
                if response.is_success:
                    return answer
                refusal = _refusal(answer)
            except (ValueError, KeyError, TypeError):
                code = "unavailable" if response.is_server_error else "not_found"
                refusal = FacedownError(
                    code, f"{url} answered {response.status_code}, and not as Facedown does."
                )
            retries.wait(refusal)

    def _messages(self, path: str, retries: _Retries) -> Generator[tuple[Socket, Any], None, None]:
        """Yields each message from the server, and reconnects whenever the socket is lost."""
        url = f"ws{self.server.removeprefix('http')}/ws/{path}"
        while True:
            try:
                with closing(Socket(url)) as socket:
                    socket.send(json.dumps({"type": "hello", "token": self.token}))
                    while True:
                        message = json.loads(socket.receive())
                        if message["type"] != "error":
                            retries.reset()
                        yield socket, message
            except (OSError, WebSocketException) as error:
                retries.wait(FacedownError("unavailable", f"Lost the connection to {self.server}: {error}"))


@dataclass(frozen=True)
class Room:
    """A room in which you have a seat. `Player.create_room` and `Player.join` make one."""

    _player: Player = field(repr=False)
    code: str
    url: str
    game: str
    options: dict[str, Any]
    seat: int

    def play(self, choose: Callable[[State], Action]) -> Result:
        """Waits for the match to start, and answers each prompt with `choose(state)` until it is over."""
        return self._play(choose, rematch=False)

    def rematch(self, choose: Callable[[State], Action]) -> Result:
        """Offers or accepts a rematch, waits until both agree, and plays it."""
        return self._play(choose, rematch=True)

    def accept_rematch(self, choose: Callable[[State], Action]) -> Result:
        """Waits until the opponent offers a rematch, and plays it."""
        return self._play(choose, rematch=True, only_accept=True)

    def _play(self, choose: Callable[[State], Action], rematch: bool, only_accept: bool = False) -> Result:
        retries = _Retries(self._player.patience)
        previous: str | None = None  # the match to be followed by a rematch
        due: dict[str, Any] = {}  # the message to send on each new socket, until it is acknowledged
        answered: str | None = None  # the id of the last prompt answered, or of the last match ended
        sent_on: Socket | None = None
        over, may_ask = False, not only_accept
        with closing(self._player._messages(f"rooms/{self.code}", retries)) as messages:
            for socket, message in messages:
                if message["type"] == "ack" or message.get("code") == "stale":
                    if message.get("id") == due.get("id"):
                        due = {}
                elif message["type"] == "error":
                    retries.wait(_refusal(message))
                    sent_on = None
                elif message["type"] == "room" and only_accept:
                    may_ask = message["offers"]["rematch"] == 1 - self.seat
                    if over and not may_ask:
                        answered = None  # so that an offer that is taken back and made again is answered
                elif message["type"] != "state":
                    continue
                elif message["result"]:
                    if rematch:
                        rematch, previous = False, message["match"]
                    if message["match"] != previous:
                        return Result(winner=message["result"]["winner"], reason=message["result"]["reason"])
                    over = True
                else:
                    rematch, over, prompt = False, False, message["prompt"]
                    if not prompt:
                        due = {}
                    elif prompt["id"] != answered:
                        answered, sent_on, action = prompt["id"], None, dict(choose(message))
                        due = {"type": "act", "id": uuid4().hex, "prompt": answered, "action": action}
                if over and may_ask and answered != previous:
                    answered, sent_on = previous, None
                    due = {"type": "rematch", "id": uuid4().hex, "match": previous}
                if due and sent_on is not socket:
                    sent_on = socket
                    with suppress(ConnectionClosed):  # sent again on the next socket
                        socket.send(json.dumps(due))
        raise AssertionError("The messages never end.")


@dataclass(frozen=True)
class Club:
    """A club of which you are a member. `Player.join_club` makes one."""

    _player: Player = field(repr=False)
    id: str
    _given: set[str] = field(default_factory=set, repr=False)  # codes of the pairings' rooms already yielded

    def rooms(self, *, games: Collection[str], tournaments: bool = True) -> Iterator[Room]:
        """Waits for matches of those games, and gives the room of each. It ends if you leave the club.

        It accepts the challenges that name you, declines those to other games, and enters tournaments,
        again if it has been left to sit out.
        """
        player = self._player
        me = player._request("GET", "me")["id"]
        with closing(player._messages("me/clubs", retries := _Retries(player.patience))) as messages:
            for _, message in messages:
                if message["type"] == "error":
                    retries.wait(_refusal(message))
                # The message may have been queued for a whole match, so fetch the current state instead.
                while club := next(
                    (c for c in player._request("GET", "me/clubs") if c["id"] == self.id), None
                ):
                    if tournaments:
                        self._enter(club["entering"], games)
                    if not (room := self._next_room(club, me, games)):
                        break
                    yield room
                else:
                    return

    def _enter(self, tournament: str | None, games: Collection[str]) -> None:
        if tournament and self._player._request("GET", f"tournaments/{tournament}")["terms"]["game"] in games:
            with suppress(FacedownError):  # the tournament may have just ended
                self._player._request("POST", f"tournaments/{tournament}/join")

    def _next_room(self, club: Mapping[str, Any], me: str, games: Collection[str]) -> Room | None:
        player = self._player
        for pairing in club["pairings"]:
            if pairing["room"] not in self._given:
                self._given.add(pairing["room"])
                return player.join(pairing["room"])
        for challenge in club["challenges"]:
            if challenge["opponent"] == me and challenge["status"] == "open":
                with suppress(FacedownError):  # the challenge may have just been withdrawn
                    if challenge["terms"]["game"] in games:
                        return player.join(
                            player._request("POST", f"challenges/{challenge['id']}/accept")["code"]
                        )
                    player._request("DELETE", f"challenges/{challenge['id']}")
        return None
