import re

import pytest
from playwright.sync_api import expect

from facedown.games import GAMES
from tests.e2e.support.steps import (
    GAME,
    SeatedMatch,
    badge,
    choose,
    dialog,
    ending,
    pick_row,
    replay_link,
    resign,
)
from tests.support.browser import board, button, reach
from tests.support.relay import Relay


def test_resigning_asks_first(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    choose(page, "Resign")
    button(page, "Cancel").click()
    seated.socket.drain()
    assert seated.socket.state["result"] is None

    resign(page)
    expect(ending(page)).to_contain_text(re.compile(r"Ben wins\s*You resigned\."))
    replay = replay_link(page)
    expect(replay).to_have_attribute("href", f"m/{seated.socket.room['match']}")


def test_a_draw_can_be_declined_and_survives_a_refresh_to_be_accepted(browsers, server):
    ada, ben = browsers.duel(server, GAME)
    choose(ada, "Offer a draw")
    button(ben, "Decline").click()
    expect(ada.get_by_text("No draw was agreed.")).to_be_visible()

    choose(ben, "Offer a draw")
    expect(ada.get_by_text("Ben offers a draw.")).to_be_visible()
    ada.reload()
    button(ada, "Accept").click()
    for page in (ada, ben):
        expect(ending(page)).to_contain_text("Both players agreed.")
    expect(ben.get_by_text("No draw was agreed.")).to_have_count(0, timeout=1)


def test_a_rematch_offer_survives_a_refresh_and_a_restart_and_the_series_is_kept(browsers, start_server):
    server = start_server()
    ada, ben = browsers.duel(server, GAME)
    resign(ben)
    button(ada, "Rematch").click()
    expect(ending(ada)).to_contain_text("Waiting for Ben")

    server.restart()
    ben.reload()
    expect(ending(ben)).to_contain_text("Ada wants a rematch.")
    button(ben, "Accept").click()
    for page in (ada, ben):
        expect(board(page)).to_have_attribute("data-prompt", "setup")
    expect(ada.get_by_role("banner")).to_contain_text("You lead the series 1–0.")

    resign(ada)
    expect(ending(ben)).to_contain_text("The series is level at 1–1.")


def test_a_double_click_on_rematch_does_not_take_the_offer_back(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    resign(page)
    button(page, "Rematch").click()
    button(page, "Take back").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    # Chat shares the page's socket, so it comes after anything that the click sent.
    button(page, "Chat").click()
    button(page, "Oops!").click()
    seated.socket.expect("chat")
    assert seated.socket.room["offers"]["rematch"] == 0


def test_a_move_that_comes_after_the_time_out_does_not_count(browsers, start_server):
    server = start_server()
    seated = SeatedMatch(server, clock={"seconds": 120, "increment": 0})
    seated.ben_acts()
    with Relay(server) as relay:
        page = browsers.sit(seated.ada.on(relay), seated.code)
        expect(badge(page, 0).get_by_role("timer")).to_contain_text(re.compile(r"running:\s+1:"))
        expect(badge(page, 1).get_by_role("timer")).to_contain_text("stopped")
        ready = pick_row(page)
        relay.cut()
        ready.click()
        server.advance(125)
        seated.socket.reach(2)
        relay.mend()

        expect(ending(page)).to_contain_text("You ran out of time.")
        expect(badge(page, 0).get_by_role("timer")).to_contain_text("0:00.0")
        expect(page.get_by_role("alert")).to_contain_text("Your move was not sent.")
    seated.socket.drain()
    assert seated.socket.state["version"] == 2


def test_the_win_can_be_claimed_once_the_countdown_is_over_unless_they_come_back(browsers, start_server):
    seated = SeatedMatch(start_server(claim_after=0.5))
    page = browsers.sit(seated.ada, seated.code)
    seated.socket.close()
    expect(button(page, "Claim the win")).to_be_visible()
    back = seated.ben.sit(seated.code)
    expect(button(page, "Claim the win")).to_be_hidden()

    back.close()
    button(page, "Claim the win").click()
    expect(ending(page)).to_contain_text("Ben left the table.")


@pytest.mark.parametrize("game", GAMES)
def test_in_slow_play_being_away_is_normal(browsers, server, game):
    seated = SeatedMatch(server, game, pace="slow")
    seated.socket.close()
    page = browsers.sit(seated.ada, seated.code)
    reach(page, 0)
    expect(badge(page, 1)).to_have_attribute("data-presence", "away")
    expect(badge(page, 1).get_by_role("img", name="Away")).to_be_visible()
    button(page, "Menu").click()
    expect(dialog(page)).to_contain_text("Slow play")
