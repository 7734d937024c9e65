"""Yukatan Jack and the Crypt of Ra, a bluffing game by Spoiled Flush Games."""

from functools import partial

from pydantic import TypeAdapter

from facedown.engine.game import Drill, Game
from facedown.engine.habits import HabitReader
from facedown.games.yukatan_jack import bots, habits, judge, review, rules, simulation, throw, views
from facedown.games.yukatan_jack.coding import CODING
from facedown.games.yukatan_jack.lesson import LESSON
from facedown.games.yukatan_jack.recheck import recheck
from facedown.games.yukatan_jack.state import State
from facedown.games.yukatan_jack.wire import Action, Event, Habits, Note, Observation, Options, Prompt, View


def _version(number: int, max_runs: int | None) -> Game[Options, State, Action, View, Prompt, Event]:
    return Game(
        key="yukatan-jack",
        name="Yukatan Jack",
        rules_version=number,
        options_type=Options,
        state_type=TypeAdapter(State),
        action_type=TypeAdapter(Action),
        view_type=TypeAdapter(View),
        prompt_type=TypeAdapter(Prompt),
        event_type=TypeAdapter(Event),
        start=rules.start,
        apply=partial(rules.apply, max_runs=max_runs),
        stop=rules.stop,
        view=views.view,
        open_view=views.open_view,
        prompt=views.prompt,
        result=rules.result,
        scores=rules.scores,
        random_action=rules.random_action,
        actions=simulation.actions,
        sample=simulation.sample,
        points=simulation.points,
        coding=CODING,
        playtesting=simulation.PLAYTESTING,
        bots=bots.BOTS,
        accepts_draw=bots.accepts_draw,
        observation_type=TypeAdapter(Observation),
        habits=HabitReader(habits.read, TypeAdapter(Habits)),
        weigh=judge.weigh,
        hint=judge.hint,
        standing=review.standing,
        prior=review.prior,
        judge=review.judge,
        look_back=review.look_back,
        note_type=TypeAdapter(Note),
        recheck=partial(recheck, max_runs=max_runs),
        drill=Drill(prompt=throw.prompt, attempt=throw.drill),
        lesson=LESSON,
    )


VERSIONS = [_version(1, max_runs=None), _version(2, max_runs=16)]  # oldest first
GAME = VERSIONS[-1]
