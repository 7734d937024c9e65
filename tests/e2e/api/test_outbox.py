"""What a player sends arrives once, or is shown as not sent, wherever they have gone meanwhile."""

import re

from playwright.sync_api import expect

from tests.e2e.support.steps import SeatedMatch, badge, card, choose, dialog, drawer, pick_row, resign
from tests.support.browser import board, button, reach
from tests.support.seats import Guest

CLOCK = {"seconds": 600, "increment": 0}


def go_home(page):
    page.get_by_role("link", name="Facedown home").click()
    button(dialog(page), "Leave").click()


def sit_with_the_way_home(browsers, seated, relay):
    page = browsers.open(guest=seated.ada.on(relay))
    with page.expect_event("requestfinished", lambda request: "/en/home-" in request.url):
        page.goto(f"{relay.url}/r/{seated.code}")
    seated.socket.until(lambda ben: ben.room["begun"])
    expect(board(page)).to_be_visible()
    return page


def test_a_move_into_a_dead_link_outlives_a_reload(browsers, seated, relay):
    page = browsers.sit(seated.ada.on(relay), seated.code)
    ready = pick_row(page)
    relay.cut()
    ready.click()
    page.goto("about:blank")
    relay.mend()
    page.goto(f"{relay.url}/r/{seated.code}")
    reach(page, 1)


def test_a_move_made_offline_is_sent_from_the_home_page(browsers, seated, relay):
    page = sit_with_the_way_home(browsers, seated, relay)
    ready = pick_row(page)
    relay.cut()
    ready.click()
    go_home(page)
    expect(page.get_by_text("Your move will be sent.")).to_be_visible()
    relay.mend()
    expect(page.get_by_text("Your move was sent.")).to_be_visible()
    expect(page.get_by_role("region", name="Your tables")).to_contain_text("Waiting for Ben")
    seated.socket.reach(1)
    seated.socket.until(lambda ben: not ben.room["seats"][0]["online"])


def test_a_late_resignation_stands_whatever_the_opponent_did_meanwhile(browsers, seated, relay):
    page = browsers.sit(seated.ada.on(relay), seated.code)
    seated.socket.until(lambda ben: ben.room["begun"])
    relay.cut()
    resign(page)
    seated.ben_acts()
    relay.mend()
    assert seated.socket.reach(2)["result"] == {"winner": 1, "reason": "resigned"}


def test_a_late_offer_is_reported_and_spares_the_later_position(browsers, seated, relay):
    page = sit_with_the_way_home(browsers, seated, relay)
    relay.cut()
    choose(page, "Offer a draw")
    go_home(page)
    seated.ben_acts()
    relay.mend()
    told = page.get_by_role("alert").filter(has_text="Your offer was not sent. The match had moved on")
    told.get_by_role("link", name="See the table").click()
    reach(page, 1)
    button(told, "OK").click()
    expect(told).to_be_hidden()
    expect(board(page)).to_have_attribute("data-over", "false")


def test_a_late_accept_does_not_become_an_offer(browsers, seated, relay):
    page = browsers.sit(seated.ada.on(relay), seated.code)
    seated.socket.send("draw")
    expect(button(page, "Accept")).to_be_visible()
    relay.cut()
    button(page, "Accept").click()
    seated.socket.send("decline", offer="draw")
    seated.socket.drain()
    relay.mend()
    expect(page.get_by_role("alert")).to_contain_text("Your answer to the offer was not sent.")
    seated.socket.drain()
    assert seated.socket.room["offers"]["draw"] is None


def test_lines_whose_answers_were_lost_arrive_once_and_in_order_with_two_tabs_open(
    browsers, server, seated, relay
):
    page = browsers.sit(seated.ada.on(relay), seated.code)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    for tab in (other_tab, page):
        button(tab, "Chat").click()
    relay.lose_answers()
    said = ["Oops!", "Thanks!", "Oops!"]
    for phrase in said:
        button(page, phrase).click()
    expect(other_tab.get_by_text("Sending…")).to_have_count(3)
    for tab in (page, other_tab):
        expect(tab.get_by_text("will be sent")).to_have_count(0)
        expect(drawer(tab).get_by_role("log").locator("p span")).to_have_text(said)
    stored = server.query("SELECT text FROM chat WHERE room_code = :code ORDER BY revision", code=seated.code)
    assert stored == [(text,) for text in said]


def test_a_new_table_whose_answer_was_lost_is_opened_once(browsers, server):
    guest = Guest(server)
    page = browsers.open(server.url, guest=guest)
    page.route("**/api/rooms", lambda route: (route.fetch(), route.abort()))
    button(card(page), "Play computer").click()
    expect(page.get_by_text("Your table will be opened")).to_be_visible()
    page.reload()
    page.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_text("Your new table is open.")).to_be_visible()
    expect(page.get_by_role("region", name="Your tables").get_by_role("link")).to_have_count(1)
    assert len(guest.get("/api/me/rooms")) == 1


def test_a_link_in_doubt_leaves_the_clocks_running_and_a_dead_server_stops_them(browsers, start_server):
    server = start_server()
    seated = SeatedMatch(server, clock=CLOCK)
    page = browsers.sit(seated.ada, seated.code)
    page.context.set_offline(True)
    expect(page.get_by_text("The clocks may be running.")).to_be_visible()
    expect(badge(page, 0)).to_contain_text("Clock running")
    server.stop()
    page.context.set_offline(False)
    expect(page.get_by_text("The server seems to be down")).to_be_visible()
    expect(badge(page, 0)).to_contain_text("Clock stopped")
    server.start()
    expect(badge(page, 0)).to_contain_text("Clock running")


def test_a_frozen_server_is_said_to_have_charged_nobody(browsers, start_server):
    server = start_server()
    seated = SeatedMatch(server, clock=CLOCK)
    page = browsers.sit(seated.ada, seated.code)
    server.suspend(4)
    expect(
        page.get_by_text(re.compile(r"stood still for \d+ seconds?\. .* charged to nobody"))
    ).to_be_visible()
