"""The room's own buttons take only a press that was meant for them."""

from playwright.sync_api import expect

from tests.e2e.support.gestures import double_tap, middle
from tests.e2e.support.steps import SeatedMatch, dialog, ending, sent_by
from tests.support.browser import PHONE, button

# Tells what a finger would hit in the middle of Accept, at the instant that it appears.
HIT_AS_IT_APPEARS = """() => { window.hit = new Promise((tell) => new MutationObserver(() => {
    const accept = document.querySelector("[data-strip] .primary");
    if (!accept) return;
    const { x, y, width, height } = accept.getBoundingClientRect();
    tell(document.elementFromPoint(x + width / 2, y + height / 2).tagName);
}).observe(document.body, { subtree: true, childList: true })) }"""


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
    page.evaluate(HIT_AS_IT_APPEARS)
    seated.socket.send("draw")
    assert page.evaluate("hit") == "DIV"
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
