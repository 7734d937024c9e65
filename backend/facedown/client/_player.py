from collections.abc import Mapping
from typing import Any, Self
from urllib.parse import quote

from facedown.client._club import Club
from facedown.client._link import LINK, Link
from facedown.client._room import Room, seat_in


def _code_in(code_or_link: str) -> str:
    link = LINK.fullmatch(code_or_link)
    return quote(link["code"] if link else code_or_link, safe="")


class Player(Link):
    """A guest of one server. `server` is its home page, or a link to any of its rooms or clubs."""

    @classmethod
    def sign_in(cls, server: str, name: str, *, bot: bool = False, patience: float = 300) -> Self:
        """Makes a new player. Keep its `token` to be the same player next time. A `bot` wears a badge."""
        player = cls(server, "", patience=patience)
        link = LINK.fullmatch(server)  # a private server lets in whoever has one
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
    ) -> Room:
        body = {"game": game, "options": dict(options or {}), "bot": bot, "clock": clock and dict(clock)}
        made = self._request("POST", "rooms", body)
        return seat_in(self, made["code"], 0, made["url"])

    def join(self, room: str) -> Room:
        """Takes the free seat, or your own again, given the room's code or link."""
        code = _code_in(room)
        seat = self._request("POST", f"rooms/{code}/join")["seat"]
        return seat_in(self, code, seat)

    def join_club(self, club: str) -> Club:
        """Joins, or finds a club again, given its code or link."""
        code = self._request("POST", f"clubs/{_code_in(club)}/join")["code"]
        return Club(self, id=self._request("GET", f"clubs/{code}")["id"])
