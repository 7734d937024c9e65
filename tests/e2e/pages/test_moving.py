"""Players get in at a new address, and on a private server."""

import json

from playwright.sync_api import expect

from tests.e2e.support.steps import SeatedMatch, dialog, play_turn
from tests.support.browser import PHONE, PLAIN_HOST, assert_accessible, board, button, reach
from tests.support.clubs import Club
from tests.support.seats import Duel, Guest
from tests.support.server import facedown


def admin(server, *words):
    run = facedown("admin", *words, "--database", server.database)
    assert run.returncode == 0, run.stderr
    return run.stdout


def command_on(page):
    return page.get_by_text("facedown admin approve").inner_text().split()[2:]


def test_a_club_of_three_with_a_slow_match_in_play_is_back_with_one_command_each(browsers, start_server):
    server = start_server()
    club = Club(server, ["Ada", "Bo", "Cy"])
    code = club.guests[1].post(f"{club.challenge(0, pace='slow')}/accept")["code"]
    duel = Duel.resumed(club.guests[:2], code)
    duel.play(4)
    ada, bo, cy = (browsers.open(f"{server.url}/c/{club.code}", PHONE, guest) for guest in club.guests)
    home = f"http://{PLAIN_HOST}:{server.port}/"
    server.settings |= {"public_url": home, "passphrase": "private"}
    server.restart()
    assert "facedown admin links" in server.log
    [listed] = json.loads(admin(server, "links", "--json"))

    ada.goto(f"{home}r/{code}")  # she has kept her table's link
    button(ada, "That’s me").click()
    dialog(ada).get_by_role("combobox").select_option(label="Ada")
    bo.goto(listed["link"])  # he tries to join again
    bo.get_by_label("Your name").fill("bo")
    button(bo, "Join the club").click()
    expect(dialog(bo)).to_contain_text("already has a member called Bo")
    assert_accessible(bo)
    cy.goto(listed["link"])
    button(cy, "That’s me").click()
    dialog(cy).get_by_role("combobox").select_option(label="Cy")
    for page in (ada, bo, cy):
        button(page, "Get a code for the host").click()
        command = command_on(page)
        page.reload()
        assert command_on(page) == command
        admin(server, *command)

    reach(ada, 4)
    for page in (bo, cy):
        expect(button(page, "Challenge anyone")).to_be_visible()
    bo.goto(home)
    bo.locator(f'a[href="r/{code}"]').first.click()
    reach(bo, 4)
    assert sorted(bool(board(page).get_attribute("data-prompt")) for page in (ada, bo)) == [False, True]
    assert server.query("SELECT name FROM players ORDER BY name") == [("Ada",), ("Bo",), ("Cy",)]


def test_a_recovery_link_from_the_old_address_is_pasted_at_a_full_table(browsers, server):
    seated = SeatedMatch(server)
    link = seated.ada.post("/api/me/recovery")["url"].replace(server.url, "https://gone.example")
    page = browsers.open(seated.url)
    button(page, "That’s me").click()
    for text in ("hello", f"Your Facedown recovery link: {link}"):
        dialog(page).get_by_role("textbox").fill(text)
        button(page, "Use the link").click()
        if text == "hello":
            expect(dialog(page)).to_contain_text("not a recovery link")
    play_turn(page)


def test_on_a_private_server_play_works_at_the_second_press_and_a_taken_seat_is_named(browsers, start_server):
    server = start_server()
    host = Guest(server)
    server.settings["passphrase"] = "private"
    server.restart()
    link = f"{server.url}/r/{host.create('strategery')}"
    friend, late = browsers.open(link), browsers.open(link)
    friend.route("**/api/players", lambda route: (route.fetch(), route.abort()), times=1)
    button(friend, "Play").click()
    expect(friend.get_by_text("can’t be reached")).to_be_visible()
    button(friend, "Play").click()
    expect(board(friend)).to_be_visible()
    button(late, "Play").click()
    expect(late.get_by_role("heading", name="Someone else sat down first")).to_be_visible()
