from fastapi import APIRouter
from pydantic import ValidationError

from facedown.domain.errors import Refusal, invalid
from facedown.engine.chance import Chance, new_seed
from facedown.engine.types import Illegal
from facedown.games import GAMES
from facedown.lessons.wire import Attempt, Attempted, GameInfo
from facedown.protocol.parsing import parse_options
from facedown.web.dependencies import Address, TheLimits

router = APIRouter(prefix="/api/games")

_LISTED: list[GameInfo] = [
    {"key": game.key, "name": game.name, "options": game.options_type.model_json_schema()}
    for game in GAMES.values()
]


@router.get("")
async def list_games() -> list[GameInfo]:
    return _LISTED


@router.post("/{key}/practice")
async def attempt_drill(key: str, body: Attempt, limits: TheLimits, address: Address) -> Attempted:
    game = GAMES.get(key)
    if game is None or game.drill is None:
        raise Refusal("not_found", "There is nothing to practise under that name.")
    limits.drills.spend(address)
    options = parse_options(game, body.get("options"))
    events = []
    if body.get("action") is not None:
        try:
            action = game.action_type.validate_python(body["action"])
            events = game.drill.attempt(options, action, Chance(new_seed(), 0))
        except ValidationError as error:
            raise invalid(error, "action") from None
        except Illegal as error:
            raise Refusal("illegal", str(error)) from None
    return {"prompt": game.drill.prompt(options), "events": events}
