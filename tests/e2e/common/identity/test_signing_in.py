import json
from pathlib import Path

from playwright.sync_api import expect

from tests.e2e.support.password_proxy import CREDENTIALS, PasswordProxy
from tests.e2e.support.steps import GAME, SeatedMatch, card, dialog, my_tables, play_turn, sent_by
from tests.support.browser import PHONE, PLAIN_HOST, assert_accessible, board, button, reach
from tests.support.seats import Guest
from tests.support.server import facedown

STORED = "JSON.stringify(localStorage)"
BLOCK_SITE_DATA = """
    Object.defineProperty(document, "cookie", { get: () => "", set() {} });
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
"""


def as_released(server, **stored):
    """A browser's state as the page of 0.1.0 left it."""
    items = [{"name": f"facedown:/:{key}", "value": json.dumps(value)} for key, value in stored.items()]
    return {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}


def drop_cookies(page):
    def without_cookie(route):
        answer = route.fetch()
        page.context.clear_cookies()
        route.fulfill(status=answer.status, json=answer.json())

    page.route("**/api/session", without_cookie)


def test_a_browser_that_last_ran_the_released_page_keeps_its_seats(browsers, server, seated):
    cy = Guest(server, "Cy")
    own = cy.create(GAME)
    former = [{"name": "Gone", "token": "unknown"}, {"name": "Cy", "token": cy.token}]
    state = as_released(server, token=seated.ada.token, name="Old name", formerPlayers=former)
    page = browsers.open(seated.url, storage_state=state)
    play_turn(page)
    stored = page.evaluate(STORED)
    assert seated.ada.token not in stored
    assert cy.token not in stored

    page.goto(server.url)
    expect(page.get_by_label("Your name", exact=True)).to_have_value("Ada")
    button(page, "Switch back to Cy").click()
    expect(my_tables(page)).to_have_attribute("href", f"r/{own}")
    expect(page.get_by_role("button", name="Switch back")).to_have_text(["Switch back to Ada"])


def test_a_stored_token_stays_while_the_cookie_does_not_work(browsers, server, seated):
    page = browsers.open(storage_state=as_released(server, token=seated.ada.token))
    drop_cookies(page)
    page.goto(seated.url)
    play_turn(page)
    assert seated.ada.token in page.evaluate(STORED)


def test_where_site_data_is_blocked_a_warning_comes_before_play(browsers, server):
    page = browsers.open()
    page.add_init_script(BLOCK_SITE_DATA)
    drop_cookies(page)
    page.goto(f"{server.url}/r/{Guest(server).create(GAME)}")
    expect(page.get_by_role("alert")).to_contain_text("blocking cookies or site data")
    button(page, "Play").click()
    play_turn(page)
    reach(page, 1)


def test_play_works_where_the_cookie_is_lost_on_its_way(browsers, server):
    page = browsers.open()
    drop_cookies(page)
    page.goto(f"{server.url}/r/{Guest(server).create(GAME)}")
    button(page, "Play").click()
    play_turn(page)
    expect(page.get_by_text("This browser has been signed out.")).to_have_count(0)
    page.reload()
    reach(page, 1)
    expect(button(page, "Watch")).to_have_count(0)


def test_play_works_behind_a_proxy_that_wants_a_password(browsers, server):
    with PasswordProxy(server) as proxy:
        assert server.http.get(proxy.url).status_code == 401
        page = browsers.open(http_credentials=CREDENTIALS)
        sent = sent_by(page)
        page.goto(proxy.url)
        button(card(page), "Play computer").click()
        play_turn(page)
        expect(board(page)).not_to_have_attribute("data-prompt", "setup")
        assert not [message for message in sent if "token" in message]


def test_a_recovery_link_brings_back_every_seat_after_all_site_data_is_cleared(browsers, start_server):
    """Over plain HTTP and under a sub-path, where a cookie is easiest to get wrong."""
    server = start_server(root_path="/games")
    home = f"http://{PLAIN_HOST}:{server.port}/games/"
    ben = Guest(server, "Ben")
    codes = [ben.create(GAME) for _ in range(2)]
    page = browsers.open(device=PHONE)
    for code in codes:
        page.goto(f"{home}r/{code}")
        button(page, "Play").tap()
        expect(board(page)).to_be_visible()
    page.goto(home)
    expect(my_tables(page)).to_have_count(2)
    expect(button(page, "Get a recovery link")).to_have_count(0)

    my_tables(page).first.tap()
    play_turn(page)
    reach(page, 1)
    page.get_by_role("link", name="Facedown home").tap()
    button(page, "Get a recovery link").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").tap()
    link = page.get_by_label("Your recovery link").input_value()
    assert link.startswith(f"{home}#")
    assert link in Path(download.value.path()).read_text(encoding="utf-8")
    assert_accessible(page)
    button(dialog(page), "Close").tap()
    expect(button(page, "Get a recovery link")).to_have_count(0)

    page.context.clear_cookies()
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_text("None yet.")).to_be_visible()
    page.get_by_label("Table code or link").fill(link)
    button(page, "Join").tap()
    button(page, "Bring them").tap()
    expect(my_tables(page)).to_have_count(2)
    assert {each.get_attribute("href") for each in my_tables(page).all()} == {f"r/{code}" for code in codes}


def test_a_recovery_link_is_replaced_only_after_a_warning(browsers, server):
    ada = Guest(server, "Ada")
    old = {"secret": ada.post("/api/me/recovery")["secret"]}
    page = browsers.open(server.url, guest=ada)
    button(page, "Devices and recovery").click()
    button(page, "Replace the link").click()
    expect(dialog(page)).to_contain_text("the old one stops working")
    assert server.http.post("/api/transfers/redeem", json=old).status_code == 200
    button(dialog(page), "Replace the link").click()
    expect(page.get_by_label("Your recovery link")).to_be_visible()
    assert server.http.post("/api/transfers/redeem", json=old).status_code == 404


def test_a_signed_out_device_is_out_at_once_and_keeps_nothing(browsers, server, seated):
    secret = seated.ada.post("/api/me/transfers")["secret"]
    token = server.http.post("/api/transfers/redeem", json={"secret": secret}).json()["token"]
    lost = browsers.sit(Guest(server, token=token), seated.code)
    button(lost, "Chat").click()
    lost.get_by_label("Say something").fill("Half a secret")
    assert "Half a secret" in lost.evaluate(STORED)

    page = browsers.open(server.url, guest=seated.ada)
    button(page, "Devices and recovery").click()
    page.get_by_role("button", name="Last seen").click()
    expect(lost.get_by_text("This browser has been signed out.")).to_be_visible()
    expect(button(lost, "Watch")).to_be_visible()
    assert "Half a secret" not in lost.evaluate(STORED)

    expect(dialog(page).get_by_role("listitem")).to_have_count(1)
    page.get_by_role("button", name="This device").click()
    expect(page.get_by_text("lost for good")).to_be_visible()
    button(page, "Sign out").click()
    expect(page.get_by_text("None yet.")).to_be_visible()
    expect(page.get_by_label("Your name", exact=True)).to_have_value("")
    expect(dialog(page)).to_have_count(0)


def test_a_private_server_asks_once_for_its_passphrase_but_not_of_an_invited_friend(browsers, start_server):
    server = start_server(passphrase="blue heron")

    def give_passphrase(page, text):
        page.get_by_label("Passphrase", exact=True).fill(text)
        button(page, "Continue").click()

    def ask_for_a_link(page):
        button(card(page), "Invite a friend").click()
        button(page, "Get the link").click()

    host = browsers.open(server.url)
    ask_for_a_link(host)
    give_passphrase(host, "grey heron")
    expect(host.get_by_text("That is not the passphrase.")).to_be_visible()
    give_passphrase(host, "blue heron")
    friend = browsers.open(host.get_by_label("This table’s link").input_value())
    assert "heron" not in host.evaluate(STORED)

    button(friend, "Play").click()
    expect(board(friend)).to_contain_text("Guest (1)")
    friend.get_by_role("link", name="Facedown home").click()
    ask_for_a_link(friend)
    give_passphrase(friend, "blue heron")
    expect(friend.get_by_label("This table’s link")).to_be_visible()


def test_open_pages_tell_of_a_removed_table_and_of_a_ban(browsers, start_server):
    server = start_server()
    seated = SeatedMatch(server)
    page = browsers.sit(seated.ada, seated.code)
    facedown("admin", "remove", seated.code, "--database", server.database).check_returncode()
    expect(page.get_by_text("removed by the server’s host")).to_be_visible()
    page.get_by_role("link", name="Back to the games").click()
    expect(page.get_by_text("None yet.")).to_be_visible()
    facedown(
        "admin", "ban", seated.ada.get("/api/me")["id"], "--database", server.database
    ).check_returncode()
    expect(page.get_by_role("heading", name="You are banned")).to_be_visible()
