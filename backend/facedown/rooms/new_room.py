"""From a request's body to the room that it asks for."""

from facedown.domain.codes import new_room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant, Player, Room, Terms
from facedown.domain.practice import PracticeStart, origins_at
from facedown.games import GAMES
from facedown.protocol.parsing import parse_options
from facedown.protocol.requests import NewRoom, NewTerms
from facedown.store.database import Database
from facedown.store.matches import find_match, step_in_play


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


async def requested_room(body: NewRoom, me: Player, database: Database) -> tuple[Room, PracticeStart | None]:
    host, level, source = Occupant.of_player(me), body.get("bot"), body.get("from")
    bot = Occupant.of(None, None, level) if level else None
    if source is None:
        return Room.on(requested_terms(body), new_room_code(), (host, bot)), None

    if bot is None:
        raise Refusal("invalid", "bot: practice is against the computer, so choose its level.")
    match, version, seat = await database.read(find_match, source["match"]), source["version"], source["seat"]
    step = await database.read(step_in_play, match, version)
    if body.get("game", match.game) != match.game:
        raise Refusal("invalid", f"game: that match is of {match.game}.")
    if not (body.get("options") or {}).items() <= match.options.items():
        raise Refusal("invalid", "options: practice keeps those of the match that it goes on from.")
    seats = (bot, host) if seat else (host, bot)
    room = Room.on(
        requested_terms({**body, "game": match.game, "options": match.options}), new_room_code(), seats
    )
    origins = origins_at(match.id, match.seed, match.origins, version, seat)
    room = room._replace(practice={"match": match.id, "version": version, "seat": seat})
    return room, PracticeStart(match.rules_version, step, origins)
