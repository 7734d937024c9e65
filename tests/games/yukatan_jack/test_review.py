import pytest

from facedown.games.yukatan_jack import GAME, odds
from tests.games.yukatan_jack.scripted import RICH, SAFE_MOVES, ScriptedMatch


def verdicts(match):
    return [GAME.judge(match.options, match.steps, version) for version in range(len(match.steps))]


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
    assert verdicts(one) == verdicts(two)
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
    assert (start, level, end) == (0.5, 0.5, 0)
    assert behind < 0.1 < 0.9 < ahead


@pytest.mark.parametrize("number", range(4))
def test_every_move_and_run_of_a_match_gets_a_note_that_fits_its_type(number):
    match = ScriptedMatch(b"%d" % number, boulder=number % 2 == 1, tiebreak=True).play_out(number)
    for verdict in verdicts(match):
        assert 0 <= verdict["standing"] <= 1
        assert 0 <= verdict["loss"] <= 1
        if verdict["note"]:
            assert GAME.note_type.validate_python(verdict["note"], strict=True) == verdict["note"]
    runs = match.view["runs"]
    assert len(notes(match, "move")) == sum(len(run["landed"]) for run in runs)
    assert [note["score"] for note in notes(match, "run")] == [run["score"] for run in runs]
    assert all(note["play"] <= 0 for note in notes(match, "run"))
