"""Makes new players. A private server admits one by its passphrase, or by an invitation."""

import time

from sqlalchemy import ColumnElement

from facedown.domain.codes import room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.domain.names import check_name
from facedown.players import identity
from facedown.players.extensions import PlayerExtensions
from facedown.protocol.requests import NewPlayer
from facedown.store.database import Database
from facedown.store.drivers import count
from facedown.store.schema import players, rooms
from facedown.store.transaction import Transaction
from facedown.web.passphrase import Passphrase
from facedown.web.rate_limits import Rate


class Admission:
    def __init__(
        self,
        database: Database,
        passphrase: Passphrase,
        extensions: PlayerExtensions,
        rate: Rate,
        longest_name: int,
    ) -> None:
        self._database = database
        self._passphrase = passphrase
        self._extensions = extensions
        self._rate = rate
        self._longest_name = longest_name

    async def admit(self, body: NewPlayer, address: str, user_agent: str) -> tuple[Player, str]:
        """Returns the player, and their first token."""
        name, bot = check_name(body["name"], self._longest_name), body.get("bot", False)
        given, invitation = body.get("passphrase"), body.get("invitation")
        if self._passphrase.is_set and invitation and not given:
            self._rate.spend(address)
            room = await self._room_to_use(invitation)
            return await self._database.write(_create_invited, room, name, user_agent, bot)
        self._passphrase.check(given, address)
        self._rate.spend(address)
        return await self._database.write(identity.create, name, user_agent, bot)

    async def _room_to_use(self, invitation: str) -> str | None:
        """A room with a free seat admits one newcomer. None for an invitation that is not used up."""
        for admits in self._extensions.invitations:
            if await self._database.read(admits, invitation):
                return None
        code = room_code(invitation)
        if code is None or not await self._database.read(count, rooms, _admits(code)):
            raise _no_invitation()
        return code


def _admits(code: str) -> ColumnElement[bool]:
    unused = rooms.c.match_id.is_(None) & rooms.c.admitted_at.is_(None) & rooms.c.removed_at.is_(None)
    return (rooms.c.code == code) & unused


def _no_invitation() -> Refusal:
    return Refusal(
        "forbidden",
        "That invitation has been used, or has expired. Ask for the passphrase.",
        "passphrase_needed",
    )


def _create_invited(
    transaction: Transaction, room: str | None, name: str, user_agent: str, declared_bot: bool
) -> tuple[Player, str]:
    """Such a player can't invite others until they give the passphrase."""
    now = time.time()
    if room and not transaction.execute(rooms.update().where(_admits(room)).values(admitted_at=now)).rowcount:
        raise _no_invitation()
    player, token = identity.create(transaction, name, user_agent, declared_bot)
    transaction.execute(players.update().filter_by(id=player.id).values(invited_at=now))
    return player, token


def grant_full_rights(transaction: Transaction, player_id: str) -> None:
    transaction.execute(players.update().filter_by(id=player_id).values(invited_at=None))
