"""Each game's lesson, played by its rules: the right answers, and every kind of wrong try."""

import json
from pathlib import Path
from random import Random

import pytest

from facedown.engine.lesson import LEARNER
from facedown.games import FOLDERS, GAMES
from facedown.lessons.exercises import try_exercise

PAGE = Path(__file__).parents[2] / "frontend/src/games"
TAUGHT = {folder: game for folder, game in zip(FOLDERS, GAMES.values(), strict=True) if game.lesson}

each_exercise = pytest.mark.parametrize(
    ("game", "exercise"),
    [
        pytest.param(game, exercise, id=f"{game.key}-{exercise.key}")
        for game in TAUGHT.values()
        for exercise in game.lesson.exercises
    ],
)


def tries(game, exercise, actions):
    return [try_exercise(game, exercise, action, b"%d" % seed) for seed, action in enumerate(actions)]


@each_exercise
def test_the_answer_is_right_unless_chance_spoils_it(game, exercise):
    outcomes = tries(game, exercise, [game.action_type.validate_python(exercise.answer)] * 40)
    right = [outcome for outcome in outcomes if outcome.mistake is None]
    by_chance = any(outcome.steps[0] != outcomes[0].steps[0] for outcome in outcomes)
    assert len(right) >= (20 if by_chance else 40)
    assert all(len(outcome.steps) == 1 + len(exercise.replies) for outcome in right)


@each_exercise
def test_every_legal_try_is_judged_and_every_mistake_can_be_made(game, exercise):
    prompt, random = game.prompt(exercise.position, LEARNER), Random(0)
    outcomes = tries(game, exercise, [game.random_action(prompt, random) for _ in range(400)])
    assert {outcome.mistake for outcome in outcomes} == {None, *exercise.mistakes}
    for mistake, steps in outcomes:
        assert mistake is None or len(steps) == 1
        for state, _ in steps:
            game.view_type.validate_python(game.view(state, LEARNER))


@pytest.mark.parametrize("folder", TAUGHT)
def test_the_page_has_words_for_each_exercise_and_mistake(folder):
    lesson = json.loads((PAGE / folder / "messages/en.json").read_text(encoding="utf-8"))["lesson"]
    worded = {key: set(exercise["mistakes"]) for key, exercise in lesson["exercises"].items()}
    exercises = TAUGHT[folder].lesson.exercises
    assert list(worded.items()) == [(exercise.key, set(exercise.mistakes)) for exercise in exercises]
