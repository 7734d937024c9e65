import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.e2e.support.steps import GAME, SeatedMatch, badge, drawer, pick_row, play_turn, sent_by
from tests.support.browser import board, button, reach


def acts(messages):
    return [message for message in messages if message["type"] == "act"]


def sit_and_listen(browsers, guest, code):
    page = browsers.open(guest=guest)
    sent = sent_by(page)
    page.goto(f"{guest.server.url}/r/{code}")
    return page, sent


def test_after_a_long_drop_the_board_and_the_log_are_those_of_a_fresh_page(browsers, seated, relay):
    page = browsers.sit(seated.ada.on(relay), seated.code)
    relay.cut()
    sockets = [seated.ada.sit(seated.code), seated.socket]
    for version in range(1, 5):
        next(socket for socket in sockets if socket.prompt).act()
        for socket in sockets:
            socket.reach(version)
    relay.mend()

    fresh = browsers.sit(seated.ada, seated.code)
    for each in (page, fresh):
        reach(each, 4)
        button(each, "Log").click()
    assert drawer(page).get_by_role("listitem").count() > 4
    assert drawer(page).inner_text() == drawer(fresh).inner_text()
    assert board(page).aria_snapshot() == board(fresh).aria_snapshot()


def test_my_move_during_a_drop_is_sent_after_it(browsers, seated, relay):
    page = browsers.sit(seated.ada.on(relay), seated.code)
    ready = pick_row(page)
    relay.cut()
    ready.click()
    expect(page.get_by_text("Your move will be sent.")).to_be_visible()
    relay.mend()
    reach(page, 1)


def test_a_page_that_wakes_gets_past_its_dead_socket(browsers, seated, relay):
    ada = seated.ada.on(relay)
    page = browsers.open(guest=ada)
    # A sleeping phone runs no timers, so the idle ping must not be what saves it.
    page.add_init_script(
        "{ const real = setTimeout; setTimeout = (f, ms, ...rest) => ms >= 20000 ? 0 : real(f, ms, ...rest) }"
    )
    page.goto(f"{relay.url}/r/{seated.code}")
    reach(page, 0)
    relay.silence()
    seated.ben_acts()

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    reach(page, 1)
    play_turn(page)


def test_a_move_into_a_dead_socket_is_sent_again_on_a_new_one(browsers, seated, relay):
    page = browsers.sit(seated.ada.on(relay), seated.code)
    ready = pick_row(page)
    relay.silence()
    ready.click()
    reach(page, 1)


def test_a_double_click_plays_once(browsers, seated):
    page, sent = sit_and_listen(browsers, seated.ada, seated.code)
    pick_row(page).evaluate("(ready) => { ready.click(); ready.click(); }")
    reach(page, 1)
    assert len(acts(sent)) == 1


def test_two_rows_sent_at_once_are_both_accepted(browsers, server):
    pages = browsers.duel(server, GAME)
    for ready in [pick_row(page) for page in pages]:
        ready.dispatch_event("click")
    for page in pages:
        reach(page, 2)


def test_a_row_half_laid_survives_the_other_players_step(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    ready = pick_row(page)
    seated.ben_acts()
    reach(page, 1)
    ready.click()
    reach(page, 2)


def test_a_restart_is_told_and_loses_nothing(browsers, start_server):
    server = start_server()
    seated = SeatedMatch(server, clock={"seconds": 600, "increment": 0})
    page = browsers.sit(seated.ada, seated.code)
    seated.ben_acts()
    reach(page, 1)

    server.stop()
    expect(page.get_by_text("The server is restarting.")).to_be_visible()
    expect(badge(page, 0)).to_contain_text("Clock stopped")
    server.start()
    expect(badge(page, 0)).to_contain_text("Clock running")
    play_turn(page)
    reach(page, 2)


def test_a_move_that_could_not_be_saved_is_tried_again_unasked(browsers, start_server):
    server = start_server()
    seated = SeatedMatch(server)
    page = browsers.sit(seated.ada, seated.code)
    ready = pick_row(page)
    with closing(sqlite3.connect(server.database, timeout=60)) as other_program:
        other_program.execute("begin immediate")
        ready.click()
        expect(page.get_by_text("The server can’t save just now.")).to_be_visible()
        expect(board(page)).to_have_attribute("data-version", "0")
    reach(page, 1)
    expect(page.get_by_text("The server can’t save just now.")).to_be_hidden()
