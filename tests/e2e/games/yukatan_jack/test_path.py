import re

import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import line, next_run, playable, space
from tests.e2e.games.yukatan_jack.positions import labels, suits_shown
from tests.e2e.support.gestures import double_tap, drag, middle
from tests.support.browser import DESKTOP, PHONE, button
from tests.support.server import eventually


@pytest.mark.parametrize(("device", "how"), [(DESKTOP, "mouse"), (PHONE, "finger")], ids=["mouse", "finger"])
def test_dragging_one_card_onto_another_swaps_them_in_the_path_that_is_sealed(start_match, device, how):
    match = start_match()
    page = match.open(match.crypt, device)
    path = suits_shown(page)
    other = next(index for index in range(5, 11) if path[index] != path[0])
    drag(page, middle(space(page, 1)), middle(space(page, other + 1)), how)
    path[0], path[other] = path[other], path[0]
    eventually(lambda: suits_shown(page) == path)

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
    eventually(lambda: suits_shown(page) == path)
    expect(space(page, 1)).to_have_attribute("aria-pressed", "false")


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
    expect(page.get_by_text("The next run is waiting for you")).to_be_visible()

    next_run(page).click()
    expect(playable(page)).to_have_count(5)
    assert suits_shown(page).count(None) == 10


def test_the_crypt_sees_what_its_draft_would_pay_and_both_hear_the_trick(start_match):
    match = start_match(last="H")
    crypt, jack = match.open(match.crypt), match.open(match.jack)
    expect(line(crypt)).to_contain_text("The best route, starred, pays Jack")
    expect(crypt.get_by_role("button", name="On the best route")).to_have_count(5)
    match.lay(D=[2], S=[3, 4, 5], C=[6])
    match.act({"kind": "reveal", "spaces": [2, 12]})
    match.move(2)
    match.finish_run()
    for page in (crypt, jack):
        expect(line(page)).to_contain_text(
            "The diamond on 2 was bait for traps on 3, 4, 5 and 6. Jack fell for it"
        )
        expect(page.locator("[data-card] .outlined")).to_have_count(4)


def test_a_slow_double_tap_on_next_run_seals_nothing(start_match):
    match = start_match()
    page = match.open(match.jack, PHONE)
    match.finish_run()
    double_tap(page, middle(next_run(page)), gap=0.9)
    button(page, "Shuffle").tap()
    expect(button(page, "Seal the path")).to_be_visible()
    assert match.view["phase"] == "arrange"


def test_one_tap_sends_a_reveal_that_no_longer_matters(start_match):
    match = start_match()
    match.lay(D=[3, 5, 7])
    for pair, steps in [([11, 12], 3), ([9, 10], 2), ([6, 8], 2)]:
        match.act({"kind": "reveal", "spaces": pair})
        match.move(steps)
    button(match.open(match.crypt), "Turn them up").click()
    assert [card["space"] for card in match.catch_up()[0]["cards"]] == [2, 4]
