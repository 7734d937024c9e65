import pytest

from facedown.engine.review import share_of
from facedown.games.yukatan_jack import GAME, odds
from tests.contract.reviews import check_review, review_match
from tests.games.yukatan_jack.scripted import RICH, SAFE_MOVES, ScriptedMatch
from tests.games.yukatan_jack.test_stakes import SAFELY_TWO, last_run


def verdicts(match):
    return review_match(GAME, match.options, match.steps)["verdicts"]


def notes(match, part):
    return [each["note"][part] for each in verdicts(match) if each["note"] and each["note"][part]]


@pytest.mark.parametrize(
    ("path", "moves", "carrying", "worth"),
    [
        (RICH, SAFE_MOVES, 0, 4),
        ("DHDCDSHDCSCS", (4,), 4, 2),
        # Space 12 is a club, a diamond or a heart: (2 / 2 + 3 + 2) / 3.
        ("DSDCDSH?CS??", (4,), 2, 2),
    ],
)
def test_a_run_is_worth_what_can_be_counted_on_paper(path, moves, carrying, worth):
    chances = odds.of_run(path, moves, carrying)
    assert (odds.worth(chances), sum(chances)) == pytest.approx((worth, 1))


def test_the_best_route_weighs_diamonds_against_traps():
    assert odds.best_route(RICH)["landed"] == [1, 3, 5, 8, 12]
    route = odds.best_route("DHDCDSHDCSCS")
    assert (route["diamonds"], route["survival"], route["worth"]) == (4, 0.5, 2)


def test_a_move_is_judged_on_what_jack_knew():
    one, two = (ScriptedMatch().lay(path).walk(1) for path in (RICH, "DSCCCSSHHDDD"))
    assert notes(one, "move") == notes(two, "move")
    assert [choice["space"] for choice in notes(one, "move")[0]["choices"]] == [1, 2, 3, 4]


def test_stepping_on_a_shown_trap_beside_a_shown_diamond_is_a_loss():
    wise, rash = (verdicts(ScriptedMatch().lay(RICH).walk(steps))[-1] for steps in (1, 2))
    assert wise["note"]["move"]["best"] == rash["note"]["move"]["best"] == 1
    assert wise["loss"] == 0
    assert rash["loss"] > 0.02


def test_luck_is_what_the_traps_gave_or_took():
    def run(path, dies_on=None):
        return notes(ScriptedMatch().lay(path).walk(*SAFE_MOVES, dies_on=dies_on), "run")[0]

    assert run(RICH)["luck"] == 0
    spared, killed = run("DHDCDSHDCSCS"), run("DHDCDSHDCSCS", dies_on=12)
    assert (spared["luck"], killed["luck"]) == (2, -2)
    assert spared["guess"] == pytest.approx(killed["guess"])


def test_the_standing_starts_even_follows_the_lead_and_ends_at_the_result():
    match = ScriptedMatch()
    first = match.state.jack
    shares = [verdicts(match)[-1]["standing"]]
    shares += [verdicts(match.score(points))[-1]["standing"] for points in (4, 4, 0, 4, 0, 0)]
    start, ahead, level, _, behind, _, end = (1 - share if first else share for share in shares)
    assert (start, level, end) == pytest.approx((0.5, 0.5, 0), abs=0.06)  # the last card's deal counts
    assert behind < 0.1 < 0.9 < ahead


def test_the_reason_names_the_trap_or_the_diamond_in_sight():
    def why(steps):
        return notes(ScriptedMatch().lay(RICH).walk(steps), "move")[0]["why"]

    assert [why(1), why(2), why(3)] == [
        None,
        {"kind": "avoids_trap", "space": 2},
        {"kind": "takes_diamond", "space": 1},
    ]


def test_every_reason_comes_up_and_only_the_score_justifies_fewer_diamonds():
    whys = [
        (move, move["why"])
        for number in range(12)
        for move in notes(ScriptedMatch(b"%d" % number).play_out(number), "move")
        if move["why"]
    ]
    for move, why in whys:
        worth = {choice["steps"]: choice["worth"] for choice in move["choices"]}
        assert (why["kind"] == "suits_score") == (worth[move["best"]] <= worth[move["played"]])
    assert {why["kind"] for _, why in whys} >= {
        "avoids_trap",
        "takes_diamond",
        "keeps_diamond",
        "more_diamonds",
    }
    behind = last_run(-3, SAFELY_TWO)
    safe = GAME.weigh(behind.options, GAME.view(behind, 1), 1, {"kind": "move", "steps": 1})
    assert safe.note["move"]["why"] == {"kind": "suits_score", "lead": -3}


def test_a_mistake_that_came_off_is_a_loss_and_luck():
    lucky, unlucky = (verdicts(ScriptedMatch().lay(RICH).walk(2, dies_on=space))[-1] for space in (None, 2))
    assert lucky["loss"] == unlucky["loss"] > 0
    assert lucky["parts"]["hidden"] == unlucky["parts"]["hidden"]
    assert lucky["parts"]["chance"] * unlucky["parts"]["chance"] < 0


def test_no_lead_is_certain_before_the_end():
    match = ScriptedMatch()
    first = match.state.jack
    assert share_of(first, verdicts(match.score(4, 0, 4, 0, 4))[-1]["standing"]) == pytest.approx(0.99)


@pytest.mark.parametrize("tiebreak", [False, True])
@pytest.mark.parametrize("reveals", ["each_move", "once"])
@pytest.mark.parametrize("boulder", [False, True])
def test_the_verdicts_and_the_best_cards_agree(boulder, reveals, tiebreak):
    for number in range(3):
        match = ScriptedMatch(b"%d" % number, boulder=boulder, reveals=reveals, tiebreak=tiebreak).play_out(
            number
        )
        review = review_match(GAME, match.options, match.steps)
        check_review(GAME, match.steps, review)
        found, runs = review["verdicts"], match.view["runs"]
        parts = [verdict["note"] for verdict in found if verdict["note"]]
        assert sum(note["move"] is not None for note in parts) == sum(len(run["landed"]) for run in runs)
        assert [note["run"]["score"] for note in parts if note["run"]] == [run["score"] for run in runs]
        for verdict in found:
            if move := verdict["note"] and verdict["note"]["move"]:
                assert (move["played"] not in move["good"]) == (move["why"] is not None)
                assert verdict["loss"] == 0 or move["why"]
                assert move["best"] in move["good"]


def test_four_diamonds_on_one_route_is_the_crypts_mistake_with_the_route_named():
    match = ScriptedMatch().lay(RICH)
    match.act("reveal", spaces=[1, 3])
    _, path, reveal = verdicts(match)
    assert path["loss"] > 0.05
    assert path["note"]["crypt"]["route"]["landed"] == [1, 3, 5, 8, 12]
    assert (reveal["note"]["crypt"]["why"], reveal["note"]["crypt"]["spaces"]) == ("shows_diamond", [1, 3])
    assert reveal["luck"] == pytest.approx(0, abs=2e-4)


def test_a_sound_path_is_no_mistake_even_if_jack_gets_through_it():
    match = ScriptedMatch().lay("DDHHSSCCSDDC")
    match.act("reveal", spaces=[11, 12])
    assert [verdict["loss"] for verdict in verdicts(match.walk(2, 4, 2, 3, 1))[:3]] == [0, 0, 0]


@pytest.mark.parametrize(
    ("aim", "is_loss"),
    [(None, False), ({"angle": 17, "power": 1}, False), ({"angle": 55, "power": 0.3}, True)],
)
def test_a_hopeless_aim_is_a_mistake_and_a_fair_one_is_not_whatever_comes_of_it(aim, is_loss):
    match = ScriptedMatch().lay(RICH).walk(1)
    match.reveal()
    match.act("move", steps=3)
    match.act("throw", killed=False, aim=aim)
    verdict = verdicts(match)[-1]
    assert (verdict["loss"] > 0) == is_loss
    assert (abs(verdict["parts"]["chance"]) < 0.005) == is_loss


def test_a_poor_card_when_all_is_lost_is_said_not_to_have_mattered():
    match = ScriptedMatch().score(4, 0, 4, 0, 4).lay(RICH).walk(2)
    move = notes(match, "move")[-1]
    assert (move["why"], move["mattered"]) == (None, False)


def test_a_head_start_is_no_luck():
    [deal] = verdicts(ScriptedMatch(head_start=[3, 0]))
    assert deal["standing"] > 0.85
    assert abs(deal["parts"]["chance"]) < 0.04
