"""A club, as its members use it."""

import csv
import re
import time
from collections import Counter

from playwright.sync_api import expect

from tests.e2e.support.steps import resign
from tests.support.browser import PHONE, assert_accessible, board, button
from tests.support.clubs import Club
from tests.support.relay import Relay
from tests.support.server import eventually

NO_SHOW_SECONDS, BREAK_SECONDS = 120, 60
PROJECTOR = {"viewport": {"width": 1024, "height": 768}}


def standings(page):
    rows = page.get_by_role("table", name="Standings").locator("tbody tr").all()
    return {
        row.locator(".who").inner_text(): [float(cell) for cell in row.locator("td").all_inner_texts()]
        for row in rows
    }


def count_by_hand(rounds):
    """Each player's rank, points, Buchholz and wins, from lists of (winner, loser, whether it was played)."""
    points = Counter(winner for results in rounds for winner, _, _ in results)
    record = {
        name: [next((each for each in results if name in each[:2]), None) for results in rounds]
        for name in {name for results in rounds for each in results for name in each[:2] if name}
    }

    def worth(name):
        came = [index for index, each in enumerate(record[name]) if each and (each[2] or each[0] == name)]
        return points[name] + record[name][max(came, default=-1) + 1 :].count(None) / 2

    merit = {
        name: [
            points[name],
            sum(worth(each[each[0] == name]) if each and each[2] else points[name] for each in results),
            sum(bool(each and each[2] and each[0] == name) for each in results),
        ]
        for name, results in record.items()
    }
    return {name: [1 + sum(other > mine for other in merit.values()), *mine] for name, mine in merit.items()}


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def join(browsers, link, name):
    page = browsers.open(link, PHONE)
    page.get_by_label("Your name").fill(name)
    button(page, "Join the club").click()
    expect(button(page, "Challenge anyone")).to_be_visible()
    return page


def pass_time(server, seconds):
    """Moves on the stored play time of a server in its own process, whose clock a test can't move."""
    server.query("UPDATE heartbeat SET play_time = play_time + :seconds", seconds=seconds)


class Night:
    """Ada, Ben and the latecomer Gus have browsers, and three more have sockets. Flo never comes."""

    def __init__(self, browsers, server):
        self.server, members = server, ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]
        self.club = Club(server, members)
        self.guests = dict(zip(members, self.club.guests, strict=True))
        self.link = f"{server.url}/c/{self.club.code}"
        self.pages = {"Ada": browsers.open(self.link, guest=self.guests["Ada"])}
        self.rounds = []

    def tables(self, number):
        """By room, the names of that round's players, once it has begun."""

        def begun():
            found = self.club.organiser.get(self.route)
            return found["rounds_begun"] == number and found

        shown = eventually(begun)
        tables = {
            each["room"]: [shown["names"][id] for id in each["players"]] for each in shown["rounds"][-1]
        }
        self.rounds.append([(name, None, False) for name in tables.pop(None, [])])
        return tables

    def sit_down(self, tables):
        for room, names in tables.items():
            for name in set(names) - {"Flo"}:
                if page := self.pages.get(name):
                    expect(page).to_have_url(re.compile(f"/r/{room}$"))
                    expect(board(page)).to_be_visible()
                    page.keyboard.press("Shift")
                else:
                    self.guests[name].sit(room)
            if "Flo" not in names:
                eventually(lambda: self.club.organiser.get(f"/api/rooms/{room}")["begun"])  # noqa: B023

    def play(self, tables):
        """The later name in the alphabet loses."""
        for room, names in tables.items():
            winner, loser = sorted(names, key=lambda name: (name == "Flo", name))
            self.rounds[-1].append((winner, loser, loser != "Flo"))
            if loser in self.pages:
                resign(self.pages[loser])
            elif loser != "Flo":
                self.guests[loser].sit(room).send("resign")
        eventually(lambda: all(each["result"] for each in self.club.info["pairings"]))


def test_a_night_of_seven_runs_itself_through_a_no_show_a_latecomer_a_reload_a_sleep_and_a_kill(
    browsers, start_server
):
    server = start_server(process=True, no_show_seconds=NO_SHOW_SECONDS, claim_after=30)
    night = Night(browsers, server)
    club, ada = night.club, night.pages["Ada"]
    with Relay(server) as relay:
        ben = night.pages["Ben"] = browsers.open(
            f"{relay.url}/c/{club.code}", PHONE, night.guests["Ben"].on(relay)
        )
        projector = browsers.open(f"{night.link}/projector", PROJECTOR)
        button(ada, "New tournament").click()
        ada.get_by_label("Game").select_option(label="Strategery")
        ada.get_by_text("Set rounds").click()
        ada.get_by_role("spinbutton", name="Rounds").fill("3")
        expect(ada.get_by_label("The next round starts")).to_have_value(str(BREAK_SECONDS))
        button(ada, "Open it for entries").click()
        for page in (ada, ben):
            button(page, "Enter").click()
        night.route = f"/api/tournaments/{club.info['tournament']['id']}"
        for guest in club.guests[2:]:
            guest.post(f"{night.route}/join")
        expect(ada.get_by_role("table", name="Standings").locator("tbody tr")).to_have_count(6)
        button(ada, "Start round 1").click()

        night.sit_down(tables := night.tables(1))
        expect(board(projector)).to_be_visible()
        eventually(lambda: server.query("SELECT sum(seen_0 + seen_1) FROM rooms") == [(5,)])
        server.restart()
        pass_time(server, NO_SHOW_SECONDS)
        night.play(tables)
        expect(ada.get_by_text("Round 2 starts in").first).to_be_visible()
        expect(projector.get_by_role("timer")).to_contain_text("Round 2")
        ada.reload()
        expect(ada.get_by_role("link", name="Back to Thursdays")).to_be_visible()
        night.pages["Gus"] = join(browsers, night.link, "Gus")
        button(night.pages["Gus"], "Enter").click()
        expect(button(night.pages["Gus"], "Enter")).to_be_hidden()

        for number in (2, 3):
            relay.silence()  # Ben's phone sleeps through the break
            pass_time(server, BREAK_SECONDS)
            tables = night.tables(number)
            ben.evaluate("dispatchEvent(new Event('focus'))")
            night.sit_down(tables)
            night.play(tables)

        expected = count_by_hand(night.rounds)
        assert (len(expected), expected["Flo"][1], len(club.info["results"])) == (7, 0, 8)
        expect(projector.get_by_role("list", name="Podium")).to_contain_text("Ada")
        for row in projector.get_by_role("row").all():
            expect(row).to_be_in_viewport(ratio=1)
        for page in night.pages.values():
            page.goto(night.link)
        for page in (*night.pages.values(), projector):
            expect(page.get_by_text("The tournament is over.")).to_be_visible()
            assert standings(page) == expected
    with ada.expect_download() as download:
        ada.get_by_role("link", name="Download as CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        columns = ("Rank", "Points", "Tie-break", "Wins")
        assert {
            row["Name"]: [float(row[each]) for each in columns] for row in csv.DictReader(file)
        } == expected
    assert_accessible(night.pages["Gus"])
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
    expect(ada.get_by_text("2 members · 2 here")).to_be_visible()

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
    ada.keyboard.press("Shift")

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


def test_the_projector_turns_through_all_of_a_club_with_long_names(browsers, server):
    club = Club(
        server, [f"Wilhelmina Montgomery-Smythe {number}" for number in range(8)], name="The Thursday " * 4
    )
    club.organiser.post(f"{club.tournament(rounds=3)}/rounds")
    page = browsers.open(None, PROJECTOR)
    page.clock.install()
    page.goto(f"{server.url}/c/{club.code}/projector")
    rows, read = page.locator("aside :is(li, tbody tr)"), set()
    expect(rows.first).to_be_visible()
    page.clock.pause_at(time.time() + 60)
    for _ in range(4):
        for row in rows.all():
            expect(row).to_be_in_viewport(ratio=1)
            assert row.evaluate("(row) => parseFloat(getComputedStyle(row).fontSize)") >= 23
            read.add(row.inner_text())
        page.clock.run_for(8000)
    assert len(read) == 4 + 8


def test_a_ruling_never_overwrites_a_result_unseen_and_can_be_taken_back(browsers, server):
    club = Club(server)
    route = club.tournament(entrants=0, pace="slow")
    for guest in club.guests[1:]:
        guest.post(f"{route}/join")
    [pairing] = club.organiser.post(f"{route}/rounds")["rounds"][0]
    page = browsers.open(f"{server.url}/c/{club.code}", guest=club.organiser)
    decide = page.get_by_role("button", name=re.compile("^Decide"))
    decide.click()
    club.sit(pairing).resign(1)
    button(page, "Forfeit: no point to either").click()
    expect(page.get_by_text("That has changed since you looked")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("region", name="Champions")).to_contain_text(
        "Ben" if pairing["players"][0] == club.ids[1] else "Cy"
    )
    decide.click()
    button(page, "Correct: a draw").click()
    results = page.get_by_role("region", name="Recent results")
    expect(results).to_contain_text("drew")
    button(page, "Take back").click()
    button(dialog(page, "Take back"), "Take back").click()
    expect(results).to_contain_text("beat")


def test_the_noticeboard_is_in_each_readers_time_zone_and_a_challenge_is_on_a_phones_first_screen(
    browsers, server
):
    club = Club(server)
    link = f"{server.url}/c/{club.code}"
    ada = browsers.open(link, guest=club.organiser, timezone_id="Europe/Berlin")
    ben = browsers.open(device=PHONE, guest=club.guests[1], timezone_id="Asia/Tokyo", cold=True)
    ben.add_init_script("Object.defineProperty(navigator, 'language', { value: 'en-US@posix' })")
    route = club.tournament(entrants=1, pace="slow")
    club.guests[2].post(f"{route}/join")
    club.organiser.post(f"{route}/rounds")
    ben.goto(link)
    button(ada, "Edit the noticeboard").click()
    ada.get_by_label("Next meeting").fill("2099-01-15T19:30")
    ada.get_by_label("Notice", exact=True).fill("<b>Bring tea")
    button(ada, "Save").click()
    noticeboard = ben.get_by_role("region", name="Noticeboard")
    expect(noticeboard).to_contain_text(re.compile(r"January 16.*3:30.*<b>Bring tea", re.S))
    with ben.expect_download() as download:
        noticeboard.get_by_role("link", name="Add to my calendar").tap()
    assert "DTSTART:20990115T183000Z" in download.value.path().read_text(encoding="utf-8")
    assert_accessible(ben)
    club.challenge(2, 1)
    expect(button(ben, "Accept")).to_be_in_viewport()
