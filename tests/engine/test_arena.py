import pytest

from facedown.engine.arena import Outcome, play, summarize
from facedown.engine.bots import Bot
from facedown.games import GAMES

GAME = GAMES["strategery"]
OPTIONS = GAME.options_type()
RANDOM = Bot(lambda seen, prompt, random, seconds: GAME.random_action(prompt, random))


def never_places(seen, prompt, random, seconds):
    return {"kind": "pass"} if prompt["kind"] == "place" else GAME.random_action(prompt, random)


def test_the_bots_change_seats_and_see_only_their_own():
    given = []

    def choose(seen, prompt, random, seconds):
        given.append((seen.seat, seen.events[0]["kind"], seconds))
        return GAME.random_action(prompt, random)

    seats = []
    for outcome in play(GAME, OPTIONS, Bot(choose), RANDOM, matches=4, seconds=0.25):
        assert set(given) == {(outcome.seat, "dealt", 0.25)}
        given.clear()
        seats.append(outcome.seat)
    assert seats == [0, 1, 0, 1]


def test_the_seed_decides_the_matches():
    def run(seed):
        return list(play(GAME, OPTIONS, RANDOM, RANDOM, matches=10, seed=seed))

    assert run(1) == run(1)
    assert run(1) != run(2)


def test_points_and_scores_are_the_first_bots_in_either_seat():
    outcomes = list(play(GAME, OPTIONS, RANDOM, Bot(never_places), matches=40))
    won = [outcome for outcome in outcomes if outcome.points == 1]
    assert {outcome.seat for outcome in won} == {0, 1}
    assert all(outcome.scores[0] > outcome.scores[1] == 0 for outcome in won)
    assert summarize(outcomes).interval[0] > 0.5


def test_a_summary_counts_a_draw_as_half():
    outcomes = [Outcome(0, 1, (3, 0))] * 75 + [Outcome(1, 0.5, (1, 1))] * 10 + [Outcome(0, 0, (0, 2))] * 15
    summary = summarize(outcomes)
    assert summary[:5] == (100, 75, 10, 15, 0.8)
    assert summary.interval == pytest.approx((0.7112, 0.8666), abs=1e-4)
    assert summary.scores == pytest.approx((2.35, 0.4))


def test_a_clean_sweep_still_leaves_doubt():
    assert summarize([Outcome(0, 1, (1, 0))] * 10).interval == pytest.approx((0.7225, 1), abs=1e-4)
