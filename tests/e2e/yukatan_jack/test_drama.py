"""With motion on, nothing gives a result away before its animation."""

import pytest
from playwright.sync_api import expect

from tests.e2e.yukatan_jack.driver import next_run
from tests.e2e.yukatan_jack.staging import MOVING, film, totals


def test_the_score_changes_only_once_jack_has_arrived_and_his_diamonds_have_flown(stage):
    match = stage(last="D")
    match.lay(D=[1, 3, 5], H=[8])
    for steps in (1, 2, 2, 3):
        match.move(steps)
    match.reveal()
    page = match.open(match.jack, **MOVING)
    reel = film(
        page,
        f"""[performance.now(), attribute('[data-pawn]', 'data-pawn'),
             attribute('[data-carrying]', 'data-carrying'), text('[data-total="{match.jack}"]')]""",
    )
    match.move(4)

    first_seen = {}
    for time, *shot in reel():
        first_seen.setdefault(tuple(shot), time)
    walk = [(str(space), "3", "0") for space in range(9, 13)]
    story = [shot for shot in first_seen if shot != ("8", "3", "0")]
    assert story[:4] == walk
    assert story.index(("12", "0", "0")) < story.index(("12", "0", "4"))
    assert first_seen["12", "0", "4"] - first_seen["12", "0", "0"] > 500
    assert totals(page)[match.jack] == 4
    expect(next_run(page)).to_be_visible()


@pytest.mark.parametrize("boulder", [False, True], ids=["card", "die"])
def test_a_spike_trap_holds_its_verdict_for_a_beat(stage, boulder):
    match = stage(boulder=boulder)
    match.lay(S=[1])
    match.reveal()
    page = match.open(None, **MOVING)
    reel = film(
        page, "[attribute('[data-trap]', 'data-trap'), text('.call h2'), text('.tally'), text('.trap')]"
    )
    trap = match.move(1)[1]

    hidden = [shot for shot in reel() if shot[0] == "hidden"]
    assert {title for _, title, _, _ in hidden} == {"Spikes!"}
    assert all("Run 1: under way" in tally for _, _, tally, _ in hidden)
    _, verdict, _, face = [shot for shot in reel() if shot[0] == "shown"][-1]
    assert verdict.endswith("Jack dies" if trap["killed"] else "Jack lives")
    assert face == (str(trap["value"]) if boulder else trap["card"][0].replace("T", "10"))
