"""The board on small screens, with long words, a large font and forced colours."""

import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import jack_board, space
from tests.e2e.support.clipping import clipped, enlarge_font, lengthen_words, resize
from tests.support.browser import PHONE, board, reach

# Each screen, with the least width of a card of the path on it.
SCREENS = {(320, 568): 34, (568, 320): 30, (844, 390): 50, (1280, 800): 80}


def faults(page, screens=SCREENS):
    """What is wrong on each screen."""
    found = []
    for (width, height), least in screens.items():
        resize(page, width, height)
        # A role's name gives way to its picture, and the log scrolls.
        cut = clipped(jack_board(page), [".role", ".counts-area.panel"], [".face", ".controls-area"])
        found += [(width, text) for text in cut]
        card = page.locator("[data-card='1'] > *").evaluate("card => card.offsetWidth")
        if card < least:
            found.append((width, f"a card is {card} px wide"))
    return found


@pytest.mark.parametrize("change", [lengthen_words, enlarge_font])
def test_no_word_is_clipped_and_the_path_keeps_its_room(start_match, change):
    match = start_match()
    jack, crypt = match.open(match.jack, PHONE), match.open(match.crypt, PHONE)
    for page in (jack, crypt):
        change(page)
        reach(page, 0)

    found = faults(crypt)
    match.lay(D=[1], S=[2], C=[3])
    found += faults(crypt)
    match.move(1)
    match.reveal()
    space(jack, 2).tap()
    found += faults(jack)
    match.move(2)
    found += faults(crypt)
    match.finish_run()
    found += faults(jack)
    assert found == []


@pytest.mark.parametrize("change", [lengthen_words, enlarge_font])
def test_no_card_lies_on_another_beside_a_lessons_words(server, browsers, change):
    page = browsers.open(f"{server.url}/learn/yukatan-jack", PHONE)
    change(page)
    expect(space(page, 1)).to_be_visible()
    for width, height in ((320, 568), (568, 320)):
        assert faults(page, {(width, height): 20}) == []
        first, eighth = (space(page, number).bounding_box() for number in (1, 8))
        assert first["x"] + first["width"] <= eighth["x"] or first["y"] + first["height"] <= eighth["y"]


def test_forced_colours_leave_the_cards_and_their_marks_as_they_are(start_match):
    match = start_match()
    match.lay(D=[1], S=[2])
    pages = [match.open(match.crypt, forced_colors=colours) for colours in ("none", "active")]
    for page in pages:
        space(page, 1).click()
        page.mouse.move(0, 0)
    usual, forced = (
        board(page)
        .locator(".face, .peek, .pin, .card.lit, .number")
        .evaluate_all(
            """(parts) => parts.map((part) => {
                const { color, background, boxShadow } = getComputedStyle(part);
                return [color, background, boxShadow];
            })"""
        )
        for page in pages
    )
    assert len(usual) > 24
    assert forced == usual
