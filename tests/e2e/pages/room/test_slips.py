"""The room's own buttons take only a press that was meant for them."""

import pytest
from playwright.sync_api import TimeoutError, expect

from tests.e2e.support.gestures import double_tap, middle
from tests.e2e.support.steps import SeatedMatch, dialog, ending, sent_by
from tests.support.browser import PHONE, board, button
from tests.support.clubs import Club
from tests.support.seats import Guest


def animation_speed(page):
    session = page.context.new_cdp_session(page)
    return lambda rate: session.send("Animation.setPlaybackRate", {"playbackRate": rate})


def test_a_double_click_on_claim_claims_once(browsers, start_server):
    seated = SeatedMatch(start_server(claim_after=0.5))
    page = browsers.open(guest=seated.ada)
    sent = sent_by(page)
    page.goto(seated.url)
    expect(button(page, "Ready")).to_be_visible()
    seated.socket.close()
    button(page, "Claim the win").dblclick()
    expect(ending(page)).to_contain_text("Ben left the table.")
    assert [message["type"] for message in sent].count("claim") == 1


def test_an_offer_that_appears_under_a_finger_is_not_accepted(browsers, seated):
    page = browsers.sit(seated.ada, seated.code, PHONE)
    # The page's animations crawl, so the first tap is as early as it could be.
    set_speed = animation_speed(page)
    set_speed(0.001)
    seated.socket.send("draw")
    page.touchscreen.tap(*middle(button(page, "Accept")))
    set_speed(1)
    # Chat shares the page's socket, so it comes after anything that the tap sent.
    button(page, "Chat").tap()
    button(page, "Oops!").tap()
    seated.socket.expect("chat")
    assert seated.socket.state["result"] is None

    button(page, "Close").tap()
    button(page, "Accept").tap()
    expect(ending(page)).to_contain_text("Both players agreed.")


def test_a_program_waits_for_an_offer_even_if_no_time_passes_between_frames(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    set_speed = animation_speed(page)
    set_speed(0)
    seated.socket.send("draw")
    expect(button(page, "Accept")).to_be_visible()
    with pytest.raises(TimeoutError):
        button(page, "Accept").click(timeout=1000)
    set_speed(1)
    button(page, "Accept").click()
    expect(ending(page)).to_contain_text("Both players agreed.")


def test_other_news_does_not_make_an_offer_refuse_the_pointer_again(browsers, server):
    club = Club(server, ["Ada", "Ben"])
    club.challenge(0, 1)
    page = browsers.open(f"{server.url}/c/{club.code}", guest=club.guests[1])
    expect(button(page, "Accept")).to_be_enabled()
    animation_speed(page)(0)
    Guest(server, "Cy").post(f"{club.route}/join")
    expect(button(page, "Cy")).to_be_visible()
    page.mouse.click(*middle(button(page, "Accept")))
    expect(board(page)).to_be_attached()


def test_a_double_tap_on_resign_leaves_the_question_open(browsers, seated):
    page = browsers.sit(seated.ada, seated.code, PHONE)
    button(page, "Menu").tap()
    # The second tap lands on the side of the question where its own Resign is.
    item = button(dialog(page), "Resign")
    item.hover()
    double_tap(page, (middle(item)[0] + 80, middle(item)[1]))
    button(page.get_by_role("dialog", name="Resign this match?"), "Cancel").tap()
    seated.socket.drain()
    assert seated.socket.state["result"] is None
