"""From a request's body to the room that it asks for."""

from facedown.domain.codes import new_room_code
from facedown.domain.errors import Refusal
from facedown.domain.models import Occupant, Player, Room, TimeControl
from facedown.domain.practice import PracticeStart, origins_at
from facedown.games import GAMES
from facedown.protocol.parsing import parse_options
from facedown.protocol.requests import NewRoom
from facedown.store import replays
from facedown.store.database import Database
from facedown.store.matches import find_match


async def requested_room(body: NewRoom, me: Player, database: Database) -> tuple[Room, PracticeStart | None]:
    host, level, clock = Occupant.of_player(me), body.get("bot"), body.get("clock")
    bot = Occupant.of(None, None, level) if level else None
    time_control = TimeControl(clock["seconds"], clock.get("increment", 0.0)) if clock else None
    pace, source = body.get("pace", "live"), body.get("from")
    if source is None:
        game = GAMES.get(body.get("game", ""))
        if game is None:
            raise Refusal("invalid", f"game: choose one of {', '.join(GAMES)}.")
        options = parse_options(game, body.get("options")).model_dump(mode="json")
        return Room(new_room_code(), game.key, options, time_control, pace, (host, bot)), None

    if bot is None:
        raise Refusal("invalid", "bot: practice is against the computer, so choose its level.")
    match, version, seat = await database.read(find_match, source["match"]), source["version"], source["seat"]
    step = await database.read(replays.step_in_play, match, version)
    if body.get("game", match.game) != match.game:
        raise Refusal("invalid", f"game: that match is of {match.game}.")
    if not (body.get("options") or {}).items() <= match.options.items():
        raise Refusal("invalid", "options: practice keeps those of the match that it goes on from.")
    seats = (bot, host) if seat else (host, bot)
    room = Room(new_room_code(), match.game, match.options, time_control, pace, seats)
    origins = origins_at(match.id, match.seed, match.origins, version, seat)
    room = room._replace(practice={"match": match.id, "version": version, "seat": seat})
    return room, PracticeStart(match.rules_version, step, origins)
