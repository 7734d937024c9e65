import pytest
from playwright.sync_api import expect

from facedown.games import GAMES
from tests.e2e.support.clipping import resize
from tests.e2e.support.steps import GAME, SeatedMatch, card, choose, dialog, drawer, ending
from tests.support.browser import DESKTOP, PHONE, assert_accessible, button
from tests.support.seats import Guest

SMALLEST = {**PHONE, "viewport": {"width": 320, "height": 568}}

# Boards have their own tests, and a link out is part of a text. A box to tick is as large as its label.
CRAMPED = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .filter((control) => control.checkVisibility() && !control.closest("[data-version], a[target]"))
    .map((control) => control.closest("label") ?? control)
    .filter((control) => {
        const { width, height, left, right } = control.getBoundingClientRect();
        return Math.min(width, height) < 43.5 || left < 0 || right > document.documentElement.clientWidth;
    })
    .map((control) => control.outerHTML)"""


def assert_roomy(page):
    assert page.evaluate(CRAMPED) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def check(page, shown):
    expect(shown).to_be_visible()
    assert_accessible(page)
    assert_roomy(page)


def check_and_widen(page, shown):
    """For pages whose markup is the same on a desktop, so that only its sizes need another check."""
    check(page, shown)
    resize(page, **DESKTOP["viewport"])
    assert_roomy(page)
    resize(page, **SMALLEST["viewport"])


def check_dialog(page, shown, check=check_and_widen):
    check(page, shown)
    page.keyboard.press("Escape")
    expect(dialog(page)).to_have_count(0)


def test_the_home_page_and_its_dialogs_suit_everyone(browsers, server):
    seated = SeatedMatch(server, names=("Ada", "W" * 32))
    seated.ada.sit(seated.code).close()  # or the resignation would only call the match off
    seated.socket.send("resign")
    seated.socket.reach(1)
    page = browsers.open(seated.ada.post("/api/me/transfers")["url"], SMALLEST, seated.ada)
    check_dialog(page, button(page, "Bring them"))
    page.get_by_text("1 won").click()
    check_and_widen(page, page.get_by_role("link", name="You won · Strategery"))

    for game in GAMES:
        button(card(page, game), "Invite a friend").click()
        dialog(page).get_by_label("Clock", exact=True).select_option(label="Another clock…")
        check_dialog(page, button(page, "Get the link"))
        button(card(page, game), "How to play").click()
        check_dialog(page, dialog(page).get_by_role("heading", level=3).first)
    card(page).get_by_role("button", name="Choose level").click()
    check_dialog(page, button(page, "Start"))
    button(page, "Play on another device").click()
    check_dialog(page, page.get_by_role("img", name="QR code"))


def test_the_pages_before_a_match_suit_everyone(browsers, server):
    host = Guest(server, "W" * 32)
    link = f"{server.url}/r/{host.create(GAME)}"
    page = browsers.open(link, SMALLEST, host)
    check_and_widen(page, page.get_by_role("img", name="QR code"))

    page = browsers.open(link, SMALLEST)
    check_and_widen(page, button(page, "Play"))
    button(page, "Watch").click()
    check_and_widen(page, button(page, "Take the seat"))
    page.goto(f"{server.url}/r/ZZZZZZZZZZZZ")
    check_and_widen(page, page.get_by_role("heading", name="No such table"))


@pytest.mark.parametrize("device", [DESKTOP, SMALLEST], ids=["desktop", "small phone"])
def test_all_around_a_match_suits_everyone(browsers, server, device):
    seated = SeatedMatch(server, names=("Ada", "W" * 32), clock={"seconds": 3600, "increment": 0})
    page = browsers.sit(seated.ada, seated.code, device)
    seated.socket.send("draw")
    seated.socket.send("chat", text="w" * 500)
    check(page, button(page, "Chat, 1 unread"))
    for tool in ("Chat, 1 unread", "Log"):
        button(page, tool).click()
        check(page, drawer(page))
        page.keyboard.press("Escape")
        expect(drawer(page)).to_have_count(0)
    expect(button(page, "Log")).to_be_focused()

    button(page, "Menu").click()
    check_dialog(page, button(page, "Resign"), check)
    choose(page, "Resign")
    check_dialog(page, button(page, "Cancel"), check)
    expect(button(page, "Menu")).to_be_focused()
    button(page, "Accept").click()
    expect(ending(page)).to_be_visible()
    seated.socket.send("rematch")
    check(page, button(ending(page), "Decline"))
