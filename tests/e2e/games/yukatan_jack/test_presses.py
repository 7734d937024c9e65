"""The controls change under the pointer and the focus, and no slip may play a turn."""

import time

import pytest
from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import line, next_run, playable, space
from tests.e2e.games.yukatan_jack.positions import MOVING
from tests.e2e.support.gestures import double_enter, double_tap, middle
from tests.e2e.support.steps import dialog, drawer
from tests.support.browser import PHONE, board, button, reach


def double_click(page):
    next_run(page).dblclick()


def tap_twice(page):
    double_tap(page, middle(next_run(page)))


def enter_twice(page):
    expect(next_run(page)).to_be_focused()
    double_enter(page)


def hold_enter(page):
    expect(next_run(page)).to_be_focused()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")


@pytest.mark.parametrize(
    ("was", "asked", "slip"),
    [
        ("jack", "arrange", double_click),
        ("crypt", "move", double_click),
        ("crypt", "move", hold_enter),
        ("jack", "arrange", tap_twice),
        ("crypt", "move", enter_twice),
    ],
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


def test_a_program_may_press_seal_as_soon_as_it_has_pressed_next_run(start_match):
    match = start_match()
    page = match.open(match.jack, PHONE)
    match.finish_run()
    next_run(page).tap()
    button(page, "Seal the path").tap()
    assert match.catch_up()[0]["kind"] == "arranged"


@pytest.mark.parametrize("target", ["[data-space='4']", "[data-steps='3']"], ids=["path", "hand"])
def test_a_double_click_that_skips_an_animation_plays_nothing(start_match, target):
    match = start_match(reveals="once")
    match.lay(D=[1])
    match.reveal()
    page = match.open(match.jack, **MOVING)
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    match.duel.mover.act({"kind": "move", "steps": 1})
    match.duel.settle(3)
    expect(board(page)).to_have_attribute("data-playing", "true")
    page.mouse.click(*middle(page.locator(target)))
    expect(board(page)).to_have_attribute("data-prompt", "move")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    page.keyboard.press("4")
    match.duel.settle(4)
    assert match.duel.state["events"][0]["steps"] == 4


def test_a_press_that_began_before_the_prompt_plays_nothing(start_match):
    match = start_match()
    match.lay()
    page = match.open(match.jack)
    page.mouse.move(*middle(page.locator("[data-steps='3']")))
    page.mouse.down()
    match.reveal()
    page.mouse.up()
    page.locator("[data-steps='1']").click()
    assert match.catch_up()[0]["steps"] == 1


def test_a_double_tap_that_closes_a_dialog_does_not_play_the_card_under_it(start_match):
    match = start_match()
    match.lay()
    match.reveal()
    page = match.open(match.jack, PHONE)
    button(page, "Practise").tap()
    expect(button(page, "Throw")).to_be_visible()
    double_tap(page, middle(page.locator("[data-steps='3']")))
    expect(dialog(page)).to_have_count(0)
    page.keyboard.press("1")
    assert match.catch_up()[0]["steps"] == 1


def test_a_number_key_works_wherever_the_focus_is_but_in_a_dialog_or_a_field(start_match):
    match = start_match()
    match.lay()
    match.reveal()
    page = match.open(match.jack)
    button(page, "Chat").click()
    drawer(page).get_by_role("textbox").press("4")
    button(page, "Rules").click()
    expect(dialog(page)).to_be_visible()
    page.keyboard.press("3")
    page.keyboard.press("Escape")
    expect(button(page, "Rules")).to_be_focused()
    page.keyboard.press("1")
    assert match.catch_up()[0]["steps"] == 1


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
