"""Plays a try at an exercise by the game's own rules. Nothing of it is stored."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from facedown.engine.chance import Chance
from facedown.engine.game import AnyGame
from facedown.engine.lesson import LEARNER, OPPONENT, Exercise


class Outcome(NamedTuple):
    mistake: str | None
    steps: list[tuple[Any, list[Any]]]  # each a state, and the events that led to it


def try_exercise(game: AnyGame, exercise: Exercise[Any, Any, Any], action: Any, seed: bytes) -> Outcome:
    """A wrong try is played too, so that the learner sees what comes of it. Raises Illegal."""
    steps = [game.apply(exercise.position, LEARNER, action, Chance(seed, 1))]
    mistake = exercise.mistake(action, steps[0][1])
    if mistake is None:
        for version, reply in enumerate(exercise.replies, 2):
            steps.append(game.apply(steps[-1][0], OPPONENT, reply, Chance(seed, version)))
    return Outcome(mistake, steps)


def show_answer(game: AnyGame, exercise: Exercise[Any, Any, Any], seeds: Iterable[bytes]) -> Outcome:
    """The answer, with the first seed under which it works. Even the best throw can miss."""
    outcomes = (try_exercise(game, exercise, exercise.answer, seed) for seed in seeds)
    return next(outcome for outcome in outcomes if outcome.mistake is None)
