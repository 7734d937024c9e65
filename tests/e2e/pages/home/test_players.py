from playwright.sync_api import expect

from tests.e2e.support.steps import (
    GAME,
    SeatedMatch,
    badge,
    card,
    choose,
    dialog,
    drawer,
    my_tables,
    play_turn,
)
from tests.support.browser import PHONE, board, button, reach
from tests.support.seats import Guest


def private_link(page):
    choose(page, "Play on another device")
    return page.get_by_label("Your private link").input_value()


def test_a_private_link_carries_my_seats_to_another_browser_once(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    link = private_link(page)
    button(dialog(page), "Close").click()
    assert private_link(page) == link

    preview = browsers.open(link)
    expect(button(preview, "Bring them")).to_be_visible()
    assert "#" not in preview.url

    phone = browsers.open(link, PHONE)
    button(phone, "Bring them").tap()
    expect(phone.get_by_label("Your name", exact=True)).to_have_value("Ada")
    my_tables(phone).tap()
    expect(board(phone)).to_have_attribute("data-prompt", "setup")

    button(preview, "Bring them").click()
    expect(preview.get_by_role("dialog", name="That link no longer works")).to_be_visible()


def test_a_browser_that_was_another_player_can_switch_back(browsers, server, seated):
    cy = Guest(server, "Cy")
    own = cy.create(GAME)
    page = browsers.open(seated.ada.post("/api/me/transfers")["url"], guest=cy)
    expect(dialog(page)).to_contain_text("here as Cy are kept")
    button(page, "Bring them").click()
    expect(my_tables(page)).to_have_attribute("href", f"r/{seated.code}")

    page.reload()
    button(page, "Switch back to Cy").click()
    expect(my_tables(page)).to_have_attribute("href", f"r/{own}")
    expect(button(page, "Switch back to Ada")).to_be_visible()


def test_a_tab_that_was_watching_can_play_once_its_browser_has_the_seat(browsers, seated):
    watching = browsers.open(seated.url)
    button(watching, "Watch").click()
    reach(watching, 0)
    other = watching.context.new_page()
    other.goto(seated.ada.post("/api/me/transfers")["url"])
    button(other, "Bring them").click()
    play_turn(watching)


def test_several_tabs_of_one_player_all_work(browsers, seated):
    first = browsers.sit(seated.ada, seated.code)
    second = first.context.new_page()
    second.goto(seated.url)
    play_turn(second)
    reach(first, 1)
    expect(board(first)).to_have_attribute("data-prompt", "")

    second.close()
    seated.socket.drain()
    assert seated.socket.room["seats"][0]["online"]
    choose(first, "Offer a draw")
    seated.socket.until(lambda ben: ben.room["offers"]["draw"] == 0)


def test_presence_shows_who_is_here_and_who_is_reconnecting(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    expect(badge(page, 1).get_by_role("img")).to_have_accessible_name("Here")
    seated.socket.close()
    expect(badge(page, 1).get_by_role("img")).to_have_accessible_name("Reconnecting")
    seated.socket = seated.ben.sit(seated.code)
    expect(badge(page, 1).get_by_role("img")).to_have_accessible_name("Here")


def test_my_tables_come_first_when_they_wait_on_me_and_my_results_follow(browsers, server, seated):
    later = seated.ada.create(GAME)
    seated.ben.join(later)
    seated.ada.sit(later).close()  # or the match, unseen, would be called off
    loser = seated.ben.sit(later)
    loser.send("resign")
    match = loser.reach(1)["match"]
    seated.ada.create(GAME)

    page = browsers.open(server.url, guest=seated.ada)
    expect(my_tables(page)).to_contain_text(["Your move", "Waiting for a second player", "You won"])
    results = page.get_by_role("region", name="Your results")
    results.get_by_text("1 won · 0 lost").click()
    expect(results.get_by_role("link", name="You won")).to_have_attribute("href", f"m/{match}")


def test_every_match_against_one_person_can_be_reached(browsers, server, seated):
    ada = seated.ada.sit(seated.code)
    for played in range(1, 22):
        if played > 1:
            for socket in (ada, seated.socket):
                socket.send("rematch")
            ada.until(lambda me: not me.state["result"])
        ada.send("resign")
        ada.until(lambda me: me.state["result"])
    page = browsers.open(server.url, guest=seated.ada)
    results = page.get_by_role("region", name="Your results")
    results.get_by_text("0 won · 21 lost").click()
    button(results, "Show earlier matches").click()
    expect(results.get_by_role("link", name="You lost")).to_have_count(21)
    expect(button(results, "Show earlier matches")).to_have_count(0)


def test_a_new_name_reaches_my_opponent(browsers, server, seated):
    page = browsers.open(server.url, guest=seated.ada)
    page.get_by_label("Your name", exact=True).fill("  Адель 🎲 ")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Name saved.")).to_be_visible()
    seated.socket.until(lambda ben: ben.room["seats"][0]["name"] == "Адель 🎲")


def test_erasing_removes_my_name_and_chat_and_keeps_my_seat(browsers, server, seated):
    seated.ada.sit(seated.code).send("chat", text="my address is")
    seated.socket.expect("chat")
    page = browsers.open(server.url, guest=seated.ada)
    button(page, "Erase my name and chat").click()
    button(page, "Erase").click()
    expect(page.get_by_label("Your name", exact=True)).not_to_have_value("Ada")

    my_tables(page).click()
    expect(board(page)).to_have_attribute("data-prompt", "setup")
    button(page, "Chat").click()
    expect(drawer(page)).to_contain_text("Nothing has been said yet.")


def test_after_a_new_database_i_start_afresh_under_the_same_name(browsers, start_server, tmp_path):
    old = start_server()
    seated = SeatedMatch(old)
    page = browsers.sit(seated.ada, seated.code)
    old.stop()
    new = start_server(port=old.port, database=tmp_path / "new.db")

    page.get_by_role("link", name="Back to the games").click()
    button(card(page), "Play computer").click()
    expect(board(page)).to_be_visible()
    assert new.http.get(f"/api/rooms/{page.url.split('/')[-1]}").json()["seats"][0]["name"] == "Ada"
