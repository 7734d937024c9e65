import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.e2e.support.steps import SeatedMatch, badge, drawer, pick_row, play_turn
from tests.support.browser import board, button, reach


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
