"""The true state of a match. It is stored as it is, so a new field needs a default."""

from dataclasses import dataclass
from typing import NamedTuple

from facedown.engine.cards import Card
from facedown.engine.types import Seat, other
from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.tricks import Shown
from facedown.games.yukatan_jack.wire import Options, Phase, Trick

RUNS = 6


class FinishedRun(NamedTuple):
    jack: Seat
    path: str
    landed: tuple[int, ...]
    diamonds: int
    survived: bool

    @property
    def score(self) -> int:
        return self.diamonds if self.survived else 0


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    run: int
    jack: Seat
    phase: Phase
    path: str  # 12 suit letters, with "?" where no card is laid yet
    up: tuple[int, ...] = ()
    landed: tuple[int, ...] = ()
    moves: tuple[int, ...] = MOVES
    carrying: int = 0
    drawn: tuple[Card, ...] = ()
    runs: tuple[FinishedRun, ...] = ()
    shown: tuple[Shown, ...] = ()
    trick: Trick | None = None  # of the last finished run

    @property
    def crypt(self) -> Seat:
        return other(self.jack)

    @property
    def turn(self) -> Seat | None:
        if self.phase == "over":
            return None
        return self.jack if self.phase == "move" else other(self.jack)

    @property
    def total_runs(self) -> int:
        return max(RUNS, self.run + self.run % 2)

    @property
    def totals(self) -> list[int]:
        totals = list(self.options.head_start)
        for past in self.runs:
            totals[past.jack] += past.score
        return totals
