import re

import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import line, next_run, playable, space
from tests.e2e.games.yukatan_jack.positions import labels, suits_shown
from tests.e2e.support.gestures import drag, middle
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
    expect(line(page)).to_contain_text("The next run is waiting for you")

    next_run(page).click()
    expect(playable(page)).to_have_count(5)
    assert suits_shown(page).count(None) == 10
