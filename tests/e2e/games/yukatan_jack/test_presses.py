"""The controls change under the pointer and the focus, and no slip may play a turn."""

import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import line, next_run, playable, space
from tests.e2e.games.yukatan_jack.positions import MOVING
from tests.e2e.support.steps import drawer
from tests.support.browser import PHONE, board, button, reach


def double_click(page):
    next_run(page).dblclick()


def hold_enter(page):
    expect(next_run(page)).to_be_focused()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")


@pytest.mark.parametrize(
    ("was", "asked", "slip"),
    [("jack", "arrange", double_click), ("crypt", "move", double_click), ("crypt", "move", hold_enter)],
)
def test_pressing_next_run_twice_does_not_answer_its_first_prompt(start_match, was, asked, slip):
    match = start_match()
    page = match.open(getattr(match, was), PHONE)
    match.finish_run()
    while match.duel.mover.prompt["kind"] != asked:
        match.act()
    slip(page)
    expect(next_run(page)).to_have_count(0)
    # Chat shares the page's socket, so any action would have been played before it.
    button(page, "Chat").click()
    button(page, "Oops!").click()
    match.duel.seats[0].expect("chat")
    assert match.view["phase"] == asked
    expect(board(page)).to_have_attribute("data-prompt", asked)


def test_my_turn_leaves_the_focus_in_the_chat_and_is_told_there(start_match):
    match = start_match()
    match.lay()
    page = match.open(match.jack, PHONE)
    button(page, "Chat").tap()
    button(page, "Good luck!").focus()
    expect(drawer(page)).not_to_contain_text("Your turn")
    match.reveal()
    expect(playable(page)).to_have_count(5)
    expect(button(page, "Good luck!")).to_be_focused()
    expect(drawer(page)).to_contain_text("Your turn")


def test_the_focus_ring_is_for_those_who_use_keys(start_match):
    match = start_match()
    page = match.open(match.crypt, PHONE)
    expect(space(page, 1)).to_be_focused()
    expect(page.locator(":focus-visible")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus-visible")).to_have_attribute("data-space", "2")


def test_a_tap_that_skips_an_animation_leaves_no_stale_reason(start_match):
    match = start_match(reveals="once")
    match.lay(D=[1])
    match.reveal()
    page = match.open(match.jack, **MOVING)
    # The tap comes as the diamond flies, when Jack has already arrived.
    page.evaluate(
        """() => new MutationObserver((_, observer) => {
            if (document.querySelector(".status h2").textContent !== "A diamond!") return;
            observer.disconnect();
            document.querySelector("[data-steps='3']").click();
        }).observe(document.body, {subtree: true, childList: true, characterData: true})"""
    )
    match.move(1)
    reach(page, 3)
    expect(line(page)).to_contain_text("Play a movement card")
