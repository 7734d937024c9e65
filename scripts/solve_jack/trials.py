"""Plays single runs through the real rules, as a check on the exact figures."""

from collections.abc import Iterable
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, cast

from facedown.engine.bots import Bot, Seen
from facedown.engine.chance import Chance
from facedown.games.yukatan_jack import GAME, odds, rules
from facedown.games.yukatan_jack.bots import easy
from facedown.games.yukatan_jack.bots.player import Player
from facedown.games.yukatan_jack.cards import SPACES
from facedown.games.yukatan_jack.path import DOWN, kinds
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, Thrown, View
from solve_jack.exploits import BestJack, WorstReveals

JackBot = Bot[Options, Action, View, Prompt, Event]
JackSeen = Seen[Options, View, Event]

RANDOM: JackBot = Bot(lambda seen, prompt, random, _: _throw_for_me(GAME.random_action(prompt, random)))


def _throw_for_me(action: Action) -> Action:
    return {"kind": "throw", "aim": None} if action["kind"] == "throw" else action


class Mean(NamedTuple):
    value: float
    margin: float  # either way, at 95% confidence

    @classmethod
    def of(cls, samples: Iterable[float]) -> "Mean":
        values = list(samples)
        return cls(fmean(values), 1.96 * stdev(values) / sqrt(len(values)))

    def __str__(self) -> str:
        return f"{self.value:.3f} ± {self.margin:.3f}"


def score(options: Options, jack: JackBot, crypt: JackBot, runs: int, *, coin: bool) -> Mean:
    """With `coin`, a toss stands in for the throw. Under `boulder`, both traps are then at even odds."""
    return Mean.of(_run(options, jack, crypt, f"run {number}", coin) for number in range(runs))


def _run(options: Options, jack: JackBot, crypt: JackBot, seed: str, coin: bool) -> int:
    random, chance = Random(seed), Chance(seed.encode(), 0)
    state, events = GAME.start(options, chance)
    while not state.runs:
        seat = state.turn
        assert seat is not None
        if coin and state.phase == "throw":
            thrown = cast("Thrown", {"kind": "thrown", "killed": random.random() < 0.5})
            state, happened = rules.after_throw(state, thrown, chance, max_runs=None)
        else:
            prompt = GAME.prompt(state, seat)
            assert prompt is not None
            seen = Seen(seat, options, GAME.view(state, seat), events)
            action = (jack if seat == state.jack else crypt).choose(seen, prompt, random, 0)
            state, happened = GAME.apply(state, seat, action, chance)
        events = [*events, *happened]
    return state.runs[0].score


def as_jack(best: BestJack) -> JackBot:
    def choose(seen: JackSeen, prompt: Prompt, random: Random, _: float) -> Action:
        shown, story = [DOWN] * len(SPACES), []
        for event in seen.events:
            if event["kind"] == "revealed":
                for card in event["cards"]:
                    shown[card["space"] - 1] = kinds(card["suit"])
            elif event["kind"] == "moved":
                story.append("".join(shown))
                shown[event["space"] - 1] = kinds(event["suit"])
        story.append("".join(shown))
        return {"kind": "move", "steps": best.moves[tuple(seen.view["landed"]), tuple(story)]}

    return Bot(choose)


def as_crypt(worst: dict[str, WorstReveals]) -> JackBot:
    """`worst` has one layout for each last card."""
    layouts = {layout[-1]: layout for layout in worst}
    player = Player(lambda reveals, last, random: layouts[last], easy.reveal, easy.move)

    def choose(seen: JackSeen, prompt: Prompt, random: Random, seconds: float) -> Action:
        if prompt["kind"] != "reveal":
            return player.choose(seen, prompt, random, seconds)
        view = seen.view
        reveals = worst[kinds(space["suit"] for space in view["path"])]
        spaces = reveals.reveal(tuple(view["landed"]), tuple(view["moves"]), kinds(odds.known(view)))
        return {"kind": "reveal", "spaces": spaces}

    return Bot(choose)
