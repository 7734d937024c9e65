"""What must hold of every review, in any game."""

import json

import pytest

from facedown.engine.ending import is_ending
from facedown.engine.judging import first_needed, judge_step, replay_step, summarize
from facedown.engine.review import EVEN, share_of
from facedown.engine.types import SEATS


def replay(game, versions):
    return [replay_step(game, each.seat, each.action, each.events, each.state) for each in versions]


def check_review(game, steps, review):
    verdicts, before = review["verdicts"], 0.5
    assert json.loads(json.dumps(review)) == review
    for step, verdict in zip(steps, verdicts, strict=True):
        seat, standing, loss = step["seat"], verdict["standing"], verdict["loss"]
        assert standing == pytest.approx(before + (loss if seat else -loss) + verdict["luck"], abs=1e-9)
        assert 0 <= loss <= (0 if seat is None else share_of(seat, before) + 1e-9)
        assert sum(verdict["parts"].values()) == pytest.approx(verdict["luck"], abs=1e-9)
        assert not verdict["gain"] or (
            verdict["gain"] > 0 and share_of(seat, standing) >= share_of(seat, before)
        )
        assert not (loss and verdict["gain"])
        if step["events"][-1]["kind"] == "ended":
            assert standing == {0: 1, 1: 0, None: 0.5}[step["events"][-1]["winner"]]
        else:
            assert 0.01 <= standing <= 0.99
        if loss or verdict["note"]:
            assert game.note_type.validate_python(verdict["note"], strict=True) == verdict["note"]
        before = standing
    for seat, summary in zip(SEATS, review["seats"], strict=True):
        named = [version for version in (summary["best"], *summary["worst"]) if version is not None]
        assert all(steps[version]["seat"] == seat for version in named)


def review_match(game, options, steps):
    """All at once. The server does the same a step at a time."""
    verdicts = []
    for version, step in enumerate(steps):
        needed = steps[first_needed(game, version, step["events"]) : version + 1]
        verdicts.append(judge_step(game, options, needed, verdicts[-1]["standing"] if verdicts else EVEN))
    return summarize(verdicts, [step["seat"] for step in steps], cut_short=is_ending(steps[-1]["action"]))
