"""Every phase is accessible, and fits every screen, with the largest hand."""

from playwright.sync_api import expect

from tests.e2e.games.strategery.driver import CARDS, lay_row, square
from tests.e2e.games.strategery.positions import GAME, attacks, find, sit_as_mover, threes
from tests.e2e.games.strategery.screen import FINGER, assert_fits
from tests.e2e.support.clipping import resize
from tests.support.browser import PHONE, assert_accessible, button, reach
from tests.support.seats import Duel

# Each screen, with the least size of a control on it.
SCREENS = [
    (320, 568, 24),
    (844, 390, 40),
    (1366, 620, FINGER),
    (1920, 1080, FINGER),
    (1280, 800, FINGER),
    (390, 844, FINGER),
]
AUDITED = (1280, 390)


def check(page):
    for width, height, least in SCREENS:
        resize(page, width, height)
        assert_fits(page, least)
        if width in AUDITED:
            assert_accessible(page)


def test_laying_a_row_and_waiting_for_the_other(server, browsers):
    duel = Duel(server, GAME, options={"hand_size": 26})
    page = browsers.sit(duel.guests[0], duel.code, PHONE)
    page.locator(CARDS).last.tap()
    check(page)
    page.locator(CARDS).last.tap()
    lay_row(page, "touch")
    reach(page, 1)
    check(page)


def test_weighing_an_attack(server, browsers):
    duel = find(server, attacks, hand_size=26)
    page = sit_as_mover(browsers, duel, PHONE)
    square(page, attacks(duel.mover.prompt)[0]["from"]).tap()
    expect(page.locator("[data-reason]")).to_contain_text("You would")
    check(page)


def test_placing_a_3_and_then_the_end(server, browsers):
    duel = find(server, threes, hand_size=26)
    page = sit_as_mover(browsers, duel, PHONE)
    page.locator(f'[data-card="{threes(duel.mover.prompt)[0]}"]').tap()
    check(page)
    duel.resign()
    expect(button(page, "Rematch")).to_be_visible()
    check(page)


def test_a_watcher_sees_the_board_and_no_hand(server, browsers):
    duel = find(server, attacks)
    page = browsers.open(f"{server.url}/r/{duel.code}", PHONE)
    page.get_by_role("button", name="Watch").tap()
    expect(page.locator("[data-owner]")).to_have_count(len(duel.state["view"]["board"]))
    expect(page.locator("[data-line]")).to_contain_text("Waiting for")
    expect(page.locator("[data-card], [data-version] [aria-pressed]")).to_have_count(0)
    check(page)


def test_the_dialogs(server, browsers):
    duel = Duel(server, GAME)
    page = browsers.sit(duel.guests[0], duel.code, PHONE)
    for opener, text in (("Rules", "halfbakery.com"), ("Fallen", "No card has fallen")):
        page.get_by_role("button", name=opener).tap()
        expect(page.get_by_role("dialog")).to_contain_text(text)
        assert_accessible(page)
        page.keyboard.press("Escape")
