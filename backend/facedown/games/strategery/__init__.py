"""Strategery: a chess-like duel with one deck, from halfbakery.com/idea/Strategery."""

from pydantic import TypeAdapter

from facedown.engine.bots import LEVELS, Bot
from facedown.engine.game import Game
from facedown.games.strategery import rules, views
from facedown.games.strategery.state import State
from facedown.games.strategery.wire import Action, Event, Note, Options, Prompt, View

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
    view=views.view,
    open_view=views.open_view,
    prompt=views.prompt,
    result=rules.result,
    scores=rules.scores,
    random_action=views.random_action,
    bots={
        level: Bot(lambda seen, prompt, random, seconds: views.random_action(prompt, random))
        for level in LEVELS
    },
    accepts_draw=lambda seen: False,
    judge=lambda options, steps, version: {"standing": 0.5, "loss": 0.0, "note": None},
    note_type=TypeAdapter(Note),
)
