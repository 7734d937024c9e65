"""What all levels do alike: read the prompt, split the traps into suits, and let the server aim."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack import odds
from facedown.games.yukatan_jack.bots.path import Hand, Route, kinds
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, View


class Sight(NamedTuple):
    """A run in progress, in kinds of card. Two paths that differ only in their traps' suits look the same."""

    reveals: str
    landed: Route
    hand: Hand
    carrying: int
    shown: str  # the face-up cards
    known: str  # all that this seat knows, which for the Crypt is the layout


@dataclass(frozen=True)
class Player:
    lay: Callable[[str, str, Random], str]  # from the option `reveals` and the last card, to a layout
    reveal: Callable[[Sight, list[int], Random], list[int]]  # two of the face-down spaces
    move: Callable[[Sight, Random], int]

    def choose(self, seen: Seen[Options, View, Event], prompt: Prompt, random: Random, _: float) -> Action:
        if prompt["kind"] == "throw":
            return {"kind": "throw", "aim": None}
        if prompt["kind"] == "arrange":
            layout = self.lay(seen.options.reveals, kinds(prompt["last"]), random)
            # Spades and clubs fall on the traps' spaces at random, so a trap's suit tells nothing.
            pile = random.sample(prompt["suits"], len(prompt["suits"]))
            piles = {kind: [suit for suit in pile if kinds(suit) == kind] for kind in set(layout)}
            return {"kind": "arrange", "suits": [piles[kind].pop() for kind in layout[:-1]]}
        view = seen.view
        sight = Sight(
            seen.options.reveals,
            tuple(view["landed"]),
            tuple(view["moves"]),
            view["carrying"],
            shown=kinds(odds.known(view)),
            known=kinds(space["suit"] for space in view["path"]),
        )
        if prompt["kind"] == "reveal":
            return {"kind": "reveal", "spaces": self.reveal(sight, prompt["spaces"], random)}
        return {"kind": "move", "steps": self.move(sight, random)}
