import gc
import math
from itertools import product
from random import Random

import pymunk
import pytest

from facedown.engine.chance import Chance
from facedown.engine.types import Illegal
from facedown.games.yukatan_jack import GAME, throw
from facedown.games.yukatan_jack.throw.missiles import PAWN_HEIGHT
from facedown.games.yukatan_jack.throw.physics import simulate
from facedown.games.yukatan_jack.wire import Options

# As bench/throw.py finds them.
BEST = {"card": {"angle": 17, "power": 1}, "boulder": {"angle": 50, "power": 1}}


@pytest.fixture(params=[False, True], ids=["card", "boulder"])
def options(request):
    return Options(boulder=request.param)


def throws(options, aims):
    return [throw.attempt(options, aim, Chance(b"throw", number)) for number, aim in enumerate(aims)]


def rate(options, aims):
    return sum(thrown["killed"] for thrown in throws(options, aims)) / len(aims)


def blind(options, count):
    prompt, random = throw.prompt(options), Random(0)
    return [{name: random.uniform(*prompt[name]) for name in ("angle", "power")} for _ in range(count)]


@pytest.mark.slow
def test_the_best_aim_kills_in_60_to_65_percent(options):
    assert 0.60 <= rate(options, [BEST[throw.missile(options).name]] * 2000) <= 0.65


@pytest.mark.slow
def test_throw_for_me_kills_in_45_to_50_percent(options):
    assert 0.45 <= rate(options, [None] * 2000) <= 0.50


@pytest.mark.slow
def test_the_aim_first_offered_kills_in_40_to_50_percent_and_more_at_full_power(options):
    start = throw.prompt(options)["start"]
    assert 0.40 <= rate(options, [start] * 600) <= 0.50
    assert rate(options, [{**start, "power": 1}] * 300) > 0.55


def test_the_blows_that_topple_him_are_to_the_head(options):
    kills = [thrown for thrown in throws(options, [None] * 200) if thrown["killed"]]
    reach = throw.missile(options).height / 2
    high = [kill["frames"][kill["hit"]][1] + reach > 0.75 * PAWN_HEIGHT for kill in kills]
    assert sum(high) > 0.9 * len(kills)


def test_a_blind_throw_kills_in_under_20_percent(options):
    assert rate(options, blind(options, 400)) < 0.20


def test_no_aim_is_a_sure_kill(options):
    low, high = map(int, throw.prompt(options)["angle"])
    for angle, power in product(range(low, high + 1, 2), (0, 0.2, 0.4, 0.6, 0.7, 0.8, 0.9, 1)):
        aim = {"angle": angle, "power": power}
        assert not all(throw.attempt(options, aim, Chance(b"", number))["killed"] for number in range(30))


def test_a_near_miss_of_the_best_aim_still_often_kills(options):
    best = BEST[throw.missile(options).name]
    for off in (-3, 3):
        assert rate(options, [{"angle": best["angle"] + off, "power": 0.96}] * 150) > 0.3


def test_the_frames_show_the_outcome(options):
    for thrown in throws(options, [None] * 100 + blind(options, 200)):
        frames, scene, hit = thrown["frames"], thrown["scene"], thrown["hit"]
        standing = [scene["pawn"]["x"], 0, 0]
        assert frames[0] == [scene["hand"]["x"], scene["hand"]["y"], 0, *standing]
        assert all(frame[3:] == standing for frame in frames[:hit])
        assert min(frame[1] for frame in frames) > 10, "The missile sank into the table"
        assert len(frames) <= 4 * scene["fps"]
        assert abs(frames[-1][5]) > 80 if thrown["killed"] else abs(frames[-1][5]) < 10


def test_the_tremor_stays_within_what_the_prompt_says(options):
    most, all_thrown = throw.prompt(options)["arc"]["tremor"], throws(options, [None] * 100)
    for name in ("angle", "power"):
        shakes = [thrown["tremor"][name] / most[name] for thrown in all_thrown]
        assert -1 <= min(shakes) < -0.5 < 0.5 < max(shakes) <= 1


def test_the_prompts_arc_is_the_start_of_a_steady_throw(options):
    prompt, kind = throw.prompt(options), throw.missile(options)
    arc, scene = prompt["arc"], prompt["scene"]
    for angle, power in product((20, 50), (0.3, 1)):
        frames = simulate(kind, angle, power).frames
        speed = arc["speed"][0] + power * (arc["speed"][1] - arc["speed"][0])
        for number in range(int(arc["seconds"] * scene["fps"]) + 1):
            time = number / scene["fps"]
            x = scene["hand"]["x"] + speed * time * math.cos(math.radians(angle))
            y = scene["hand"]["y"] + speed * time * math.sin(math.radians(angle))
            assert math.dist((x, y - arc["gravity"] * time**2 / 2), frames[number][:2]) < 15
            assert x < scene["pawn"]["x"] - scene["pawn_size"]["width"]


def test_a_hit_is_marked_only_when_the_missile_is_at_the_pawn(options):
    hits = [thrown for thrown in throws(options, blind(options, 200)) if thrown["hit"] is not None]
    assert len(hits) > 50
    for thrown in hits:
        x, y, _, pawn_x, *_ = thrown["frames"][thrown["hit"]]
        assert abs(x - pawn_x) < 130
        assert y < 300


def test_a_throw_frees_its_memory_without_the_garbage_collector(options):
    gc.collect()
    gc.disable()
    try:
        throws(options, [None] * 5)
        assert not [thing for thing in gc.get_objects() if type(thing) is pymunk.Space]
    finally:
        gc.enable()


def test_practice_is_the_same_throw_and_nothing_else(options):
    assert GAME.drill.prompt(options)["missile"] == ("boulder" if options.boulder else "card")
    events = GAME.drill.attempt(options, {"kind": "throw", "aim": None}, Chance(b"throw", 0))
    assert events == throws(options, [None])
    with pytest.raises(Illegal, match="Only the throw"):
        GAME.drill.attempt(options, {"kind": "move", "steps": 1}, Chance(b"", 0))
