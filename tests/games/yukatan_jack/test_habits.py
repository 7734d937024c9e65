from itertools import pairwise
from random import Random

from facedown.engine.habits import Played
from facedown.games.yukatan_jack import GAME
from facedown.games.yukatan_jack.cards import CRYPT_SUITS
from facedown.games.yukatan_jack.habits import read
from tests.games.yukatan_jack.scripted import RICH, SAFE_MOVES, ScriptedMatch


def events_of(match):
    return [event for step in match.steps for event in step["events"]]


def habits_in(*matches):
    return read([Played(0, events_of(match)) for match in matches])


def test_a_repeated_path_and_route_are_claimed_after_one_match():
    habits = habits_in(ScriptedMatch().score(*[4] * 6))
    crypt, jack = habits["crypt"], habits["jack"]
    assert (crypt["runs"], jack["runs"]) == (3, 3)
    assert [rate["times"] for rate in crypt["diamonds"]] == [3 * (suit == "D") for suit in RICH[:11]]
    assert [rate["times"] for rate in crypt["traps"]] == [3 * (suit in "SC") for suit in RICH[:11]]
    assert all(rate["times"] == 3 for rate in crypt["traps"] + crypt["diamonds"] if rate["lean"])
    assert (crypt["repeats"]["times"], crypt["repeats"]["lean"]) == (2, "more")
    assert jack["route"] == [1, 3, 5, 8]
    assert jack["landings"] == [3, 0, 3, 0, 3, 0, 0, 3, 0, 0, 0]
    # A diamond is up on 1, and he takes it. Later the cards that he lands on are always up.
    assert (jack["gambles_empty"]["times"], jack["gambles_empty"]["of"]) == (0, 3)


def test_bait_throws_and_gambles_are_counted():
    match = ScriptedMatch()
    for _ in range(6):
        match.lay("DDCCCSSSHHDD").walk(3, dies_on=3)
    habits = habits_in(match, match, match)
    crypt, jack = habits["crypt"], habits["jack"]
    assert crypt["bait"] == {"times": 36, "of": 36, "chance": 0.6, "lean": "more"}
    assert crypt["scares"]["of"] == 0
    assert crypt["kills"] == {"times": 9, "of": 9, "chance": 0.47, "lean": "more"}
    assert [rate["lean"] for rate in crypt["diamonds"][:3]] == ["more", "more", None]
    assert jack["gambles_empty"] == {"times": 9, "of": 9, "chance": 0.5, "lean": "more"}


def test_a_run_that_was_cut_short_counts_for_nothing():
    match = ScriptedMatch().score(4, 4)
    before = habits_in(match)
    assert habits_in(match.lay(RICH).walk(*SAFE_MOVES[:4])) == before


def test_a_crypt_who_shuffles_is_seldom_said_to_have_a_habit():
    random = Random(0)

    def is_accused(runs):
        events = []
        for _ in range(runs):
            path = "".join(random.sample(CRYPT_SUITS, 12))
            shown = [{"space": space, "suit": path[space - 1]} for space in random.sample(range(1, 13), 2)]
            events += [{"kind": "revealed", "cards": shown}]
            events += [{"kind": "finished", "jack": 1, "path": path, "landed": []}]
        crypt = read([Played(0, events)])["crypt"]
        rates = [*crypt["traps"], *crypt["diamonds"], crypt["repeats"], crypt["bait"], crypt["scares"]]
        return any(rate["lean"] for rate in rates)

    assert sum(is_accused(runs) for runs in (3, 9, 24, 45) * 50) <= 10


def crypts_runs(paths, routes):
    """The habits of a player who laid those paths, and took those routes as Jack."""
    events = []
    for path, route in zip(paths, routes, strict=True):
        events.append({"kind": "finished", "jack": 1, "path": path, "landed": [1]})
        for start, space in pairwise((0, *route)):
            events.append({"kind": "moved", "start": start, "space": space, "steps": space - start})
        events.append({"kind": "finished", "jack": 0, "path": path, "landed": list(route)})
    return GAME.habits.read([Played(0, events)])


def test_a_blatant_habit_is_named_within_two_matches_though_jack_dies_on_his_route():
    random = Random(0)
    paths = ["SSC" + "".join(random.sample("SCCDDDDHH", 9)) for _ in range(6)]
    found = crypts_runs(paths, [(1, 3, 5, 8, 12)[:length] for length in (5, 1, 2, 5, 3, 2)])
    assert [space for space, rate in enumerate(found["crypt"]["traps"], 1) if rate["lean"]] == [1, 2, 3]
    assert (found["jack"]["route"], found["jack"]["route_kept"]["times"]) == ([1, 3, 5, 8], 6)
