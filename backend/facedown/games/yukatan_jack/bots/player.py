"""What all levels do alike: read the prompt, and split the traps into suits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from facedown.engine.bots import Seen
from facedown.engine.cards import Suit
from facedown.games.yukatan_jack import odds
from facedown.games.yukatan_jack.path import DIAMOND, KINDS, Hand, Route, hand_after, kinds
from facedown.games.yukatan_jack.wire import Action, Event, Options, Prompt, View


class Sight(NamedTuple):
    """A run in progress, in kinds of card. Two paths that differ only in their traps' suits look the same."""

    reveals: str
    landed: Route
    hand: Hand
    carrying: int
    shown: str  # the face-up cards
    known: str  # all that this seat knows, which for the Crypt is the layout

    @classmethod
    def of(cls, options: Options, view: View) -> "Sight":
        shown, known = kinds(odds.known(view)), kinds(space["suit"] for space in view["path"])
        return cls(
            options.reveals, tuple(view["landed"]), tuple(view["moves"]), view["carrying"], shown, known
        )

    @classmethod
    def as_jack(cls, reveals: str, landed: Route, shown: str) -> "Sight":
        carrying = sum(shown[space - 1] == DIAMOND for space in landed)
        return cls(reveals, landed, hand_after(landed), carrying, shown, shown)


@dataclass(frozen=True)
class Player:
    lay: Callable[[str, str, Random], str]  # from the option `reveals` and the last card, to a layout
    reveal: Callable[[Sight, list[int], Random], list[int]]  # two of the face-down spaces
    move: Callable[[Sight, Random], int]
    aims: bool = False  # or else it uses "throw for me"
    blades_first: Sequence[int] = ()  # spaces that get the clubs, if they hold traps

    def choose(self, seen: Seen[Options, View, Event], prompt: Prompt, random: Random, _: float) -> Action:
        if prompt["kind"] == "throw":
            return {"kind": "throw", "aim": prompt["best"] if self.aims else None}
        if prompt["kind"] == "arrange":
            layout = self.lay(seen.options.reveals, kinds(prompt["last"]), random)
            return {"kind": "arrange", "suits": suits_for(layout, prompt["suits"], random, self.blades_first)}
        sight = Sight.of(seen.options, seen.view)
        if prompt["kind"] == "reveal":
            return {"kind": "reveal", "spaces": self.reveal(sight, prompt["spaces"], random)}
        return {"kind": "move", "steps": self.move(sight, random)}


def suits_for(layout: str, suits: list[Suit], random: Random, blades_first: Sequence[int] = ()) -> list[Suit]:
    """For spaces 1 to 11. But for `blades_first`, the traps' suits fall at random, and so tell nothing."""
    spaces = random.sample(range(1, len(layout)), len(layout) - 1)
    spaces.sort(key=lambda space: blades_first.index(space) if space in blades_first else len(layout))
    piles = {kind: sorted(suit for suit in suits if kinds(suit) == kind) for kind in KINDS}  # clubs first
    laid = {space: piles[layout[space - 1]].pop(0) for space in spaces}
    return [laid[space] for space in sorted(laid)]
