from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import playable
from tests.e2e.support.gestures import drag, middle
from tests.e2e.support.steps import confirm_each_move
from tests.support.browser import PHONE, button


def test_a_movement_card_waits_for_confirm_and_escape_takes_it_back(start_match):
    match = start_match()
    match.lay()
    match.reveal()
    page = match.open(match.jack, PHONE)
    confirm_each_move(page)
    page.locator("[data-steps='3']").dblclick()
    expect(page.get_by_text("Move 3, to space 3?")).to_be_visible()
    page.keyboard.press("Escape")
    expect(playable(page).first).to_be_focused()

    page.keyboard.press("1")
    page.keyboard.press("Enter")
    assert match.catch_up()[0]["steps"] == 1


def test_the_sling_waits_for_confirm_and_buttons_that_confirm_already_do_not(start_match):
    match = start_match()
    match.lay(C=[1])
    page = match.open(match.crypt, PHONE)
    confirm_each_move(page)
    for number in (2, 3):
        page.locator(f"[data-space='{number}']").tap()
    button(page, "Turn them up").tap()
    match.catch_up()
    match.move(1)

    button(page, "Throw for me").tap()
    button(page, "Cancel").tap()
    x, y = middle(page.locator("[data-range]"))
    drag(page, (x, y), (x - 173, y + 100), "finger")
    expect(page.get_by_text("Throw at 30°, with 100% power?")).to_be_visible()
    button(page, "Confirm").tap()
    assert match.catch_up()[0]["aim"] == {"angle": 30, "power": 1}
