"""Each game as a PettingZoo environment. It needs the extra `rl`."""

from random import Random
from typing import Any

from facedown.engine.types import SEATS
from facedown.games import GAMES
from facedown.sim import Match

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("This needs an extra: install Facedown again as facedown[rl].") from error

__all__ = ["env"]

_AGENTS = ["player_0", "player_1"]


def env(game: str, **options: Any) -> "AECEnv[str, Any, Any]":
    """As in PettingZoo's own board games, a choice that the mask forbids ends the match, with -1."""
    strict = wrappers.TerminateIllegalWrapper(_Table(game, options), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(strict))


class _Table(AECEnv[str, Any, Any]):
    def __init__(self, game: str, options: dict[str, Any]) -> None:
        super().__init__()
        self.match = Match.deal(game, options=options)
        self._game, self._options, self._coding = game, options, GAMES[game].coding
        self._random = Random()
        self._chosen: list[str] = []  # toward the present agent's action
        self.choices = list(self._coding.choices)
        self._numbers = {choice: number for number, choice in enumerate(self.choices)}
        self.metadata = {"name": game, "render_modes": [], "is_parallelizable": False}
        self.render_mode = None
        self.possible_agents = _AGENTS.copy()
        size = len(self._coding.observe(self.match.view(0), 0, ()))
        self.action_spaces = {agent: spaces.Discrete(len(self.choices)) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.choices),), np.int8),
            )
            for agent in _AGENTS
        }

    def observation_space(self, agent: str) -> "spaces.Space[Any]":
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Space[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` is PettingZoo's, and is unused: give the game's to `env`."""
        if seed is not None:
            self._random.seed(int(seed))
        self.match = Match.deal(self._game, options=self._options, seed=self._random.getrandbits(128))
        self._chosen = []
        self.agents = _AGENTS.copy()
        self.agent_selection = _AGENTS[self.match.waiting[0]]
        self.rewards, self._cumulative_rewards = dict.fromkeys(_AGENTS, 0), dict.fromkeys(_AGENTS, 0)
        self.terminations, self.truncations = dict.fromkeys(_AGENTS, False), dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> dict[str, Any]:
        seat, is_choosing = SEATS[_AGENTS.index(agent)], agent == self.agent_selection
        numbers = self._coding.observe(self.match.view(seat), seat, self._chosen if is_choosing else ())
        mask = np.zeros(len(self.choices), np.int8)
        if is_choosing:
            mask[[self._numbers[choice] for choice in self._next_choices(seat)]] = 1
        return {"observation": np.array(numbers, np.float32), "action_mask": mask}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat, choice = _AGENTS.index(agent), self.choices[action]
        if (whole := self._next_choices(seat)[choice]) is None:
            self._chosen.append(choice)
            return
        self.match, self._chosen = self.match.after(seat, whole), []
        if (result := self.match.result) is None:
            self.agent_selection = _AGENTS[self.match.waiting[0]]
            return
        if (winner := result["winner"]) is not None:
            self.rewards = {_AGENTS[each]: 1 if each == winner else -1 for each in SEATS}
        self.terminations = dict.fromkeys(_AGENTS, True)
        self._accumulate_rewards()

    def render(self) -> None:
        """There are no render modes."""

    def close(self) -> None:
        """It holds nothing."""

    def _next_choices(self, seat: int) -> dict[str, Any]:
        prompt = self.match.prompt(seat)
        return dict(self._coding.next_choices(prompt, self._chosen)) if prompt else {}
