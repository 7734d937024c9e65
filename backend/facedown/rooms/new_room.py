"""From a request's body to the room that it asks for."""

from facedown.domain.codes import new_room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant, Player, Room, Terms
from facedown.domain.practice import PracticeStart
from facedown.games import GAMES
from facedown.protocol.parsing import parse_options
from facedown.protocol.requests import NewRoom, NewTerms
from facedown.rooms.practice import start_at
from facedown.store.database import Database
from facedown.store.matches import find_match


def requested_terms(body: NewTerms | NewRoom) -> Terms:
    game, clock = GAMES.get(body.get("game", "")), body.get("clock")
    if game is None:
        raise Refusal("invalid", f"game: choose one of {', '.join(GAMES)}.")
    return {
        "game": game.key,
        "options": parse_options(game, body.get("options")).model_dump(mode="json"),
        "clock": {"seconds": clock["seconds"], "increment": clock.get("increment", 0.0)} if clock else None,
        "pace": body.get("pace", "live"),
    }


def rated_terms(body: NewTerms) -> Terms:
    terms = requested_terms(body)
    if parse_options(GAMES[terms["game"]], terms["options"]).has_head_start:
        raise Refusal("invalid", "options: a club's matches are rated, so they can't have a head start.")
    return terms


async def requested_room(body: NewRoom, me: Player, database: Database) -> tuple[Room, PracticeStart | None]:
    host, level, source = Occupant.of_player(me), body.get("bot"), body.get("from")
    bot = Occupant.of(None, None, level) if level else None
    if source is None:
        room = Room.on(requested_terms(body), new_room_code(), (host, bot))
        return room._replace(first_to=body.get("first_to")), None

    if bot is None and not body.get("follows"):
        raise Refusal("invalid", "bot: practice needs the computer's level, or a room that it follows.")
    if body.get("first_to"):
        raise Refusal("invalid", "first_to: practice counts for nothing, so it has no series.")
    match = await database.read(find_match, source["match"])
    start = await start_at(database, match, source)
    if body.get("game", match.game) != match.game:
        raise Refusal("invalid", f"game: that match is of {match.game}.")
    options = parse_options(GAMES[match.game], match.options).model_dump(mode="json")
    if options | (body.get("options") or {}) != options:
        raise Refusal("invalid", "options: practice keeps those of the match that it goes on from.")
    terms = requested_terms({**body, "game": match.game, "options": options})
    room = Room.on(terms, new_room_code(), (bot, host) if source["seat"] else (host, bot))
    return room._replace(
        practice={"match": match.id, "version": source["version"], "seat": source["seat"]}
    ), start
