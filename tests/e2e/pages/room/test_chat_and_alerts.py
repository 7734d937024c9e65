import re

from playwright.sync_api import expect

from tests.e2e.support.steps import SeatedMatch, drawer, ending, play_turn, resign
from tests.support.browser import PHONE, board, button

MARKUP = "<img src=x id=bad><b>&amp;"


def say(page, text):
    page.get_by_label("Say something").press_sequentially(text)
    page.keyboard.press("Enter")


def lines(page):
    return drawer(page).get_by_role("log").locator("p")


def test_chat_is_counted_while_closed_and_survives_a_refresh(browsers, seated):
    page = browsers.sit(seated.ada, seated.code, PHONE)
    seated.socket.send("chat", text="Hello")
    expect(page.get_by_text("Ben: Hello")).to_be_visible()
    button(page, "Chat, 1 unread").tap()
    button(page, "Good luck!").tap()
    say(page, "مرحبا 👋")
    expect(lines(page)).to_have_count(3)

    page.reload()
    button(page, "Chat").tap()
    expect(lines(page)).to_contain_text(["Hello", "Good luck!", "مرحبا 👋"])


def test_the_mute_hides_the_others_lines_and_is_remembered(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    button(page, "Chat").click()
    page.get_by_label("Mute chat").check()
    page.reload()
    button(page, "Chat, muted").click()
    seated.socket.send("chat", text="Taunt")
    seated.socket.expect("chat")
    say(page, "Mine")
    expect(lines(page).last).to_contain_text("Mine")
    expect(lines(page)).to_have_count(1)

    page.get_by_label("Mute chat").uncheck()
    expect(lines(page)).to_contain_text(["Taunt", "Mine"])


def test_a_watcher_reads_the_chat_and_has_no_way_to_write(browsers, seated):
    page = browsers.open(seated.url)
    button(page, "Watch").click()
    button(page, "Chat").click()
    seated.socket.send("chat", text="Hello")
    expect(lines(page)).to_contain_text(["Hello"])
    expect(drawer(page).get_by_role("textbox")).to_have_count(0)


def test_a_refused_line_says_why_and_is_not_lost(browsers, start_server):
    seated = SeatedMatch(start_server(max_chat_length=5))
    page = browsers.sit(seated.ada, seated.code)
    button(page, "Chat").click()
    field = page.get_by_label("Say something")
    expect(field).to_have_attribute("maxlength", "5")
    field.evaluate("field => field.removeAttribute('maxlength')")  # as if the host had lowered it since
    say(page, "Far too long")
    expect(page.get_by_text("That must have 1 to 5 characters, not 12.")).to_be_visible()
    expect(page.get_by_label("Say something")).to_have_value("Far too long")


def test_markup_in_names_and_chat_stays_text(browsers, server):
    seated = SeatedMatch(server, names=("Ada", MARKUP))
    page = browsers.open(f"{server.url}/r/{seated.ben.create('strategery')}", guest=seated.ada)

    def shows_it(place):
        expect(place).to_contain_text(MARKUP)
        assert page.locator("#bad").count() == 0

    shows_it(page.get_by_role("heading", level=1))
    page.goto(seated.url)
    shows_it(board(page))
    assert MARKUP in page.title()
    seated.socket.send("chat", text=MARKUP)
    button(page, "Chat, 1 unread").click()
    shows_it(lines(page).locator("span"))
    resign(page)
    shows_it(ending(page))
    button(page, "Log").click()
    shows_it(drawer(page))
    page.goto(server.url)
    shows_it(page.get_by_role("region", name="Your results"))


def test_my_turn_shows_in_the_title_and_the_icon(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    icon = page.locator('link[rel="icon"]')
    expect(page).to_have_title("Your turn! Strategery with Ben · Facedown")
    expect(icon).to_have_attribute("href", re.compile("icon-turn.svg$"))
    play_turn(page)
    expect(page).to_have_title("Strategery with Ben · Facedown")
    expect(icon).to_have_attribute("href", re.compile("icon.svg$"))


def rematch(seated, page):
    """Brings Ada a new turn."""
    resign(page)
    button(page, "Rematch").click()
    expect(ending(page)).to_contain_text("Waiting for Ben")
    page.evaluate("window.tones = 0")
    seated.socket.send("rematch")
    expect(page).to_have_title(re.compile("Your turn"))


def test_my_turn_sounds_unless_muted_and_the_mute_is_remembered(browsers, seated):
    page = browsers.open(guest=seated.ada)
    page.add_init_script(
        """const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };"""
    )
    page.goto(seated.url)
    rematch(seated, page)
    assert page.evaluate("tones") > 0

    button(page, "Sound").click()
    page.reload()
    rematch(seated, page)
    assert page.evaluate("tones") == 0
