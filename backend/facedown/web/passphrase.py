"""On a private server: who may come in, and who may invite others."""

import secrets
import unicodedata

from sqlalchemy import Connection, select

from facedown.domain.errors import Refusal
from facedown.store.database import Database
from facedown.store.schema import players
from facedown.web.rate_limits import Rate


class Passphrase:
    def __init__(self, passphrase: str, guesses: Rate, database: Database) -> None:
        self.is_set = bool(passphrase)
        self._passphrase = _normalized(passphrase)
        self._guesses = guesses
        self._database = database

    def check(self, given: str | None, address: str) -> None:
        if not self.is_set:
            return
        if not given:
            raise Refusal(
                "forbidden",
                "This server is private. Give its passphrase, or use an invitation.",
                "passphrase_needed",
            )
        self._guesses.spend(address)  # before comparing, or guesses past the limit could still succeed
        if not secrets.compare_digest(_normalized(given), self._passphrase):
            raise Refusal("forbidden", "That is not this server's passphrase.", "wrong_passphrase")
        self._guesses.refund(address)

    async def may_invite(self, player_id: str) -> bool:
        return not (self.is_set and await self._database.read(_is_invited, player_id))

    async def check_may_invite(self, player_id: str) -> None:
        if not await self.may_invite(player_id):
            raise Refusal(
                "forbidden",
                "To invite others to this server, give its passphrase first.",
                "passphrase_needed",
            )


def _normalized(text: str) -> bytes:
    """Keyboards differ in how they spell an accent or a space, and a phone adds one at the end."""
    return " ".join(unicodedata.normalize("NFKC", text).split()).encode()


def _is_invited(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(players.c.invited_at).filter_by(id=player_id)) is not None
