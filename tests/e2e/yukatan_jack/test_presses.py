"""The controls change under the pointer and the focus, and no slip may play a turn."""

import pytest
from playwright.sync_api import expect

from tests.e2e.shell.steps import drawer
from tests.e2e.yukatan_jack.driver import line, next_run, playable, space
from tests.e2e.yukatan_jack.staging import MOVING
from tests.support.browser import PHONE, button, reach, table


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
def test_pressing_next_run_twice_does_not_answer_its_first_prompt(stage, was, asked, slip):
    match = stage()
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
    expect(table(page)).to_have_attribute("data-prompt", asked)


def test_my_turn_leaves_the_focus_in_the_chat_and_is_told_there(stage):
    match = stage()
    match.lay()
    page = match.open(match.jack, PHONE)
    button(page, "Chat").tap()
    button(page, "Good luck!").focus()
    expect(drawer(page)).not_to_contain_text("Your turn")
    match.reveal()
    expect(playable(page)).to_have_count(5)
    expect(button(page, "Good luck!")).to_be_focused()
    expect(drawer(page)).to_contain_text("Your turn")


def test_the_focus_ring_is_for_those_who_use_keys(stage):
    match = stage()
    page = match.open(match.crypt, PHONE)
    expect(space(page, 1)).to_be_focused()
    expect(page.locator(":focus-visible")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus-visible")).to_have_attribute("data-space", "2")


def test_a_tap_that_skips_an_animation_leaves_no_stale_reason(stage):
    match = stage(reveals="once")
    match.lay(D=[1])
    match.reveal()
    page = match.open(match.jack, **MOVING)
    # The tap comes as the diamond flies, when Jack has already arrived.
    page.evaluate(
        """() => new MutationObserver((_, observer) => {
            if (document.querySelector(".call h2").textContent !== "A diamond!") return;
            observer.disconnect();
            document.querySelector("[data-steps='3']").click();
        }).observe(document.body, {subtree: true, childList: true, characterData: true})"""
    )
    match.move(1)
    reach(page, 3)
    expect(line(page)).to_contain_text("Play a movement card")
