from playwright.sync_api import expect

from tests.support.browser import board, button
from tests.support.seats import Guest


def test_the_page_turns_the_tiebreak_on_until_the_player_turns_it_off(browsers, server):
    ada = Guest(server, "Ada")
    page = browsers.open(server.url, guest=ada)
    card = page.locator("[data-game=yukatan-jack]")

    def tiebreak_of_next_table():
        expect(board(page)).to_be_visible()
        options = ada.get(f"/api/rooms/{page.url.rpartition('/')[2]}")["options"]
        page.goto(server.url)
        return options["tiebreak"]

    button(card, "Play computer").click()
    assert tiebreak_of_next_table()
    card.locator(".play > button").last.click()
    page.get_by_role("checkbox", name="Tiebreak").uncheck()
    page.get_by_role("dialog").locator(".button.primary").click()
    assert not tiebreak_of_next_table()
    button(card, "Play computer").click()
    assert not tiebreak_of_next_table()
    assert not ada.get(f"/api/rooms/{ada.create('yukatan-jack')}")["options"]["tiebreak"]


def test_a_phone_on_its_side_has_a_way_in_on_its_first_screen(browsers, server):
    page = browsers.open(server.url, {"viewport": {"width": 640, "height": 360}})
    expect(button(page, "Invite a friend").first).to_be_in_viewport(ratio=1)
