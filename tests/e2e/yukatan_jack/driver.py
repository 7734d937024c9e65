"""Plays Yukatan Jack through the page's own controls."""

import re

from playwright.sync_api import expect

PATIENCE = 60_000
MOST_TABS = 40


def table(page):
    return page.locator("[data-prompt]")


def button(page, name):
    return page.locator(".jack-board").get_by_role("button", name=name, exact=True)


def space(page, number):
    return page.locator(f"[data-space='{number}']")


def next_run(page):
    return button(page, re.compile("^Next run"))


def line(page):
    return page.locator(".jack-board").get_by_role("status")


def press(page, control, how):
    if how == "click":
        control.click()
    elif how == "touch":
        control.tap()
    else:
        expect(control).to_be_visible()
        for _ in range(MOST_TABS):
            if control.evaluate("control => control === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(control).to_be_focused()
        page.keyboard.press("Enter")


def take_turn(page, how, look=lambda phase: None):
    """Answers the open prompt, if there is one. `look` is called on each screen before it is left."""
    kind, version = table(page).evaluate("table => [table.dataset.prompt, table.dataset.version]")
    if not kind:
        return False
    expect(line(page)).to_be_visible(timeout=PATIENCE)
    if next_run(page).count():
        look("end of a run")
        press(page, next_run(page), how)
    look(kind)
    ANSWERS[kind](page, how)
    expect(table(page)).not_to_have_attribute("data-version", version, timeout=PATIENCE)
    return True


def arrange(page, how):
    press(page, space(page, 1), how)
    if how == "keys":
        page.keyboard.press("ArrowRight")
    press(page, space(page, 2), how)
    press(page, button(page, "Seal the path"), how)


def reveal(page, how):
    hidden = page.get_by_role("button", name="hidden from Jack")
    for index in range(2):
        if how == "keys":
            walk_to(page, hidden.nth(index))
        press(page, hidden.nth(index), how)
    press(page, button(page, "Turn them up"), how)


def walk_to(page, target):
    """Moves the focus along the path by arrow keys, as the eye would."""
    if not page.locator("[data-space]:focus").count():
        for _ in range(MOST_TABS):
            page.keyboard.press("Tab")
            if page.locator("[data-space]:focus").count():
                break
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


def move(page, how):
    press(page, page.locator("[data-steps][aria-disabled='false']").first, how)


def throw(page, how):
    press(page, button(page, "Throw" if how == "keys" else "Throw for me"), how)


ANSWERS = {"arrange": arrange, "reveal": reveal, "move": move, "throw": throw}
