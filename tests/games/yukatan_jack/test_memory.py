"""What `medium` learns of its opponent."""

from itertools import combinations
from random import Random
from statistics import fmean, pstdev

import pytest

from bench import jack_memory
from facedown.engine.bots import Seen
from facedown.games.yukatan_jack import GAME, odds
from facedown.games.yukatan_jack.bots import medium, tells
from facedown.games.yukatan_jack.bots.memory import Laid, Memory, recall
from facedown.games.yukatan_jack.bots.planner import Counted, move_values, no_bias
from facedown.games.yukatan_jack.bots.player import Sight
from facedown.games.yukatan_jack.odds import DIAMONDS
from facedown.games.yukatan_jack.path import ALL_CARDS, hand_after, kinds, shuffled
from facedown.games.yukatan_jack.wire import Options
from tests.games.yukatan_jack.scripted import RICH, SAFE_MOVES, ScriptedMatch

MEDIUM = GAME.bots["medium"]
TRAPPED = "SDCDSDDCSHCH"  # a trap wherever RICH has a diamond


def events(match):
    return [event for step in match.steps for event in step["events"]]


def seen(match, seat, earlier=()):
    return Seen(seat, match.options, GAME.view(match.state, seat), events(match), earlier)


def twice_the_same():
    """The seat that is Jack now has twice met RICH, and its opponent has twice taken one route."""
    return ScriptedMatch().score(4, 4, 4, 4)


def test_it_recalls_only_its_opponent_and_no_run_that_was_cut_short():
    first = ScriptedMatch().lay(RICH).walk(2, dies_on=2).lay(TRAPPED).walk(4, 3, 1, dies_on=8).lay(RICH)
    seat = first.walk(1).state.jack
    second = ScriptedMatch().lay(TRAPPED)
    second.act("reveal", spaces=[5, 9])
    assert recall(seen(second, seat, [events(first)]))[:3] == ([(kinds(RICH), (1, 2))], [(4, 7, 8)], (5, 9))


def test_it_forgets_all_but_six_runs_in_each_role():
    match = twice_the_same()
    memory = recall(seen(match, 0, [events(match)] * 3))
    assert (len(memory.paths), len(memory.routes)) == (6, 6)


def test_it_says_what_it_noticed_in_codes_that_the_game_describes():
    match = twice_the_same()
    found = MEDIUM.observations(seen(match, match.state.jack))
    assert found == [
        {"code": "same_path", "path": kinds(RICH), "times": 2, "runs": 2},
        {"code": "usual_route", "spaces": [1, 3, 5, 8], "times": 2, "runs": 2},
    ]
    assert [GAME.observation_type.validate_python(each) for each in found] == found
    assert MEDIUM.observations(seen(ScriptedMatch().score(4, 4), 0)) == []


def test_it_can_be_double_bluffed():
    match = twice_the_same().lay(TRAPPED)
    match.act("reveal", spaces=[11, 12])
    known = seen(match, match.state.jack)
    steps = {MEDIUM.choose(known, match.prompt, Random(seed), 0)["steps"] for seed in range(8)}
    assert steps == {SAFE_MOVES[0]}


def test_it_trusts_an_old_path_less_with_each_card_that_belies_it():
    memory = Memory([Laid(kinds(RICH), (11, 12))] * 2, [], ())
    trust = [tells.bias(memory, shown)[1]["D"] for shown in ("???????TT???", "?????????TT?", "?D?D?D?T????")]
    assert trust[1] > trust[0] > trust[2]
    assert trust[1] > 10 > 1.2 > trust[2]


def test_as_the_crypt_it_lays_traps_on_the_usual_route():
    match = twice_the_same().score(4)
    known = seen(match, match.state.crypt)
    for seed in range(8):
        suits = MEDIUM.choose(known, match.prompt, Random(seed), 0)["suits"]
        assert sorted(suits) == sorted(match.prompt["suits"])
        assert kinds(suits[space - 1] for space in (1, 3, 5, 8)) == "TTTT"


@pytest.mark.parametrize(
    ("routes", "spaces"),
    [
        ([(1, 3, 5)], None),
        ([(1, 3), (1, 4)], None),
        ([(1, 3, 5), (1, 3, 6)], [1, 3]),
        ([(1, 3), (1, 4), (1, 5)], [1]),
        ([(1, 3, 5), (1,), (1, 3, 5, 8)], [1, 3, 5]),
        ([(1, 3), (1, 3), (2, 4)], None),
        ([(1, 3), (1, 3), (2, 4), (1, 3)], [1, 3]),
    ],
)
def test_a_usual_route_needs_enough_runs(routes, spaces):
    found = tells.usual_route(routes)
    assert (found and found["spaces"]) == spaces


def test_it_notices_usual_spaces_in_paths_that_are_otherwise_unlike():
    layouts = ["DDTTTDHDHTTT", "DDTTTTDHTHTD", "DDTTTHTTDTDH", "DDTTTDTTHDHT"]
    memory = Memory([Laid(layout, (11, 12)) for layout in layouts], [], ())
    assert tells.observations(memory) == [
        {"code": "usual_spaces", "card": "trap", "spaces": [3, 4, 5], "runs": 4},
        {"code": "usual_spaces", "card": "diamond", "spaces": [1, 2], "runs": 4},
    ]
    bias = tells.bias(memory, "?" * 12)
    assert bias[1]["D"] > 10 * bias[1]["T"]
    assert bias[3]["T"] > 10 * bias[3]["D"]


def test_it_notices_bait_and_expects_traps_beyond_the_next_diamond_that_it_is_shown():
    memory = Memory([Laid("DTTTTHDTDHTD", (1, 12)), Laid("HDHDTTTTDTTD", (4, 12))], [], (2, 12))
    assert tells.observations(memory) == [
        {"code": "bluffs", "shown": "diamond", "times": 8, "cards": 8, "runs": 2}
    ]
    bias = tells.bias(memory, "?D?????????H")
    assert [space for space in bias if bias[space]["T"] > 2] == [3, 4, 5, 6]


def test_the_figures_for_chance_are_those_of_shuffled_paths():
    random = Random(0)
    layouts = [shuffled(random.choice(ALL_CARDS), random) for _ in range(300)]
    apart = [tells.differences(*pair) for pair in combinations(layouts, 2)]
    assert (fmean(apart), pstdev(apart)) == pytest.approx(
        (tells._MEAN_DIFFERENCES, tells._SD_DIFFERENCES), abs=0.03
    )


def test_it_rarely_sees_a_habit_in_a_random_crypt():
    assert jack_memory.false_alarms(2, 2000) < 0.02
    assert jack_memory.false_alarms(6, 500) < 0.06


def random_sight(random, landed):
    layout, up = shuffled("T", random), {*landed, *random.sample(range(1, 13), 2)}
    shown = "".join(kind if space in up else "?" for space, kind in enumerate(layout, 1))
    carrying = sum(layout[space - 1] == "D" for space in landed)
    return Sight("once", landed, hand_after(landed), carrying, shown, shown)


def test_with_nothing_to_remember_it_values_moves_as_the_review_does():
    random = Random(0)
    for landed in [(), (2,), (1, 5), (4, 6, 7)]:
        sight = random_sight(random, landed)
        for steps, value in move_values(sight, Counted.at(sight, no_bias()), DIAMONDS).items():
            review = odds.of_move(sight.shown.replace("T", "S"), sight.hand, sight.carrying, steps)
            assert value == pytest.approx(odds.worth(review))


def test_a_hunch_from_one_path_costs_nothing():
    """It decides only between moves that are as good against a shuffled path."""
    random = Random(0)
    for _ in range(30):
        old, sight = shuffled("T", random), random_sight(random, ())
        steps = medium.move(Memory([Laid(old, (11, 12))], [], ()), sight, random)
        values = move_values(sight, Counted.at(sight, no_bias()), DIAMONDS)
        assert values[steps] == pytest.approx(max(values.values()), abs=1e-3)


def test_it_scores_well_in_its_third_run_against_one_path():
    crypt = jack_memory.CRYPTS["one path, random reveals"]
    assert fmean(jack_memory.as_jack(Options(), crypt, 3, MEDIUM, number)[2] for number in range(150)) >= 1.7
