"""What a finished run is said to have been, and what the Crypt is offered."""

import pytest

from facedown.engine.chance import Chance
from facedown.games.yukatan_jack import GAME, throw
from facedown.games.yukatan_jack.lesson import LESSON
from facedown.games.yukatan_jack.throw.kill_rates import kill_rate
from facedown.games.yukatan_jack.tricks import Shown, trick_of
from facedown.games.yukatan_jack.wire import Options
from facedown.lessons.exercises import try_exercise
from tests.games.yukatan_jack.scripted import RICH, ScriptedMatch

BAIT, SCARE = "TDTTTTHDHDDT", "TTTTDDHDHTDT"


@pytest.mark.parametrize(
    ("layout", "shown", "landed", "trick"),
    [
        (BAIT, [(0, 2), (0, 12)], (2, 5), ("bait", 2, [3, 4, 5, 6], "fooled")),
        (BAIT, [(0, 2), (0, 12)], (1, 4), ("bait", 2, [3, 4, 5, 6], "kept_away")),
        (SCARE, [(0, 4), (0, 12)], (3, 7, 9, 10), ("scare", 4, [5, 6], "fooled")),
        (SCARE, [(0, 4), (0, 12)], (3, 5, 7, 8, 12), ("scare", 4, [5, 6], "went")),
        ("DTDTDTHDTTTH", [(0, 1), (0, 12)], (1, 3, 5, 8, 12), ("truth", 1, [], "went")),
        # The lesson's bluff, in the third reveal: the trap lies on the way to the bait.
        ("TTDTHDTTTHDD", [(0, 2), (0, 3), (2, 9), (2, 11)], (3, 5, 7), ("bait", 11, [7], "fooled")),
        (BAIT, [(0, 11), (0, 12)], (1,), None),
        # A trap hides no diamond that Jack comes to before it.
        ("TTHDDDDTHTTT", [(1, 8), (1, 12)], (3, 5, 7, 11, 12), ("truth", 8, [], "kept_away")),
    ],
)
def test_a_trick_says_what_was_shown_what_it_hid_and_which_way_jack_went(layout, shown, landed, trick):
    found = trick_of(layout, [Shown(*each) for each in shown], landed)
    assert (found and tuple(found.values())) == trick


def test_every_view_has_the_trick_once_the_run_is_over_and_not_before():
    match = ScriptedMatch().lay("SDSSCCHDHDDC")
    match.act("reveal", spaces=[2, 12])
    assert [GAME.view(match.walk(*moves).state, 0)["trick"] for moves in ((), (2,))] == [None, None]
    match.act("reveal", spaces=[1, 11])
    match.act("move", killed=True, steps=1)
    for viewer in (0, 1, None):
        assert GAME.view(match.state, viewer)["trick"] == {
            "story": "bait",
            "space": 2,
            "hid": [3, 4, 5, 6],
            "outcome": "fooled",
        }


def test_the_prompt_lists_every_route_with_the_odds():
    prompt = ScriptedMatch().prompt
    assert (len(prompt["routes"]), prompt["routes"][0]) == (60, [1, 3, 5, 8, 12])
    assert prompt["survival"] == {"S": 0.5, "C": 0.5, "D": 1, "H": 1}


def test_a_pair_is_suggested_only_where_jack_can_reach_no_face_down_card():
    match, suggested = ScriptedMatch().lay(RICH), []
    for pair, steps in [([11, 12], 3), ([9, 10], 2), ([6, 8], 2), (None, None)]:
        suggested.append(match.prompt["suggested"])
        if pair:
            match.act("reveal", spaces=pair)
            match.act("move", steps=steps)
    assert suggested == [None, None, None, [2, 4]]


@pytest.mark.parametrize(
    ("boulder", "angle", "power"), [(False, 17, 1), (False, 12, 0.9), (True, 50, 1), (True, 40, 0.9)]
)
def test_the_table_of_kill_rates_agrees_with_real_throws(boulder, angle, power):
    options, aim = Options(boulder=boulder), {"angle": angle, "power": power}
    kills = sum(throw.attempt(options, aim, Chance(b"rates", number))["killed"] for number in range(400))
    assert kills / 400 == pytest.approx(kill_rate(throw.missile(options), aim), abs=0.07)


@pytest.mark.parametrize("boulder", [False, True])
def test_no_aim_beats_the_best(boulder):
    options = Options(boulder=boulder)
    kind = throw.missile(options)
    angles = range(int(kind.angle[0]), int(kind.angle[1]) + 1)
    most = max(
        kill_rate(kind, {"angle": angle, "power": power / 100}) for angle in angles for power in range(101)
    )
    assert kill_rate(kind, throw.best_aim(options)) == most == pytest.approx(0.62, abs=0.015)


@pytest.mark.parametrize(
    ("angle", "power", "said"), [(13, 1, "unlucky"), (23, 0.85, "high"), (10, 1, "low"), (17, 0.8, "weak")]
)
def test_the_lesson_blames_an_aim_only_if_it_seldom_kills(angle, power, said):
    action = {"kind": "throw", "aim": {"angle": angle, "power": power}}
    mistakes = {try_exercise(GAME, LESSON.exercises[-1], action, b"%d" % seed).mistake for seed in range(12)}
    assert mistakes - {None} == {said}
