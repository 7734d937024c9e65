"""The page's clock is stopped here, so an animation lasts until something hurries it."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.e2e.games.strategery.positions import play_quietly
from tests.e2e.support.steps import badge, dialog, drawer, ending
from tests.support.browser import board, button, reach
from tests.support.seats import Duel

HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

SKIPS = {
    "button": lambda page: button(page, "Skip the animation").click(),
    "tap": lambda page: board(page).click(position={"x": 5, "y": 5}),
    "escape": lambda page: page.keyboard.press("Escape"),
    "hidden": lambda page: page.evaluate(HIDE),
}


@pytest.fixture
def duel(server):
    """Both seats on bare sockets, with the rows laid."""
    made = Duel(server, "strategery", names=("Ada", "Ben"))
    made.play(2)
    yield made
    made.close()


@pytest.fixture
def page(browsers, duel):
    """The page of the player who is not to move."""
    guest = duel.guests[duel.seats.index(duel.waiter)]
    opened = browsers.open(guest=guest, reduced_motion="no-preference")
    opened.clock.install()
    opened.goto(f"{guest.server.url}/r/{duel.code}")
    reach(opened, 2)
    opened.clock.pause_at(time.time() + 5)
    return opened


def test_an_animation_can_be_skipped_in_each_way(page, duel):
    for version, skip in enumerate(SKIPS.values(), 2):
        play_quietly(duel)
        expect(board(page)).to_have_attribute("data-playing", "true")
        assert board(page).get_attribute("data-version") == str(version)
        skip(page)
        reach(page, version + 1)


def test_nothing_tells_the_result_before_the_steps_that_led_to_it_have_played(page, duel):
    button(page, "Log").click()
    spoken = page.locator("#announcements")

    def all_that_tells():
        return [page.title(), drawer(page).inner_text(), spoken.text_content(), ending(page).count()]

    before = all_that_tells()
    mover = duel.seats.index(duel.mover)
    duel.step()
    duel.resign(mover)
    # Chat is not queued, so once it shows the page has heard all that came before it.
    duel.seats[mover].send("chat", text="Bye")
    expect(button(page, "Chat, 1 unread")).to_be_visible()
    assert all_that_tells() == before
    assert "series" not in page.get_by_role("banner").inner_text()

    SKIPS["button"](page)
    for place in (ending(page), drawer(page), spoken):
        expect(place).to_contain_text(re.compile(r"You win\.?\s*(Ada|Ben) resigned\."))


def test_the_commitment_is_on_show_from_the_first_step(browsers, seated):
    commitment = seated.socket.room["commitment"]
    page = browsers.sit(seated.ada, seated.code)
    expect(badge(page, 0)).to_be_visible()
    button(page, "Menu").click()
    dialog(page).get_by_text("Fair deal").click()
    expect(dialog(page).get_by_text(commitment)).to_be_visible()
