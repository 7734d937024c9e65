from playwright.sync_api import expect

from tests.e2e.games.strategery.driver import take_turn
from tests.e2e.games.strategery.positions import GAME, play_hastily
from tests.e2e.games.strategery.screen import assert_fits
from tests.support.browser import DESKTOP, PHONE, board, is_over, reach, version
from tests.support.seats import Duel


def assert_tells_the_stored_result(server, page, seat):
    match = server.http.get(f"/api/matches/{board(page).get_attribute('data-match')}").json()
    winner = match["result"]["winner"]
    assert match["result"]["reason"] in ("eliminated", "quiet")
    told = "A draw" if winner is None else "You win" if winner == seat else f"{match['names'][winner]} wins"
    expect(page.get_by_role("heading", name=told, exact=True)).to_be_visible()


def play_against_a_socket(server, browsers, device, how, check):
    """The page takes seat 1, whose board is turned round, until it has moved on after each kind of prompt."""
    duel = Duel(server, GAME)
    page = browsers.sit(duel.guests[1], duel.code, device)
    answered = []
    while not duel.state["result"] and set(answered[:-1]) != {"setup", "move", "place"}:
        reach(page, duel.state["version"])
        check(page)
        if take_turn(page, how):
            answered.append(duel.seats[1].prompt["kind"])
            duel.settle(duel.state["version"] + 1)
        else:
            play_hastily(duel, duel.seats[0])
    while not duel.state["result"]:
        play_hastily(duel, duel.mover)
    assert_tells_the_stored_result(server, page, 1)
    check(page)


def test_two_browsers_play_a_whole_match_by_clicking(server, browsers):
    pages = browsers.duel(server, GAME)
    while not is_over(pages[0]):
        step = version(pages[0]) + 1
        assert any(take_turn(page, "click") for page in pages)
        for page in pages:
            reach(page, step)
    for seat, page in enumerate(pages):
        assert_tells_the_stored_result(server, page, seat)


def test_play_by_touch_fits_a_phone(server, browsers):
    play_against_a_socket(server, browsers, PHONE, "touch", assert_fits)


def test_play_by_keyboard_puts_the_focus_on_each_next_action(server, browsers):
    def assert_focused(page):
        if board(page).get_attribute("data-prompt"):
            expect(page.locator("[data-version] [aria-pressed]:focus")).to_be_visible()

    play_against_a_socket(server, browsers, DESKTOP, "keys", assert_focused)
