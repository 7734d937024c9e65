import math
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from threading import Event, Thread
from typing import Any

from facedown.client._link import TICK, Link, Retries, log, refusal_of
from facedown.client._room import Room, seat_in
from facedown.client._types import Choose, FacedownError

_LOOK_EVERY = 60  # seconds, even with no news
_MOST_WITH_EACH = 3  # matches in play against one member. Their further challenges wait.


@dataclass(frozen=True)
class Club:
    """A club of which you are a member. `Player.join_club` makes one."""

    _player: Link = field(repr=False)
    id: str
    _given: set[str] = field(default_factory=set, repr=False)  # codes of the pairings' rooms already yielded

    def play(self, choose: Choose, *, games: Collection[str], tournaments: bool = True) -> None:
        """Plays all your matches of those games in the club, each in a thread, for as long as you are in it.

        It answers challenges and offers, enters tournaments, and outlasts any outage of the server.
        """
        player = Link(self._player.server, self._player.token, patience=math.inf)
        club, me = replace(self, _player=player), player._request("GET", "me")["id"]
        news, done, tables = Event(), Event(), _Tables(player, self.id, choose)
        for path in ("me", "me/clubs"):
            Thread(target=_listen, args=(player, path, news, done), daemon=True).start()
        try:
            while mine := club._mine():
                if tournaments:
                    club._enter(mine["entering"], games)
                rooms = [room for room in player._request("GET", "me/rooms") if room["game"] in games]
                tables.attend(rooms)
                opponents = [room["opponent"]["id"] for room in rooms if room["match"] and not room["result"]]
                for challenge in mine["challenges"]:
                    if opponents.count(challenge["challenger"]) < _MOST_WITH_EACH:
                        club._answer(challenge, me, games)
                        opponents.append(challenge["challenger"])
                news.wait(_LOOK_EVERY)
                news.clear()
        finally:
            done.set()

    def rooms(self, *, games: Collection[str], tournaments: bool = True) -> Iterator[Room]:
        """Waits for matches of those games, and gives the room of each. It ends if you leave the club.

        It accepts the challenges that name you, declines those to other games, and enters tournaments,
        again if it has been left to sit out.
        """
        player = self._player
        me = player._request("GET", "me")["id"]
        with closing(player._messages("me/clubs", retries := Retries(player.patience))) as messages:
            for _, message in messages:
                if message is TICK:
                    continue
                if message["type"] == "error":
                    retries.wait(refusal_of(message))
                # The message may have been queued for a whole match, so fetch the current state instead.
                while club := self._mine():
                    if tournaments:
                        self._enter(club["entering"], games)
                    if not (code := self._next_room(club, me, games)):
                        break
                    yield seat_in(
                        player, code, player._request("POST", f"rooms/{code}/join")["seat"], minded=True
                    )
                else:
                    return

    def _mine(self) -> Any:
        return next(
            (club for club in self._player._request("GET", "me/clubs") if club["id"] == self.id), None
        )

    def _enter(self, tournament: str | None, games: Collection[str]) -> None:
        with suppress(FacedownError):  # the tournament may have just ended
            route = f"tournaments/{tournament}"
            if tournament and self._player._request("GET", route)["terms"]["game"] in games:
                self._player._request("POST", f"{route}/join")

    def _next_room(self, club: Mapping[str, Any], me: str, games: Collection[str]) -> str | None:
        for pairing in club["pairings"]:
            if pairing["room"] not in self._given:
                self._given.add(pairing["room"])
                return str(pairing["room"])
        return next(filter(None, (self._answer(each, me, games) for each in club["challenges"])), None)

    def _answer(self, challenge: Mapping[str, Any], me: str, games: Collection[str]) -> str | None:
        """Returns the room's code, if it accepts."""
        if challenge["opponent"] == me and challenge["status"] == "open":
            with suppress(FacedownError):  # the challenge may have just been withdrawn
                if challenge["terms"]["game"] in games:
                    return str(self._player._request("POST", f"challenges/{challenge['id']}/accept")["code"])
                self._player._request("DELETE", f"challenges/{challenge['id']}")
        return None


def _listen(player: Link, path: str, news: Event, done: Event) -> None:
    with closing(player._messages(path, Retries(math.inf))) as messages:
        for _, message in messages:
            if done.is_set():
                return
            if message is not TICK:
                news.set()


class _Tables:
    """A thread for each of the club's rooms in which there is something to do."""

    def __init__(self, player: Link, club: str, choose: Choose) -> None:
        self._player, self._club, self._choose = player, club, choose
        self._threads: dict[str, Thread] = {}  # by the room's code

    def attend(self, listed: list[Any]) -> None:
        self._threads = {code: thread for code, thread in self._threads.items() if thread.is_alive()}
        for room in listed:
            if room["code"] not in self._threads and room["club"] == self._club and _wants_me(room):
                self._threads[room["code"]] = thread = Thread(target=self._play, args=[room], daemon=True)
                thread.start()

    def _play(self, listed: Any) -> None:
        with suppress(FacedownError):  # the room is gone, or the offer is
            room = seat_in(self._player, listed["code"], listed["seat"], minded=True)
            while not listed["result"] or "rematch" in room.offered():
                if listed["result"]:
                    room._send({"type": "rematch", "accept": True})
                try:
                    listed = {"result": room.play(self._choose)}
                except Exception:
                    log.exception("The bot failed at %s, and resigns.", room.url)
                    room.resign()
                    return


def _wants_me(room: Mapping[str, Any]) -> bool:
    return not room["result"] or room["offer"] == "rematch"
