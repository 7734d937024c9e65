import re

import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import line, next_run, playable, space
from tests.e2e.games.yukatan_jack.positions import labels, suits_shown
from tests.e2e.support.gestures import drag, middle
from tests.support.browser import DESKTOP, PHONE, button, version


@pytest.mark.parametrize(("device", "how"), [(DESKTOP, "mouse"), (PHONE, "finger")], ids=["mouse", "finger"])
def test_dragging_one_card_onto_another_swaps_them_in_the_path_that_is_sealed(start_match, device, how):
    match = start_match()
    page = match.open(match.crypt, device)
    path = suits_shown(page)
    other = next(index for index in range(5, 11) if path[index] != path[0])
    drag(page, middle(space(page, 1)), middle(space(page, other + 1)), how)
    path[0], path[other] = path[other], path[0]
    assert suits_shown(page) == path

    drag(page, middle(space(page, 1)), middle(space(page, 12)), how)
    expect(line(page)).to_contain_text("can’t be moved")
    button(page, "Seal the path").click()
    match.catch_up()
    assert match.path == path


def test_a_tap_swaps_cards_though_the_finger_rolls(start_match):
    match = start_match()
    page = match.open(match.crypt, PHONE)
    path = suits_shown(page)
    other = next(index for index in range(5, 11) if path[index] != path[0])
    for number, travel in ((1, 9), (other + 1, 15)):
        x, y = middle(space(page, number))
        drag(page, (x, y), (x + travel, y), "finger")
    path[0], path[other] = path[other], path[0]
    expect(space(page, 1)).to_have_attribute("aria-pressed", "false")
    assert suits_shown(page) == path


def test_a_tap_on_the_path_tells_jack_about_the_card_and_does_not_move_him(start_match):
    match = start_match()
    match.lay(D=[1])
    match.reveal()
    page = match.open(match.jack, PHONE)
    space(page, 1).tap()
    expect(line(page)).to_contain_text("one point, if Jack gets out alive. Play your 1 to land here.")
    page.locator("[data-steps='3']").tap()
    assert match.catch_up()[0]["steps"] == 3


def test_as_last_time_lays_the_previous_path_once_there_is_one(start_match):
    match = start_match()
    page = match.open(match.crypt)
    button(page, "As last time").click(force=True)
    expect(line(page)).to_contain_text("You have not laid a path")
    match.finish_run()
    match.finish_run()
    next_run(page).click()
    button(page, "As last time").click()
    assert suits_shown(page)[:11] == match.duel.mover.prompt["previous"]


def test_each_viewer_is_shown_what_they_may_know_and_where_jack_can_land(start_match):
    match = start_match()
    match.lay(D=[1], H=[2], S=[3])
    match.move(1)
    match.reveal()
    jack, crypt, watcher = match.open(match.jack), match.open(match.crypt), match.open(None)
    assert suits_shown(crypt) == match.path
    assert suits_shown(jack) == suits_shown(watcher) == match.path[:4] + [None] * 8
    assert ["hidden from Jack" in label for label in labels(crypt)] == [False] * 4 + [True] * 8
    assert "Out of Jack’s reach" in labels(crypt)[1]
    assert "Jack’s 4 lands here" in labels(crypt)[4]
    expect(playable(jack)).to_contain_text(["To 3", "To 3", "To 4", "To 5"])
    expect(playable(watcher)).to_have_count(0)
    expect(jack.get_by_text(f"Diamonds: {match.view['unseen']['D']}")).to_be_attached()
    expect(line(watcher)).to_contain_text(f"Waiting for {['Ada', 'Ben'][match.jack]}")


def test_what_cannot_be_done_says_why_and_sends_nothing(start_match):
    match = start_match()
    match.step_on("D")
    jack, crypt = match.open(match.jack), match.open(match.crypt)
    space(crypt, 1).click()
    expect(line(crypt)).to_contain_text("already face up")
    button(crypt, "Choose 2 cards").click(force=True)
    expect(line(crypt)).to_contain_text("Choose two face-down cards")
    jack.locator("[data-steps='3']").click(force=True)
    expect(line(jack)).to_contain_text("once the Crypt has played")
    match.reveal()
    jack.locator("[data-steps='1']").click(force=True)
    expect(line(jack)).to_contain_text("has been played")
    space(jack, 9).click()
    expect(line(jack)).to_contain_text("None of your movement cards lands on 9")
    assert version(jack) == 4

    jack.locator("[data-steps='4']").click()
    assert match.catch_up()[0]["steps"] == 4


def test_the_end_of_a_run_stays_on_show_until_the_player_moves_on(start_match):
    match = start_match()
    page = match.open(match.crypt)
    match.finish_run()
    run = match.view["runs"][0]
    match.act()
    match.reveal()
    assert suits_shown(page) == list(run["path"])
    visited = [n for n, label in enumerate(labels(page), 1) if re.search("Jack (landed|fell|is) here", label)]
    assert visited == run["landed"]
    expect(line(page)).to_contain_text("The next run is waiting for you")

    next_run(page).click()
    expect(playable(page)).to_have_count(5)
    assert suits_shown(page).count(None) == 10


def test_a_tiebreak_adds_runs_to_the_tally(start_match):
    match = start_match(tiebreak=True)
    while len(match.view["runs"]) < 6:
        # Jack's route is 1, 3, 5, 8, 12: he can score only on the last, and a tie is likely but not sure.
        match.lay(S=[1, 3], C=[5, 8])
        runs = len(match.view["runs"])
        while len(match.view["runs"]) == runs:
            prompt = match.duel.mover.prompt
            match.act({"kind": "move", "steps": prompt["steps"][0]} if prompt["kind"] == "move" else None)
        if any(match.view["scores"]):
            match = start_match(tiebreak=True)
    page = match.open(0)
    expect(line(page)).to_contain_text("one more run each")
    next_run(page).click()
    expect(page.get_by_role("heading", name="Run 7 · tiebreak")).to_be_visible()
    expect(page.get_by_text("Run 8: not played")).to_be_attached()
