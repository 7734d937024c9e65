"""A club, as its members use it."""

import csv
import re
from collections import Counter

from playwright.sync_api import expect

from tests.e2e.support.steps import resign
from tests.support.browser import PHONE, assert_accessible, board, button
from tests.support.clubs import Club
from tests.support.server import eventually

NO_SHOW_SECONDS = 120


def standings(page):
    rows = page.get_by_role("table", name="Standings").locator("tbody tr").all()
    cells = [row.locator("th, td").all_inner_texts() for row in rows]
    return {name.split()[0]: float(points) for _, name, points, _ in cells}


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def join(browsers, link, name):
    page = browsers.open(link, PHONE)
    page.get_by_label("Your name").fill(name)
    button(page, "Join the club").click()
    expect(button(page, "Challenge anyone")).to_be_visible()
    return page


def restart_and_let_the_no_show_forfeit(server):
    eventually(lambda: server.query("SELECT sum(seen_0 + seen_1), sum(begun) FROM rooms") == [(5, 2)])
    server.restart()
    server.advance(NO_SHOW_SECONDS)
    eventually(lambda: server.query("SELECT reason FROM pairings WHERE reason IS NOT NULL") == [("forfeit",)])


def return_to_the_club(page, by_waiting):
    expect(page.get_by_text("Your match is over.")).to_be_visible()
    if by_waiting:
        page.clock.fast_forward(15_000)
    else:
        page.get_by_role("link", name="Back to the club").click()


def test_a_night_of_seven_with_a_latecomer_a_no_show_and_a_restart(browsers, start_server):
    """Ada, Ben and the latecomer have browsers, and three more have sockets. Flo never comes."""
    server = start_server(no_show_seconds=NO_SHOW_SECONDS)
    members = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]
    club = Club(server, members)
    guests = dict(zip(members, club.guests, strict=True))
    link = f"{server.url}/c/{club.code}"
    pages = {name: browsers.open(guest=guests[name]) for name in ("Ada", "Ben")}
    pages["Ben"].clock.install()
    for page in pages.values():
        page.goto(link)
    ada = pages["Ada"]
    button(ada, "New tournament").click()
    ada.get_by_label("Game").select_option(label="Strategery")
    ada.get_by_text("Set rounds").click()
    ada.get_by_role("spinbutton", name="Rounds").fill("3")
    button(ada, "Open it for entries").click()
    for page in pages.values():
        button(page, "Enter").click()
    route = f"/api/tournaments/{club.info['tournament']['id']}"
    for guest in club.guests[2:]:
        guest.post(f"{route}/join")
    expect(ada.get_by_role("table", name="Standings").locator("tbody tr")).to_have_count(6)
    counted = Counter()

    for number in (1, 2, 3):
        button(ada, f"Start round {number}").click()
        shown = eventually(lambda: len((found := club.organiser.get(route))["rounds"]) == number and found)  # noqa: B023
        tables = {
            each["room"]: [shown["names"][id] for id in each["players"]] for each in shown["rounds"][-1]
        }
        counted.update(tables.pop(None, []))  # a bye
        room_of = {name: room for room, names in tables.items() for name in names if name != "Flo"}
        for name, room in room_of.items():
            if page := pages.get(name):
                expect(page).to_have_url(f"{server.url}/r/{room}")
                expect(board(page)).to_be_visible()
                page.keyboard.press("Shift")
            else:
                guests[name].sit(room)
        if number == 1:
            restart_and_let_the_no_show_forfeit(server)
        for room, names in tables.items():
            winner, loser = sorted(names, key=lambda name: (name == "Flo", name))
            counted[winner] += 1
            if loser != "Flo":
                eventually(lambda: club.organiser.get(f"/api/rooms/{room}")["begun"])  # noqa: B023
                if loser in pages:
                    resign(pages[loser])
                else:
                    guests[loser].sit(room).send("resign")
        for name in pages.keys() & room_of.keys():
            return_to_the_club(pages[name], by_waiting=name == "Ben")
        for page in pages.values():
            expect(page).to_have_url(link)
        if number == 1:
            ada.get_by_role("combobox", name="Withdraw a player").select_option(label="Flo")
            button(ada, "Withdraw a player").click()
            expect(pages["Ben"].get_by_text("Ada withdrew Flo.")).to_be_visible()
        if number == 2:
            pages["Gus"] = join(browsers, link, "Gus")
            button(pages["Gus"], "Enter").click()
            expect(ada.get_by_role("table", name="Standings").locator("tbody tr")).to_have_count(7)

    expected = {name: counted[name] for name in [*members, "Gus"]}
    for page in pages.values():
        expect(page.get_by_text("The tournament is over.")).to_be_visible()
        assert standings(page) == expected
    assert (sum(counted.values()), len(club.info["results"])) == (9, 7)
    with ada.expect_download() as download:
        ada.get_by_role("link", name="Download as CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert {row["Name"]: float(row["Points"]) for row in csv.DictReader(file)} == expected
    assert_accessible(pages["Gus"])
    button(ada, "Cross-table").click()
    dialog(ada, "Cross-table").get_by_role("table").get_by_role("link").first.click()
    expect(ada).to_have_url(re.compile("/m/"))
    assert server.errors() == []


def test_a_club_is_started_and_a_challenge_finds_its_member_on_any_page(browsers, server):
    ada, sockets = browsers.open(), []
    ada.on("websocket", lambda socket: sockets.append(socket.url))
    ada.goto(server.url)
    button(ada, "Start a club").click()
    dialog(ada, "Start a club").get_by_label("Your name").fill("Ada")
    ada.get_by_label("The club’s name").fill("Thursdays")
    assert not any("club" in url for url in sockets)
    button(ada, "Get the link").click()
    link = ada.get_by_label("The club’s link").input_value()
    ben = join(browsers, link, "Ben")
    ben.get_by_role("link", name="Facedown home").click()
    expect(ben.get_by_role("link", name="Thursdays")).to_be_visible()
    expect(ada.get_by_text("2 of 2 here")).to_be_visible()

    for answer in ("Decline", "Accept"):
        button(ada, "Challenge Ben").click()
        ada.get_by_label("Game").select_option(label="Strategery")
        expect(ada.get_by_role("slider", name="Cards dealt to each player")).to_be_visible()
        button(ada, "Send the challenge").click()
        expect(ben.get_by_text("Ada challenges you to Strategery.")).to_be_visible()
        button(ben, answer).click()
        expect(
            ada.get_by_text("Ben declined your challenge.") if answer == "Decline" else board(ada)
        ).to_be_visible()
    expect(board(ben)).to_have_attribute("data-prompt", "setup")

    # The projector is in Ada's own browser, and still gets only a watcher's view.
    projector, frames = ada.context.new_page(), []
    projector.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    projector.goto(f"{link}/projector")
    expect(board(projector)).to_be_visible()
    states = [frame for frame in frames if '"type":"state"' in frame]
    assert states and all('"hand":null' in frame for frame in states)
    resign(ben)
    expect(projector.get_by_text("Ada wins").first).to_be_visible()

    ada.goto(link)
    expect(ada.get_by_text("Ada beat Ben")).to_be_visible()
    button(ada, "Ben").click()
    expect(dialog(ada, "Ben").get_by_text("0 won · 1 lost")).to_be_visible()
    assert_accessible(ada)
    ada.keyboard.press("Escape")
    button(ada, "Invite").click()
    button(ada, "Replace the link").click()
    button(dialog(ada, "Replace the link"), "Replace the link").click()
    expect(ada).not_to_have_url(link)
    expect(browsers.open(link).get_by_text("No such club")).to_be_visible()
