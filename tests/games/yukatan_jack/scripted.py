"""A match in which a test lays the path and decides the traps, through the real rules."""

from dataclasses import replace
from itertools import count
from random import Random

from facedown.engine.chance import Chance
from facedown.engine.judging import replay_step
from facedown.games.yukatan_jack import GAME
from facedown.games.yukatan_jack.wire import Options

RICH = "DSDCDSHDCSCH"  # 1 2 2 3 4 meets no trap, and scores 4
SAFE_MOVES = (1, 2, 2, 3, 4)


class ScriptedMatch:
    def __init__(self, seed=b"table", game=GAME, **options):
        self.game, self.seed, self.options, self.steps = game, seed, Options(**options), []
        self._keep(None, None, *self.game.start(self.options, Chance(seed, 0)))

    def _keep(self, seat, action, state, events):
        self.state, self.events = state, events
        self.steps.append(replay_step(self.game, seat, action, events, state))

    @property
    def view(self):
        return self.game.view(self.state, None)

    @property
    def prompt(self):
        return self.game.prompt(self.state, self.state.turn)

    @property
    def kinds(self):
        return [event["kind"] for event in self.events]

    def act(self, kind, killed=None, **fields):
        """With `killed`, tries seeds until any trap in this step goes that way."""
        seat, action = self.state.turn, self.game.action_type.validate_python({"kind": kind, **fields})
        for attempt in count():
            chance = Chance(self.seed + b"+" * attempt, len(self.steps))
            state, events = self.game.apply(self.state, seat, action, chance)
            if killed is None or all(event.get("killed", killed) == killed for event in events):
                return self._keep(seat, action, state, events)
        return None

    def lay(self, path):
        self.state = replace(self.state, path=path[-1].rjust(12, "?"))
        self.act("arrange", suits=list(path[:11]))
        return self

    def reveal(self):
        if self.state.phase == "reveal":
            self.act("reveal", spaces=self.prompt["spaces"][:2])

    def walk(self, *moves, dies_on=None):
        for steps in moves:
            self.reveal()
            killed = self.view["position"] + steps == dies_on
            self.act("move", killed, steps=steps)
            if self.state.phase == "throw":
                self.act("throw", killed, aim=None)
        return self

    def score(self, *points):
        """Plays a run for each: 4 is the safe way through, and 0 a death."""
        for each in points:
            self.lay(RICH).walk(*(SAFE_MOVES if each else (2,)), dies_on=2)
        return self

    def play_out(self, number=0):
        random = Random(number)
        while self.state.turn is not None:
            self.act(**self.game.random_action(self.prompt, random))
        return self


def scoreless(prompt):
    """Jack walks 1, 2, 2, 3, 4, where the Crypt has laid its traps."""
    if prompt["kind"] == "arrange":
        suits = sorted(prompt["suits"], key="SCHD".index)
        laid = dict(zip((1, 3, 5, 8, 2, 4, 6, 7, 9, 10, 11), suits, strict=True))
        return {"kind": "arrange", "suits": [laid[space] for space in sorted(laid)]}
    if prompt["kind"] == "reveal":
        return {"kind": "reveal", "spaces": prompt["spaces"][:2]}
    return (
        {"kind": "move", "steps": prompt["steps"][0]}
        if prompt["kind"] == "move"
        else {"kind": "throw", "aim": None}
    )
