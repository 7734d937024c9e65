"""Judges another action at a position of a finished match, as the review would have. Nothing is stored."""

from functools import partial
from typing import Any

from pydantic import ValidationError

from facedown.domain.errors import Refusal, invalid
from facedown.domain.models import Step
from facedown.engine.chance import Chance, new_seed
from facedown.engine.review import DIGITS
from facedown.engine.types import Illegal
from facedown.games import RULES
from facedown.reviews.wire import Retried, Retry
from facedown.runtime.workers import Workers
from facedown.store.matches import Summary


async def judge_retry(workers: Workers, match: Summary, step: Step, retry: Retry) -> Retried:
    game, seat = RULES[match.game, match.rules_version], retry["seat"]
    state = game.state_type.validate_json(step.snapshot.state)
    try:
        action: Any = game.action_type.validate_python(retry["action"])
        game.apply(state, seat, action, Chance(new_seed(), 0))
    except ValidationError as error:
        raise invalid(error, "action") from None
    except Illegal as error:
        raise Refusal("illegal", str(error)) from None
    options, view = game.options_type.model_validate(match.options), game.view(state, seat)
    judged = await workers.run(lambda: partial(game.weigh, options, view, seat, action))
    return {"loss": round(judged.loss, DIGITS)}
