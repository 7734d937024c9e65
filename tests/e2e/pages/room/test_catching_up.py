from playwright.sync_api import expect

from tests.e2e.support.steps import SeatedMatch, drawer, my_tables, play_turn
from tests.support.browser import board, button, reach

NOTE_VERSIONS = """
    window.versions = [];
    new MutationObserver(() => {
        const version = document.querySelector("[data-version]")?.dataset.version;
        if (version && Number(version) !== versions.at(-1)) versions.push(Number(version));
    }).observe(document, { subtree: true, childList: true, attributes: true });
"""


def versions_played(browsers, seated, last):
    """Opens the match on a new device, and leaves it again."""
    page = browsers.open(guest=seated.ada)
    page.add_init_script(NOTE_VERSIONS)
    page.goto(seated.url)
    reach(page, last)
    versions = page.evaluate("versions")
    page.goto("about:blank")
    seated.socket.until(lambda ben: not ben.room["seats"][0]["online"])
    return versions


def test_what_was_missed_is_played_back_on_one_device_only(browsers, seated):
    seated.ben_acts()
    seated.socket.send("resign")
    seated.socket.reach(2)
    assert versions_played(browsers, seated, 2) == [0, 1, 2]
    assert versions_played(browsers, seated, 2) == [2]


def test_unread_chat_is_marked_until_it_is_read_and_erased_chat_goes(browsers, server, seated):
    page = browsers.open(server.url, guest=seated.ada)
    expect(page).to_have_title("(1) Your move · Facedown")
    seated.socket.send("chat", text="Hello")
    seated.socket.send("draw")
    expect(my_tables(page)).to_contain_text("Offers a draw · 1 unread message")
    my_tables(page).click()
    button(page, "Chat, 1 unread").click()
    expect(drawer(page)).to_contain_text("Hello")

    home = page.context.new_page()
    home.goto(server.url)
    expect(my_tables(home)).to_contain_text("Offers a draw")
    expect(my_tables(home)).not_to_contain_text("unread")
    seated.ben.post("/api/me/erase")
    expect(drawer(page)).not_to_contain_text("Hello")


def test_after_a_slow_move_one_press_goes_to_the_next_table(browsers, server):
    seated = SeatedMatch(server, pace="slow")
    waiting = seated.ada.create("yukatan-jack", bot="easy"), seated.ada.create("strategery", pace="slow")
    seated.ben.join(waiting[1])
    page = browsers.sit(seated.ada, seated.code)
    play_turn(page)
    expect(page.get_by_text("Ben is waiting for your move.")).to_be_visible()
    page.get_by_role("link", name="Next table").click()
    expect(page).to_have_url(f"{server.url}/r/{waiting[1]}")
    expect(board(page)).to_have_attribute("data-prompt", "setup")

    play_turn(page)
    button(page, "No thanks").click()
    page.get_by_role("link", name="Facedown home").click()
    expect(my_tables(page)).to_have_count(3)
    expect(button(page, "Get a recovery link")).to_have_count(0)
