"""With motion on, nothing gives a result away before its animation."""

import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import next_run
from tests.e2e.games.yukatan_jack.positions import MOVING, record, totals


def test_the_score_changes_only_once_jack_has_arrived_and_his_diamonds_have_flown(start_match):
    match = start_match(last="D")
    match.lay(D=[1, 3, 5], H=[8])
    for steps in (1, 2, 2, 3):
        match.move(steps)
    match.reveal()
    page = match.open(match.jack, **MOVING)
    recording = record(
        page,
        f"""[performance.now(), attribute('[data-pawn]', 'data-pawn'),
             attribute('[data-carrying]', 'data-carrying'), text('[data-total="{match.jack}"]')]""",
    )
    match.move(4)

    first_seen = {}
    for time, *snapshot in recording():
        first_seen.setdefault(tuple(snapshot), time)
    walk = [(str(space), "3", "0") for space in range(9, 13)]
    story = [snapshot for snapshot in first_seen if snapshot != ("8", "3", "0")]
    assert story[:4] == walk
    assert story.index(("12", "0", "0")) < story.index(("12", "0", "4"))
    assert first_seen["12", "0", "4"] - first_seen["12", "0", "0"] > 500
    assert totals(page)[match.jack] == 4
    expect(next_run(page)).to_be_visible()


@pytest.mark.parametrize("boulder", [False, True], ids=["card", "die"])
def test_a_spike_trap_holds_its_verdict_for_a_beat(start_match, boulder):
    match = start_match(boulder=boulder)
    match.lay(S=[1])
    match.reveal()
    page = match.open(None, **MOVING)
    recording = record(
        page,
        "[attribute('[data-trap]', 'data-trap'), text('.status h2'), text('.scoreboard'), text('.trap')]",
    )
    trap = match.move(1)[1]

    hidden = [snapshot for snapshot in recording() if snapshot[0] == "hidden"]
    assert {title for _, title, _, _ in hidden} == {"Spikes!"}
    assert all("Run 1: under way" in tally for _, _, tally, _ in hidden)
    _, verdict, _, face = [snapshot for snapshot in recording() if snapshot[0] == "shown"][-1]
    assert verdict.endswith("Jack dies" if trap["killed"] else "Jack lives")
    assert face == (str(trap["value"]) if boulder else trap["card"][0].replace("T", "10"))
