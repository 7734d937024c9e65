import json
import math
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any, Literal
from uuid import uuid4

from websockets.exceptions import ConnectionClosed

from facedown.client._link import Link, Retries, refusal_of
from facedown.client._socket import Socket
from facedown.client._types import Choose, Result

_MINDERS = "minder-"  # begins the ids of its messages
_CLAIM_AGAIN_AFTER = 5


@dataclass(frozen=True)
class Room:
    """A room in which you have a seat. `Player.create_room` and `Player.join` make one."""

    _player: Link = field(repr=False)
    code: str
    url: str
    game: str
    options: dict[str, Any]
    seat: int
    _minded: bool = field(default=False, repr=False)  # a club's room, where nobody watches over the bot

    def play(self, choose: Choose) -> Result:
        """Waits for the match to start, and answers each prompt with `choose(state)` until it is over."""
        return self._play(choose, rematch=False)

    def rematch(self, choose: Choose) -> Result:
        """Offers or accepts a rematch, waits until both agree, and plays it."""
        return self._play(choose, rematch=True)

    def accept_rematch(self, choose: Choose) -> Result:
        """Waits until the opponent offers a rematch, and plays it."""
        return self._play(choose, rematch=True, only_accept=True)

    def resign(self) -> None:
        self._send({"type": "resign"})

    def offer_draw(self) -> None:
        """Offers a draw, or accepts the opponent's offer."""
        self._send({"type": "draw"})

    def decline(self, offer: Literal["draw", "rematch"]) -> None:
        """Turns down the opponent's offer, or takes back your own."""
        self._send({"type": "decline", "offer": offer})

    def claim(self) -> None:
        """Claims the win from an opponent who has gone, or calls off a match that they never came to."""
        self._send({"type": "claim"})

    def offered(self) -> list[str]:
        """What the opponent is offering now: "draw" or "rematch"."""
        offers = self._player._request("GET", f"rooms/{self.code}")["offers"]
        return [offer for offer, seat in offers.items() if seat == 1 - self.seat]

    def _send(self, command: dict[str, Any]) -> None:
        """Returns once it has taken effect. It has its own socket, so `choose` may call it too."""
        retries, sent_on = Retries(self._player.patience), None
        with closing(self._player._messages(f"rooms/{self.code}", retries)) as messages:
            for socket, message in messages:
                if message["type"] == "ack":
                    return
                if message["type"] == "error":
                    retries.wait(refusal_of(message))
                    sent_on = None
                elif message["type"] == "room":
                    command = {"id": uuid4().hex, "match": message["match"], **command}
                if "id" in command and sent_on is not socket:
                    sent_on = socket
                    with suppress(ConnectionClosed):  # sent again on the next socket
                        socket.send(json.dumps(command))

    def _play(self, choose: Choose, rematch: bool, only_accept: bool = False) -> Result:
        retries = Retries(self._player.patience)
        previous: str | None = None  # the match to be followed by a rematch
        due: dict[str, Any] = {}  # the message to send on each new socket, until it is acknowledged
        answered: str | None = None  # the id of the last prompt answered, or of the last match ended
        sent_on: Socket | None = None
        over, may_ask = False, not only_accept
        minder = _Minder(self.seat)
        with closing(self._player._messages(f"rooms/{self.code}", retries)) as messages:
            for socket, message in messages:
                if self._minded:
                    minder.mind(socket, message)
                if message.get("id", "").startswith(_MINDERS):
                    continue  # if it was refused, the opponent is back
                if message["type"] == "ack" or message.get("code") == "stale":
                    if message.get("id") == due.get("id"):
                        due = {}
                elif message["type"] == "error":
                    retries.wait(refusal_of(message))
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
                        message |= {"game": self.game, "options": dict(self.options), "seat": self.seat}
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


class _Minder:
    """Declines draws, claims a live match whose opponent has gone or never came."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._match: str | None = None
        self._claim_at = math.inf
        self._declines = False

    def mind(self, socket: Socket, message: Mapping[str, Any]) -> None:
        if message["type"] == "room":
            self._note(message)
        if command := self._due():
            with suppress(ConnectionClosed):  # the next socket's `room` makes it due again
                socket.send(json.dumps({**command, "id": _MINDERS + uuid4().hex, "match": self._match}))

    def _note(self, room: Mapping[str, Any]) -> None:
        countdown, now = room["claim_in"][1 - self._seat], time.monotonic()
        self._match, self._declines = room["match"], room["offers"]["draw"] == 1 - self._seat
        if countdown is not None:
            self._claim_at = now + countdown
        elif room["pace"] == "live" and room.get("may_call_off", [False] * 2)[self._seat]:
            self._claim_at = min(self._claim_at, now + room["claim_after"])
        else:
            self._claim_at = math.inf

    def _due(self) -> dict[str, Any] | None:
        if self._declines:
            self._declines = False
            return {"type": "decline", "offer": "draw"}
        if time.monotonic() < self._claim_at:
            return None
        self._claim_at = time.monotonic() + _CLAIM_AGAIN_AFTER
        return {"type": "claim"}


def seat_in(player: Link, code: str, seat: int, url: str = "", *, minded: bool = False) -> Room:
    room = player._request("GET", f"rooms/{code}")
    url = url or f"{player.server}/r/{room['code']}"
    return Room(player, room["code"], url, room["game"], room["options"], seat, minded)
