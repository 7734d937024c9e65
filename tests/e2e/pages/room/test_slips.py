"""The room's own buttons take only a press that was meant for them."""

from playwright.sync_api import expect

from tests.e2e.support.gestures import double_tap, middle
from tests.e2e.support.steps import SeatedMatch, dialog, ending, sent_by
from tests.support.browser import PHONE, button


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
    animations = page.context.new_cdp_session(page)
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    seated.socket.send("draw")
    page.touchscreen.tap(*middle(button(page, "Accept")))
    animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
    # Chat shares the page's socket, so it comes after anything that the tap sent.
    button(page, "Chat").tap()
    button(page, "Oops!").tap()
    seated.socket.expect("chat")
    assert seated.socket.state["result"] is None

    button(page, "Close").tap()
    button(page, "Accept").tap()
    expect(ending(page)).to_contain_text("Both players agreed.")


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
