"""Players who are not looking, and tables that nobody came to."""

import re

import pytest
from playwright.sync_api import expect

from facedown.games import GAMES
from tests.e2e.support.steps import GAME, SeatedMatch, badge, dialog, drawer, ending, play_turn, replay_link
from tests.support.browser import PHONE, board, button
from tests.support.seats import Guest

CLOCK = {"seconds": 600, "increment": 0}


def join_absent_host(browsers, server, game=GAME):
    ada, ben = Guest(server, "Ada"), Guest(server, "Ben")
    code = ada.create(game, clock=CLOCK)
    ben.join(code)
    page = browsers.sit(ben, code)
    expect(page.get_by_text("Ada isn’t here yet.")).to_be_visible()
    return ada, code, page


def test_no_clock_runs_until_the_host_brings_their_tab_to_the_front(browsers, server):
    ada, code, ben = join_absent_host(browsers, server)
    play_turn(ben)
    tab = browsers.open(guest=ada)
    # Playwright keeps every page visible.
    tab.add_init_script("Object.defineProperty(document, 'hidden', { value: true, writable: true })")
    tab.goto(f"{server.url}/r/{code}")
    expect(board(tab)).to_be_visible()
    assert ada.get(f"/api/rooms/{code}")["seen"] == [False, True]
    expect(badge(ben, 0)).to_contain_text(re.compile(r"Clock stopped:\s+10:00"))

    tab.evaluate("document.hidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(badge(ben, 0)).to_contain_text("Clock running")
    expect(ben.get_by_text("Ada isn’t here yet.")).to_be_hidden()


@pytest.mark.parametrize("game", GAMES)
def test_a_match_that_one_never_saw_can_be_called_off_and_counts_for_nothing(browsers, server, game):
    _, _, page = join_absent_host(browsers, server, game)
    button(page, "Menu").click()
    expect(button(dialog(page), "Resign")).to_have_count(0)
    button(dialog(page), "Call off").click()
    button(page.get_by_role("dialog", name="Call off this match?"), "Call off").click()
    expect(ending(page)).to_contain_text(re.compile(r"No result\s*The match was called off"))
    expect(ending(page)).not_to_contain_text("series")
    button(page, "Rematch").click()
    expect(ending(page)).to_contain_text("Waiting for Ada")
    button(page, "Log").click()
    expect(drawer(page)).to_contain_text("No result. The match was called off")

    page.keyboard.press("Escape")
    replay_link(page).click()
    page.get_by_role("slider").first.press("End")
    expect(page.locator("[data-result]")).to_contain_text("No result")
    page.goto(server.url)
    expect(page.get_by_role("region", name="Your tables")).to_contain_text("Called off")
    expect(page.get_by_role("region", name="Your results")).to_have_count(0)


def test_an_open_chat_on_a_phone_hides_no_clock_offer_or_result(browsers, server):
    seated = SeatedMatch(server, clock=CLOCK)
    page = browsers.sit(seated.ada, seated.code, PHONE)
    button(page, "Chat").tap()
    expect(drawer(page).get_by_role("timer")).to_have_count(2)
    seated.socket.send("draw")
    button(page, "Accept").tap()
    expect(drawer(page)).to_contain_text("Both players agreed.")
    seated.socket.send("rematch")
    button(drawer(page), "Accept").tap()
    expect(board(page)).to_have_attribute("data-over", "false")


def test_a_half_typed_line_outlasts_a_reload(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    button(page, "Chat").click()
    page.get_by_label("Say something").fill("Well pl")
    page.reload()
    button(page, "Chat").click()
    expect(page.get_by_label("Say something")).to_have_value("Well pl")


def test_a_link_opens_with_the_punctuation_that_followed_it(browsers, server):
    link = f"{server.url}/r/{Guest(server).create(GAME)}"
    page = browsers.open()
    for marks in (").", "”"):
        page.goto(link + marks)
        expect(button(page, "Play")).to_be_visible()


def test_an_unused_table_has_a_date_and_can_be_cancelled_from_its_page_or_the_list(browsers, server):
    ada = Guest(server)
    codes = [ada.create(GAME), ada.create(GAME), ada.create(GAME, bot="easy")]
    page = browsers.open(f"{server.url}/r/{codes[0]}", guest=ada)
    button(page, "Cancel the table").click()
    button(dialog(page), "Cancel the table").click()

    tables = page.get_by_role("region", name="Your tables")
    expect(tables.locator("time")).to_have_text([re.compile(r"\w+ \d+, \d{4}, \d+:\d\d")] * 2)
    tables.get_by_role("button", name="Cancel the table").click()
    button(dialog(page), "Cancel the table").click()
    expect(tables.get_by_role("link")).to_have_count(1)
    assert [room["code"] for room in ada.get("/api/me/rooms")] == codes[2:]
