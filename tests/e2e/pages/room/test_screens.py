"""Rooms, replays and lessons on small screens, with long words, large text and forced colours."""

import pytest
from playwright.sync_api import expect

from facedown.games import GAMES
from tests.e2e.languages.screens import PSEUDO, Visitor
from tests.e2e.languages.test_fit import cut_off
from tests.e2e.support.clipping import enlarge_font
from tests.e2e.support.steps import GAME, SeatedMatch, badge
from tests.support.browser import DESKTOP, PHONE, board, button

CLOCK = {"seconds": 600, "increment": 0}


def phone(width, height):
    return {**PHONE, "viewport": {"width": width, "height": height}}


@pytest.mark.parametrize(
    ("game", "device"),
    [*((game, phone(568, 320)) for game in GAMES), (GAME, DESKTOP)],
    ids=[*GAMES, "desktop"],
)
def test_two_notices_leave_the_board_where_it_was(browsers, server, game, device):
    seated = SeatedMatch(server, game, clock=CLOCK)
    page = browsers.sit(seated.ada, seated.code, device)
    before = board(page).bounding_box()
    seated.socket.send("draw")
    expect(button(page, "Accept")).to_be_visible()
    assert board(page).bounding_box() == before

    seated.socket.close()
    expect(page.get_by_text("You can claim the win in")).to_be_in_viewport(ratio=1)
    assert board(page).bounding_box() == before
    expect(badge(page, 0)).to_be_in_viewport(ratio=1)
    for name in ("Menu", "Chat", "Rules", "Decline"):
        button(page, name).click(trial=True)


def test_forced_colours_still_show_who_is_here_and_whose_clock_runs(browsers, server):
    seated = SeatedMatch(server, clock=CLOCK)
    page = browsers.sit(seated.ada, seated.code, forced_colors="active")
    seated.ben_acts()
    seated.socket.close()
    expect(badge(page, 1)).not_to_have_attribute("data-presence", "here")
    for role in ("img", "timer"):
        marks = [badge(page, seat).get_by_role(role) for seat in (0, 1)]
        mine, theirs = (mark.evaluate("mark => getComputedStyle(mark).backgroundColor") for mark in marks)
        assert mine != theirs


def test_a_large_font_cuts_off_nothing_around_the_board(browsers, server):
    visitor = Visitor(browsers, server, PSEUDO, (390, 844))

    def clipped(shown):
        page = visitor.page
        enlarge_font(page)
        visitor.see(page.locator(shown))
        board(page).evaluate_all("boards => boards.forEach((board) => (board.style.visibility = 'hidden'))")
        return cut_off(page)

    seated = SeatedMatch(server, clock=CLOCK)
    visitor.open(f"r/{seated.ada.create(GAME)}")
    assert clipped("form") == []
    visitor.open(f"r/{seated.code}", seated.ada)
    seated.socket.send("draw")
    assert clipped("[data-strip] .primary") == []
    visitor.button("Chat").click()
    assert clipped("[role=log]") == []
    seated.socket.send("resign")
    visitor.open(f"m/{seated.socket.reach(1)['match']}")
    assert clipped(".chart") == []
