"""Makes new players. A private server admits one by its passphrase, or by an invitation."""

import time

from sqlalchemy import Connection, select

from facedown.domain.codes import room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Player
from facedown.domain.names import check_name
from facedown.players import identity
from facedown.players.extensions import PlayerExtensions
from facedown.protocol.requests import NewPlayer
from facedown.store import devices
from facedown.store.database import Database
from facedown.store.devices import hash_of
from facedown.store.drivers import count
from facedown.store.schema import players, rooms
from facedown.store.transaction import Transaction
from facedown.web.passphrase import Passphrase
from facedown.web.rate_limits import Rate

_SHORTEST_KEY = 16  # a shorter one could be guessed by anyone else who has the link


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

    async def admit(
        self, body: NewPlayer, address: str, user_agent: str, idempotency_key: str | None = None
    ) -> tuple[Player, str]:
        """Returns the player, and their first token."""
        name, bot = check_name(body["name"], self._longest_name), body.get("bot", False)
        given, invitation = body.get("passphrase"), body.get("invitation")
        if self._passphrase.is_set and invitation and not given:
            self._rate.spend(address)
            guest = Player(_guests_id(invitation, idempotency_key), name, bot)
            room = await self._room_to_use(invitation, guest)
            return await self._database.write(_create_invited, room, guest, user_agent)
        self._passphrase.check(given, address)
        self._rate.spend(address)
        return await self._database.write(identity.create, Player(identity.new_id(), name, bot), user_agent)

    async def _room_to_use(self, invitation: str, guest: Player) -> str | None:
        """A room with a free seat admits one newcomer. None for an invitation that is not used up."""
        for admits in self._extensions.invitations:
            if await self._database.read(admits, invitation):
                return None
        code = room_code(invitation) or ""
        await self._database.read(_check_room, code, guest)
        return code


def _guests_id(invitation: str, key: str | None) -> str:
    """It follows from the key, so that a newcomer whose answer was lost is known when they ask again."""
    if key is None or len(key) < _SHORTEST_KEY:
        return identity.new_id()
    return hash_of(f"{room_code(invitation)} {key}")[: len(identity.new_id())]


def _check_room(connection: Connection, code: str, guest: Player) -> None:
    query = select(*rooms.c["match_id", "admitted_at", "follows"]).filter_by(code=code, removed_at=None)
    room = connection.execute(query).first()
    if room is None:
        raise Refusal(
            "forbidden", "That invitation's table was cancelled, or its link replaced.", "invitation_gone"
        )
    if room.match_id:
        raise Refusal("forbidden", "Both seats at that invitation's table are taken.", "seats_taken")
    if room.follows:
        raise Refusal("forbidden", "That table's seat is kept for someone else.", "seat_kept")
    if room.admitted_at and not count(connection, players, players.c.id == guest.id):
        raise Refusal(
            "forbidden",
            "That invitation has let someone else in. Ask for the passphrase.",
            "passphrase_needed",
        )


def _create_invited(
    transaction: Transaction, room: str | None, guest: Player, user_agent: str
) -> tuple[Player, str]:
    """Such a player can't invite others until they give the passphrase."""
    now, connection = time.time(), transaction.connection
    if room:
        transaction.execute(select(rooms.c.code).filter_by(code=room).with_for_update()).all()
        _check_room(connection, room, guest)
        transaction.execute(rooms.update().filter_by(code=room).values(admitted_at=now))
    else:
        guest = guest._replace(id=identity.new_id())  # a club's link stays good, so the key must not
    if count(connection, players, players.c.id == guest.id):
        identity.rename(transaction, guest.id, guest.name)
        return guest, devices.add(transaction, guest.id, user_agent)
    _, token = identity.create(transaction, guest, user_agent)
    transaction.execute(players.update().filter_by(id=guest.id).values(invited_at=now))
    return guest, token


def grant_full_rights(transaction: Transaction, player_id: str) -> None:
    transaction.execute(players.update().filter_by(id=player_id).values(invited_at=None))
