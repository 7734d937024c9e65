"""Each game's first lesson. It needs no player, and the server keeps nothing between tries."""

from typing import Any

from fastapi import APIRouter
from pydantic import ValidationError

from facedown.domain.errors import Refusal, invalid
from facedown.engine.chance import new_seed
from facedown.engine.game import AnyGame
from facedown.engine.lesson import LEARNER, Lesson
from facedown.engine.types import SEATS, Illegal
from facedown.games import GAMES
from facedown.lessons.exercises import show_answer, try_exercise
from facedown.lessons.wire import LessonInfo, LessonStep, LessonTried, LessonTry
from facedown.web.dependencies import Address, TheLimits

router = APIRouter(prefix="/api/games/{key}/lesson")


def find_lesson(key: str) -> tuple[AnyGame, Lesson[Any, Any, Any, Any]]:
    game = GAMES.get(key)
    if game is None or game.lesson is None:
        raise Refusal("not_found", "There is no lesson under that name.")
    return game, game.lesson


def _step(game: AnyGame, state: Any, events: list[Any]) -> LessonStep:
    waiting = [game.prompt(state, seat) is not None for seat in SEATS]
    return {"view": game.view(state, LEARNER), "events": events, "waiting": waiting}


@router.get("")
async def get_lesson(key: str, limits: TheLimits, address: Address) -> LessonInfo:
    game, lesson = find_lesson(key)
    limits.drills.spend(address)
    return {
        "options": lesson.options.model_dump(),
        "exercises": [
            {
                "key": exercise.key,
                "start": _step(game, exercise.position, []),
                "prompt": game.prompt(exercise.position, LEARNER),
                "answer": exercise.answer,
            }
            for exercise in lesson.exercises
        ],
    }


@router.post("")
async def try_lesson(key: str, body: LessonTry, limits: TheLimits, address: Address) -> LessonTried:
    game, lesson = find_lesson(key)
    exercise = next((each for each in lesson.exercises if each.key == body["exercise"]), None)
    if exercise is None:
        raise Refusal("not_found", "This lesson has no exercise of that name.")
    limits.drills.spend(address)
    try:
        if "action" in body:
            action = game.action_type.validate_python(body["action"])
            mistake, steps = try_exercise(game, exercise, action, new_seed())
        else:
            mistake, steps = show_answer(game, exercise, iter(new_seed, None))
    except ValidationError as error:
        raise invalid(error, "action") from None
    except Illegal as error:
        raise Refusal("illegal", str(error)) from None
    return {"mistake": mistake, "steps": [_step(game, state, events) for state, events in steps]}
