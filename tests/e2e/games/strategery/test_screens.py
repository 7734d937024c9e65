"""The board on small screens, with long words, a large font and forced colours."""

import pytest
from playwright.sync_api import expect

from tests.e2e.games.strategery.driver import square
from tests.e2e.games.strategery.positions import GAME, attacks, find, sit_as_mover
from tests.e2e.support.clipping import clipped, enlarge_font, lengthen_words, resize
from tests.e2e.support.steps import badge
from tests.support.browser import PHONE, board, reach
from tests.support.seats import Duel

CLOCK = {"seconds": 3600, "increment": 0}
SMALL = [(320, 568), (360, 560), (844, 390)]

# Pictures, a name, which may end in an ellipsis, and a ribbon, which keeps only its sign if it must.
MAY_BE_CUT = (".piece", ".card", "bdi", ".outcome")


def least_side(page):
    box = square(page, "a1").bounding_box()
    return round(min(box["width"], box["height"]))


def ready_to_attack(server, browsers, **options):
    """A page whose player has the largest hand, and holds a piece that can attack."""
    duel = find(server, attacks, clock=CLOCK, hand_size=26)
    return duel, sit_as_mover(browsers, duel, PHONE, **options)


def pick_attacker(page, duel):
    attack = attacks(duel.mover.prompt)[0]
    square(page, attack["from"]).tap()
    expect(page.locator(".outcome").first).to_be_visible()


@pytest.mark.parametrize("hand_size", [13, 26])
def test_the_squares_suit_a_finger_whatever_the_hand(server, browsers, hand_size):
    duel = Duel(server, GAME, clock=CLOCK, options={"hand_size": hand_size})
    page = browsers.sit(duel.guests[0], duel.code, PHONE)
    for steps in (0, 2):
        duel.play(steps)
        reach(page, steps)
        for size in SMALL:
            resize(page, *size)
            assert least_side(page) >= 44, size


def test_ribbons_hide_no_piece_and_the_clocks_stay_in_view(server, browsers):
    duel, page = ready_to_attack(server, browsers)
    pick_attacker(page, duel)
    for size in [*SMALL, (844, 290), (568, 320), (1280, 800)]:  # 290: as under two notices
        resize(page, *size)
        ribbons, pieces = (
            page.locator(parts).evaluate_all(
                "all => all.map((each) => each.getBoundingClientRect().toJSON())"
            )
            for parts in (".outcome", ".place .piece")
        )
        assert not [
            piece
            for piece in pieces
            for ribbon in ribbons
            if ribbon["left"] < piece["x"] + piece["width"] / 2 < ribbon["right"]
            and min(ribbon["bottom"], piece["bottom"]) - max(ribbon["top"], piece["top"]) > 1
        ], size
        for part in (badge(page, 0), badge(page, 1), page.get_by_role("toolbar")):
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("change", [lengthen_words, enlarge_font])
def test_no_word_is_clipped(server, browsers, change):
    duel = Duel(server, GAME, clock=CLOCK)
    page = browsers.sit(duel.guests[0], duel.code, PHONE)
    change(page)

    def check():
        reach(page, duel.state["version"])
        for size in (SMALL[0], SMALL[2], (390, 844)):
            resize(page, *size)
            assert clipped(board(page), MAY_BE_CUT) == [], size
            assert least_side(page) >= 40, size

    check()
    duel = find(server, attacks, clock=CLOCK)
    page = sit_as_mover(browsers, duel, PHONE)
    change(page)
    check()
    pick_attacker(page, duel)
    check()


def test_forced_colours_leave_the_grid_the_marks_and_the_suits_as_they_are(server, browsers):
    duel, page = ready_to_attack(server, browsers)
    pick_attacker(page, duel)
    parts = page.locator("[data-square], .piece svg, .outcome-label, [data-card] .card")
    looks = """(parts) => parts.flatMap((part) => [null, "::after"].map((pseudo) => {
        const { color, background, boxShadow } = getComputedStyle(part, pseudo);
        return [color, background, boxShadow];
    }))"""
    usual = parts.evaluate_all(looks)
    page.emulate_media(forced_colors="active")
    assert len(usual) > 100
    assert parts.evaluate_all(looks) == usual
