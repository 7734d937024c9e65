"""Strategery: a chess-like duel with one deck, from halfbakery.com/idea/Strategery."""

from pydantic import TypeAdapter

from facedown.engine.game import Game
from facedown.engine.habits import HabitReader
from facedown.games.strategery import habits, judge, review, rules, simulation, views
from facedown.games.strategery.bots import BOTS, accepts_draw
from facedown.games.strategery.coding import CODING
from facedown.games.strategery.lesson import LESSON
from facedown.games.strategery.state import State
from facedown.games.strategery.wire import Action, Event, Habits, Note, Options, Prompt, View

GAME: Game[Options, State, Action, View, Prompt, Event] = Game(
    key="strategery",
    name="Strategery",
    rules_version=1,
    options_type=Options,
    state_type=TypeAdapter(State),
    action_type=TypeAdapter(Action),
    view_type=TypeAdapter(View),
    prompt_type=TypeAdapter(Prompt),
    event_type=TypeAdapter(Event),
    start=rules.start,
    apply=rules.apply,
    stop=rules.stop,
    reshuffle=rules.reshuffle,
    view=views.view,
    open_view=views.open_view,
    prompt=views.prompt,
    result=rules.result,
    scores=rules.scores,
    random_action=views.random_action,
    actions=simulation.actions,
    sample=simulation.sample,
    points=simulation.points,
    coding=CODING,
    playtesting=simulation.PLAYTESTING,
    bots=BOTS,
    accepts_draw=accepts_draw,
    habits=HabitReader(habits.read, TypeAdapter(Habits)),
    weigh=judge.weigh,
    hint=judge.hint,
    standing=review.standing,
    prior=review.prior,
    judge=review.judge,
    look_back=review.look_back,
    note_type=TypeAdapter(Note),
    lesson=LESSON,
)

VERSIONS = [GAME]  # oldest first
