import shutil
from unittest.mock import patch

from playwright.sync_api import expect

from facedown.web import static
from tests.e2e.support.steps import SeatedMatch, card, dialog, invite, play_turn, replay_link, resign
from tests.support.browser import PLAIN_HOST, button, reach
from tests.support.clubs import Club
from tests.support.seats import Guest


def upgrade(server, tmp_path):
    newer = shutil.copytree(static.FOLDER, tmp_path / "newer")
    index = newer / "index.html"
    index.write_text(index.read_text().replace("<body", '<body id="newer"'))
    with patch.object(static, "FOLDER", newer):
        server.restart()


def play_with_a_friend(browsers, host, link):
    friend = browsers.open(link)
    button(friend, "Play").click()
    play_turn(host)
    reach(friend, 1)
    play_turn(friend)
    reach(host, 2)


def test_an_old_tab_reloads_itself_after_an_upgrade(browsers, start_server, tmp_path):
    server = start_server()
    seated = SeatedMatch(server)
    first = browsers.sit(seated.ada, seated.code)
    second = first.context.new_page()
    second.goto(seated.url)
    reach(second, 0)
    upgrade(server, tmp_path)
    for tab in (first, second):
        expect(tab.locator("#newer")).to_be_attached()
    play_turn(first)


def test_a_home_page_and_a_clubs_follow_an_upgrade_once_nothing_is_being_typed(
    browsers, start_server, tmp_path
):
    server = start_server()
    club = Club(server)
    home, page = (
        browsers.open(f"{server.url}/{path}", guest=club.organiser) for path in ("", f"c/{club.code}")
    )
    expect(page.get_by_text("1 here")).to_be_visible()
    home.get_by_label("Your name").press("x")
    with home.expect_response("**/api/session"):
        upgrade(server, tmp_path)
    expect(page.locator("#newer")).to_be_attached()
    expect(home.locator("#newer")).to_have_count(0)
    home.get_by_label("Your name").blur()
    expect(home.locator("#newer")).to_be_attached()


def test_a_word_that_is_no_page_says_so_but_punctuation_is_ignored(browsers, server):
    expect(
        browsers.open(f"{server.url}/ゲーム").get_by_role("link", name="Back to the games")
    ).to_be_visible()
    expect(card(browsers.open(f"{server.url}/。"))).to_be_visible()


def test_a_part_that_an_upgrade_has_renamed_comes_with_one_press(browsers, start_server, tmp_path):
    server = start_server()
    page = browsers.open(server.url)
    expect(card(page)).to_be_visible()
    page.route("**/Rules-*.js", lambda route: route.fulfill(status=410))
    upgrade(server, tmp_path)
    button(card(page), "How to play").click()
    expect(dialog(page)).to_contain_text("could not be fetched")
    page.unroute_all()
    button(page, "Try again").click()
    expect(page.locator("#newer")).to_be_attached()
    button(card(page), "How to play").click()
    expect(dialog(page).get_by_role("heading", level=3).first).to_be_visible()


def test_a_tab_that_a_cache_keeps_old_reloads_only_once(browsers, start_server, tmp_path):
    server = start_server()
    seated = SeatedMatch(server)
    page = browsers.sit(seated.ada, seated.code)
    old, loads = server.http.get(seated.url).text, []
    page.route(
        seated.url, lambda route: (loads.append(route), route.fulfill(body=old, content_type="text/html"))
    )
    # Chromium lets no page that was made up for it reach a local address unasked.
    page.context.grant_permissions(["local-network-access"])
    with page.expect_event("load"):
        upgrade(server, tmp_path)
    play_turn(page)
    assert len(loads) == 1


def test_everything_works_under_a_sub_path(browsers, start_server):
    server = start_server(root_path="/games")
    host = browsers.open()
    asked = []
    host.on("request", lambda request: asked.append(request.url))
    host.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    host.goto(f"{server.url}/")
    link = invite(host)
    assert link.startswith(f"{server.url}/r/")
    play_with_a_friend(browsers, host, link)

    resign(host)
    replay = replay_link(host).evaluate("link => link.href")
    assert replay.startswith(f"{server.url}/m/")
    host.keyboard.press("Escape")
    host.get_by_role("link", name="Facedown home").click()
    expect(host).to_have_url(f"{server.url}/")
    button(host, "Play on another device").click()
    assert host.get_by_label("Your private link").input_value().startswith(f"{server.url}/#transfer=")
    assert [url for url in asked if not url.startswith(f"{server.url}/")] == []


def test_copying_and_play_work_without_a_secure_context(browsers, server):
    host = browsers.open(f"http://{PLAIN_HOST}:{server.port}/")
    assert not host.evaluate("isSecureContext")
    link = invite(host)
    assert link.startswith(f"http://{PLAIN_HOST}:")
    for needs_more in ("This link works only on this computer.", "Notify me", "Share"):
        expect(host.get_by_text(needs_more)).to_have_count(0)

    button(host, "Copy").click()
    expect(button(host, "Copied")).to_be_visible()
    play_with_a_friend(browsers, host, link)
    button(host, "Chat").click()
    host.get_by_label("Say something").press("ControlOrMeta+v")
    expect(host.get_by_label("Say something")).to_have_value(link)


def test_a_host_on_localhost_is_given_the_public_address(browsers, start_server):
    server = start_server(public_url=f"http://{PLAIN_HOST}/")
    host = browsers.open(server.url)
    assert invite(host).startswith(f"http://{PLAIN_HOST}/r/")
    expect(host.get_by_text("This link works only on this computer.")).to_have_count(0)


def test_the_manifest_and_the_preview_name_pictures_that_exist(browsers, server):
    page = browsers.open(f"{server.url}/r/{Guest(server).create('strategery')}")
    manifest = server.http.get(page.locator('link[rel="manifest"]').evaluate("link => link.href")).json()
    pictures = [icon["src"] for icon in manifest["icons"]]
    pictures.append(page.locator('meta[property="og:image"]').get_attribute("content"))
    assert {server.http.get(picture).headers["content-type"] for picture in pictures} == {"image/png"}
