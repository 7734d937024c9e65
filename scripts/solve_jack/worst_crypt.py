"""What a strategy of Jack's scores, exactly, over every layout and every reveal."""

from dataclasses import dataclass

import numpy as np

from solve_jack.layouts import LAYOUTS, PAYOFFS, Floats, Ints
from solve_jack.positions import Atlas, Strategy
from solve_jack.tree import Turn

_BATCHES = np.array_split(np.arange(len(LAYOUTS)), 100)  # small enough to stay in the processor's cache


@dataclass(frozen=True)
class Reply:
    """What Jack scores on some layouts, when every reveal is the worst for him."""

    scores: Floats  # by layout
    outlooks: dict[Turn, Floats]  # by `shown` and layout


def reply(atlas: Atlas, strategy: Strategy, layouts: Ints) -> Reply:
    outlooks: dict[Turn, Floats] = {}

    def worst(turn: Turn) -> Floats:
        numbers = atlas.numbers[turn][layouts].T.astype(np.intp, order="C")
        *others, last = (
            worst(branch) if isinstance(branch, Turn) else PAYOFFS[branch][layouts] for branch in turn.after
        )
        # The last move takes the odds that the others leave, which saves looking them up.
        outlook = last
        for odds, score in zip(strategy[turn.hand], others, strict=False):
            outlook = outlook + odds.take(numbers) * (score - last)
        outlooks[turn] = outlook
        least = outlook[turn.reveals[:, 0]]
        for column in turn.reveals.T[1:]:
            np.minimum(least, outlook[column], out=least)
        return least[turn.rows]

    return Reply(worst(atlas.root)[0], outlooks)


def worst_scores(atlas: Atlas, strategy: Strategy) -> Floats:
    """By layout, for them all."""
    return np.concatenate([reply(atlas, strategy, batch).scores for batch in _BATCHES])


def careless_score(atlas: Atlas, strategy: Strategy) -> float:
    """What Jack scores when every layout and every reveal is as likely."""

    def mean(turn: Turn, layouts: Ints) -> Floats:
        odds = strategy[turn.hand][:, atlas.numbers[turn][layouts].T]
        after = [
            mean(step, layouts) if isinstance(step, Turn) else PAYOFFS[step][layouts] for step in turn.after
        ]
        outlook = np.sum([chance * score for chance, score in zip(odds, after, strict=True)], axis=0)
        real = np.arange(turn.reveals.shape[1]) < turn.widths[:, None]
        means: Floats = np.einsum("rcl,rc->rl", outlook[turn.reveals], real / turn.widths[:, None])
        return means[turn.rows]

    return float(np.concatenate([mean(atlas.root, batch)[0] for batch in _BATCHES]).mean())
