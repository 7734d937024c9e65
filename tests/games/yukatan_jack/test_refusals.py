import pytest
from pydantic import ValidationError

from facedown.engine.chance import Chance
from facedown.engine.types import Illegal
from facedown.games.yukatan_jack import GAME
from tests.games.yukatan_jack.scripted import RICH, ScriptedMatch


@pytest.mark.parametrize(
    "action",
    [
        {"kind": "move"},
        {"kind": "jump", "steps": 1},
        *({"kind": "move", "steps": steps} for steps in (True, "2", 2.5, None, [2])),
        *({"kind": "reveal", "spaces": spaces} for spaces in ([True, 2], ["1", "2"], 3, [1] * 99)),
        *({"kind": "arrange", "suits": suits} for suits in ("SSSCCCDDDDH", ["X"], ["SS"], ["S"] * 99)),
        {"kind": "throw"},
        {"kind": "throw", "aim": {"angle": 10}},
        *(
            {"kind": "throw", "aim": {"angle": angle, "power": 0.5}}
            for angle in (float("nan"), float("inf"), 10**400, True, "10", None)
        ),
    ],
)
def test_a_malformed_action_fails_its_type(action):
    with pytest.raises(ValidationError):
        GAME.action_type.validate_python(action)


def test_a_browser_cannot_report_the_outcome():
    action = {"kind": "throw", "aim": {"angle": 10, "power": 1, "tremor": 0}, "killed": True}
    assert GAME.action_type.validate_python(action) == {"kind": "throw", "aim": {"angle": 10, "power": 1}}


def test_wrong_suits_are_refused_with_the_right_ones():
    match = ScriptedMatch()
    with pytest.raises(Illegal, match=" ".join(match.prompt["suits"])):
        match.act("arrange", suits=["D"] * 11)


@pytest.mark.parametrize(
    ("spaces", "cause"),
    [
        ([3], "exactly two"),
        ([3, 3], "two different"),
        ([3, 4, 5], "exactly two"),
        ([0, 3], "1 to 12"),
        ([3, 10**5000], "1 to 12"),
        ([3, 2], "space 2 is already face up"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_reveal_is_refused_with_its_cause(spaces, cause):
    with pytest.raises(Illegal, match=cause):
        ScriptedMatch().lay(RICH).walk(1).act("reveal", spaces=spaces)


@pytest.mark.parametrize(
    ("angle", "power", "cause"),
    [(60.1, 0.5, "angle must be from -10 to 60"), (20, -0.1, "power must be from 0 to 1")],
)
def test_an_aim_out_of_range_is_refused_not_clamped(angle, power, cause):
    match = ScriptedMatch().lay(RICH)
    match.reveal()
    match.act("move", steps=4)
    with pytest.raises(Illegal, match=cause):
        match.act("throw", aim={"angle": angle, "power": power})


def test_an_action_out_of_turn_is_told_whose_turn_it_is():
    state = ScriptedMatch().lay(RICH).state
    with pytest.raises(Illegal, match="the Crypt to turn up"):
        GAME.apply(state, state.jack, {"kind": "reveal", "spaces": [1, 2]}, Chance(b"", 2))
