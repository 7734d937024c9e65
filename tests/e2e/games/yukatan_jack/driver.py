"""Plays Yukatan Jack through the page's own controls.

The Crypt puts a blade on space 1 and Jack plays his lowest card, so that every run has a throw.
"""

import re

from playwright.sync_api import expect

from tests.support.browser import board, button, skip_to

MOST_TABS = 40


def jack_board(page):
    return page.locator(".jack-board")


def line(page):
    return jack_board(page).get_by_role("status").first


def space(page, number):
    return page.locator(f"[data-space='{number}']")


def playable(page):
    return page.locator("[data-steps][aria-disabled='false']")


def next_run(page):
    return page.get_by_role("button", name=re.compile("^Next run"))


def press(page, control, how):
    if how == "click":
        control.click()
    elif how == "touch":
        control.tap()
    else:
        expect(control).to_be_visible()
        # No person could press Enter twice this fast and mean both. Another key parts the two.
        page.keyboard.press("Shift")
        if control.get_attribute("data-space"):
            tab_to(page, page.locator("[data-space][tabindex='0']"))
            walk_to(page, control)
        else:
            tab_to(page, control)
        expect(control).to_be_focused()
        page.keyboard.press("Enter")


def tab_to(page, control):
    for _ in range(MOST_TABS):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")


def walk_to(page, target):
    """Moves the focus along the path by arrow keys, as the eye would."""
    goal = target.bounding_box()
    for _ in range(12):
        here = page.locator("[data-space]:focus").bounding_box()
        across, down = round(goal["x"] - here["x"]), round(goal["y"] - here["y"])
        if down:
            page.keyboard.press("ArrowDown" if down > 0 else "ArrowUp")
        elif across:
            page.keyboard.press("ArrowRight" if across > 0 else "ArrowLeft")
        else:
            return


def take_turn(page, how, look=lambda screen: None):
    """Answers the open prompt, if there is one. `look` is told of each screen before it is left."""
    kind, version = board(page).evaluate("table => [table.dataset.prompt, table.dataset.version]")
    if not kind:
        return False
    if next_run(page).count():
        look("end of a run")
        press(page, next_run(page), how)
    look(kind)
    ANSWERS[kind](page, how)
    skip_to(page, int(version) + 1)
    return True


def arrange(page, how):
    press(page, space(page, 1), how)
    press(page, page.get_by_role("button", name=re.compile(r"^Space ([2-9]|10|11): a blade")).first, how)
    press(page, button(page, "Seal the path"), how)


def reveal(page, how):
    for index in range(page.locator("[data-space][aria-pressed=true]").count(), 2):
        press(page, page.get_by_role("button", name="hidden from Jack").nth(index), how)
    press(page, button(page, "Turn them up"), how)


def move(page, how):
    press(page, playable(page).first, how)


def throw(page, how):
    press(page, button(page, "Throw" if how == "keys" else "Throw for me"), how)


ANSWERS = {"arrange": arrange, "reveal": reveal, "move": move, "throw": throw}
