"""Whoever is waited for is called, nobody is taken from a match, and every page tells the same ending."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.e2e.support.steps import GAME, SeatedMatch, badge, choose, dialog, ending, my_tables, pick_row
from tests.support.browser import PHONE, assert_accessible, board, button, reach, version
from tests.support.clubs import Club
from tests.support.seats import Guest

CLOCK = {"seconds": 600}
LYING_DOWN = {**PHONE, "viewport": {"width": 640, "height": 360}}

# Playwright keeps every page visible.
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

OVER_THE_BOARD = """() => {
    const { top } = document.querySelector("[data-version]").getBoundingClientRect();
    const notices = [...document.querySelectorAll("[data-strip], .notices p")];
    const over = notices.filter((each) => each.getBoundingClientRect().bottom > top + 1);
    return over.map((each) => each.innerText);
}"""


def paired(server, names="AB", **terms):
    club = Club(server, ["Ada", "Ben", "Cy", "Di"][: len(names)])
    return club, club.tournament(**terms)


def start_round(club, route):
    """Ada's room, and her opponent."""
    pairings = club.organiser.post(f"{route}/rounds")["rounds"][-1]
    mine = next(each for each in pairings if club.ids[0] in each["players"])
    return mine["room"], club.guest(next(id for id in mine["players"] if id != club.ids[0]))


def test_an_untouched_inviter_is_asked_and_no_clock_runs_until_they_answer(browsers, server):
    ada, ben = Guest(server, "Ada"), Guest(server, "Ben")
    code = ada.create(GAME, clock=CLOCK)
    page = browsers.open(f"{server.url}/r/{code}", PHONE, ada)
    expect(button(page, "Cancel the table")).to_be_visible()
    ben.join(code)
    friend = ben.sit(code)
    expect(page.get_by_text("Ben is waiting for you.")).to_be_visible()
    assert ben.get(f"/api/rooms/{code}")["seen"] == [False, True]
    button(page, "I’m here").tap()
    friend.until(lambda me: me.room["begun"])
    expect(badge(page, 0)).to_contain_text("Clock running")


@pytest.mark.parametrize("elsewhere", ["home", "lesson", "another table"])
def test_whoever_is_waited_for_is_called_on_any_page(browsers, server, elsewhere):
    seated = SeatedMatch(server)
    path = {"home": "", "lesson": f"learn/{GAME}"}.get(elsewhere, f"r/{seated.ada.create(GAME, bot='easy')}")
    page = browsers.open(f"{server.url}/{path}", PHONE, seated.ada)
    expect(page.get_by_text("Ben is waiting for you.")).to_be_in_viewport()
    if path:
        expect(page.locator("main.container")).to_be_visible()
        call, table = page.locator(".call").bounding_box(), page.locator("main.container").bounding_box()
        assert call["y"] + call["height"] <= table["y"]
    assert_accessible(page)
    page.get_by_role("link", name="Go to your table").tap()
    seated.socket.until(lambda me: me.room["begun"])
    expect(page.get_by_text("Ben is waiting for you.")).to_be_hidden()


def test_leaving_a_live_match_says_what_it_costs_and_the_home_page_counts_down(browsers, server):
    seated = SeatedMatch(server, clock=CLOCK)
    page = browsers.sit(seated.ada, seated.code)
    expect(badge(page, 0)).to_contain_text("Clock running")
    page.get_by_role("link", name="Facedown home").click()
    expect(dialog(page)).to_contain_text(
        "away for 1 minute, Ben can claim the win. Your clock keeps running."
    )
    button(dialog(page), "Stay here").click()
    expect(page).to_have_url(seated.url)
    button(page, "Menu").click()
    dialog(page).get_by_role("link", name="Back to the games").click()
    button(page, "Leave").click()
    expect(my_tables(page)).to_contain_text(re.compile(r"Ben can claim the win in 0:\d\d"))
    page.get_by_role("link", name="Go to your table").click()
    expect(badge(page, 0)).to_contain_text("Clock running")


def test_a_rematch_after_a_pairing_is_never_left_by_the_page(browsers, server):
    club, route = paired(server)
    code, ben = start_round(club, route)
    opponent, page = ben.sit(code), browsers.open(guest=club.organiser)
    page.clock.install()
    page.goto(f"{server.url}/r/{code}")
    expect(page.get_by_role("link", name="Thursdays")).to_be_visible()
    opponent.until(lambda me: me.room["begun"]).send("resign")
    expect(page.get_by_text("You will be taken back")).to_be_visible()
    opponent.send("rematch")
    button(ending(page), "Accept").click()
    expect(board(page)).to_have_attribute("data-over", "false")
    page.clock.fast_forward(20_000)

    ben.join(elsewhere := club.organiser.create(GAME))
    with closing(ben.sit(elsewhere)):
        expect(page.get_by_text("Ben is waiting for you.")).to_be_visible()
    expect(page).to_have_url(f"{server.url}/r/{code}")


def test_one_who_waits_sees_the_deadline_and_every_page_tells_the_forfeit(browsers, start_server):
    server = start_server(no_show_seconds=40)
    club, route = paired(server, "ABCD", rounds=2)
    code, absent = start_round(club, route)
    name = absent.get("/api/me")["name"]
    page, home = browsers.sit(club.organiser, code), browsers.open(server.url, guest=absent)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"you win by forfeit in 0:\d\d"))
    expect(button(page, "Call off")).to_have_count(0)
    expect(my_tables(home)).to_contain_text(re.compile(r"Come within 0:\d\d, or you may forfeit"))
    # With the other table played out, the tournament goes on.
    club.sit(next(each for each in club.organiser.get(route)["rounds"][0] if each["room"] != code)).resign()
    server.advance(41)
    expect(ending(page)).to_contain_text(re.compile(rf"You win\s*{name} forfeited the match"))
    expect(button(page, "Rematch")).to_have_count(0)
    expect(my_tables(home)).to_contain_text("You lost by forfeit")
    expect(home.get_by_role("region", name="Your results")).to_have_count(0)
    home.goto(f"{server.url}/c/{club.code}")
    expect(home.get_by_role("listitem").filter(has_text="Ada").filter(has_text="forfeit")).to_contain_text(
        name
    )


def test_when_both_clocks_run_out_both_are_named(browsers, start_server):
    server = start_server()
    seated = SeatedMatch(server, clock={"seconds": 20})
    page = browsers.sit(seated.ada, seated.code)
    seated.socket.until(lambda me: me.room["begun"])
    server.advance(21)
    expect(ending(page)).to_contain_text("Both players ran out of time.")


def test_steps_that_come_to_a_hidden_tab_are_played_when_it_is_shown(browsers, server):
    seated = SeatedMatch(server, pace="slow")
    page = browsers.sit(seated.ada, seated.code)
    page.evaluate(SET_HIDDEN, True)
    seated.ben_acts()
    expect(board(page)).to_have_attribute("data-playing", "true")
    assert (version(page), page.title().startswith("Your turn")) == (0, True)
    page.evaluate(SET_HIDDEN, False)
    reach(page, 1)


@pytest.mark.parametrize("device", [PHONE, LYING_DOWN], ids=["upright", "on its side"])
def test_offline_on_a_phone_no_notice_covers_the_board_and_a_resignation_stands(
    browsers, server, relay, device
):
    seated = SeatedMatch(server, clock=CLOCK)
    page = browsers.sit(seated.ada.on(relay), seated.code, device)
    seated.socket.send("chat", text="A line that is long enough to need more than one row " * 3)
    expect(page.get_by_text("Ben: A line")).to_be_visible()
    assert page.evaluate(OVER_THE_BOARD) == []
    relay.cut()
    pick_row(page).tap()
    choose(page, "Resign")
    button(page.get_by_role("dialog", name="Resign this match?"), "Resign").tap()
    expect(page.get_by_text("Your resignation will be sent.")).to_be_visible()
    assert page.evaluate(OVER_THE_BOARD) == []
    seated.ben_acts()
    relay.mend()
    expect(ending(page)).to_contain_text("You resigned.")


def test_muting_a_table_is_marked_and_leaves_other_tables_alone(browsers, server, seated):
    page = browsers.sit(seated.ada, seated.code)
    button(page, "Chat").click()
    page.get_by_label("Mute chat").check()
    expect(button(page, "Chat, muted")).to_be_visible()
    page.goto(f"{server.url}/r/{seated.ada.create(GAME, bot='easy')}")
    expect(button(page, "Chat")).to_be_visible()


def test_back_asks_first_and_a_call_leaves_a_small_table_readable(browsers, server):
    club, route = paired(server)
    ada, ben = club.guests
    friendly = ada.create("strategery", clock={"seconds": 600})
    ben.join(friendly)
    opponent = ben.sit(friendly)
    page = browsers.open(server.url, {"viewport": {"width": 640, "height": 360}}, ada)
    page.locator(f'a[href="r/{friendly}"]').first.click()
    opponent.until(lambda me: me.room["begun"]).send("draw")
    start_round(club, route)
    call = page.get_by_role("timer").filter(has_text="or you may forfeit")
    for part in (call, button(page, "Accept"), button(page, "Ready")):
        expect(part).to_be_in_viewport(ratio=1)
    assert (
        call.bounding_box()["y"]
        < button(page, "Accept").bounding_box()["y"]
        < board(page).bounding_box()["y"]
    )

    for answer, path in (("Stay here", f"/r/{friendly}"), ("Leave", "/")):
        page.evaluate("history.back()")
        button(dialog(page), answer).click()
        expect(page).to_have_url(server.url + path)
    expect(my_tables(page)).to_have_count(2)
