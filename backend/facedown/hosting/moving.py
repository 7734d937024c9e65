"""A browser keeps a player under one address. At a new one, players need a link to say who they are."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from facedown.games import GAMES
from facedown.settings import Settings
from facedown.store.database import Database
from facedown.store.schema import matches, players, rooms, seats
from facedown.store.site_values import last_home_url, set_home_url
from facedown.web.addresses import Addresses, is_local
from facedown.web.features import Link, LinkReader, Services

_NOTICE = (
    "The address has changed, so players are strangers here. To see which link to send to whom, run:\n"
    "  facedown admin links"
)


def links_to_send(connection: Connection, of_features: Sequence[LinkReader]) -> list[Link]:
    """One link brings back all of a player's tables, so a table is listed only for those with no other."""
    found = [link for read in of_features for link in read(connection)]
    reached = {player_id for link in found for player_id in link.players}
    query = (
        select(rooms.c.code, rooms.c.game, players.c.id, players.c.name)
        .join_from(rooms, matches, matches.c.id == rooms.c.match_id)
        .join(seats, seats.c.room_code == rooms.c.code)
        .join(players, players.c.id == seats.c.player_id)
        .where(matches.c.reason.is_(None), rooms.c.removed_at.is_(None), players.c.banned_at.is_(None))
        .order_by(rooms.c.updated_at.desc(), seats.c.seat)
    )
    tables: dict[str, Link] = {}
    for code, game, player_id, name in connection.execute(query):
        if player_id not in reached:
            reached.add(player_id)
            tables.setdefault(code, Link(f"r/{code}", GAMES[game].name, {})).players[player_id] = name
    return [*found, *tables.values()]


class HomeUrl:
    """Keeps the server's address in the database, for `facedown admin`, and tells the host of a change."""

    def __init__(self, services: Services, local_origin: str) -> None:
        self._settings = services[Settings]
        self._database = services[Database]
        self._addresses = services[Addresses]
        self._link_readers = services.link_readers
        self._local_origin = local_origin
        self._url: str | None = None

    async def store_if_new(self) -> None:
        settings, database = self._settings, self._database
        url = self._addresses.home_url(self._local_origin)
        if url == self._url:
            return
        before = await database.read(last_home_url)
        awaits_tunnel = (settings.share or settings.tunnel_metrics) and not self._addresses.tunnel
        if url != before and not (before and awaits_tunnel and not settings.public_url):
            await database.write(set_home_url, url)
            behind_proxy = settings.proxies and is_local(url)  # so players never see this address
            links = await database.read_history(links_to_send, self._link_readers)
            if links and before and not behind_proxy:
                print(_NOTICE, flush=True)
        self._url = url
