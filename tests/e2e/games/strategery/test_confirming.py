from playwright.sync_api import expect

from tests.e2e.games.strategery.driver import square
from tests.e2e.games.strategery.positions import GAME, find, next_events, plain_cards, sit_as_mover
from tests.e2e.games.strategery.screen import assert_fits
from tests.e2e.support.gestures import drag, middle
from tests.e2e.support.steps import confirm_each_move, dialog
from tests.support.browser import PHONE, assert_accessible, button
from tests.support.seats import Duel


def test_a_slow_match_asks_before_a_move_until_that_is_turned_off(server, browsers):
    duel = Duel(server, GAME, pace="slow")
    duel.play(2)
    moves = duel.mover.prompt["moves"]
    page = sit_as_mover(browsers, duel, PHONE)
    for name in (moves[0]["from"], moves[0]["to"]):
        square(page, name).tap()
    expect(page.locator("[data-arrow='chosen']")).to_be_visible()
    expect(page.locator("[data-line]")).to_contain_text(moves[0]["to"])
    assert_fits(page)
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(square(page, moves[0]["from"])).to_be_focused()

    drag(page, middle(square(page, moves[-1]["from"])), middle(square(page, moves[-1]["to"])), "finger")
    expect(button(page, "Confirm")).to_be_focused()
    page.keyboard.press("Enter")
    moved = next_events(duel)[0]
    assert (moved["from"], moved["to"]) == (moves[-1]["from"], moves[-1]["to"])

    button(page, "Menu").tap()
    dialog(page).get_by_label("Confirm each move").uncheck()
    page.reload()
    button(page, "Menu").tap()
    expect(dialog(page).get_by_label("Confirm each move")).not_to_be_checked()


def test_a_double_click_on_pass_does_not_confirm_it(server, browsers):
    duel = find(server, plain_cards)
    name = plain_cards(duel.mover.prompt)[0]
    free = duel.mover.prompt["places"][name][-1]
    page = sit_as_mover(browsers, duel)
    confirm_each_move(page)
    button(page, "Pass").dblclick()
    expect(page.locator("[data-line]")).to_contain_text("without placing a card?")

    page.locator(f'[data-card="{name}"]').click()
    square(page, free).click()
    button(page, "Confirm").click()
    assert next_events(duel)[0].items() >= {"kind": "placed", "card": name, "square": free}.items()
