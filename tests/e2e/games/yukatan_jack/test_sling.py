"""Sweeps gestures over the screens. Each throw waits to be confirmed, so one position serves for all."""

import math
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.e2e.support.gestures import drag, middle
from tests.support.browser import PHONE, button

SCREENS = [(320, 568), (568, 320), (360, 640), (640, 360), (390, 844), (844, 390), (768, 1024), (1280, 800)]
EDGE = 28  # from here a phone takes a swipe for "back"

UNDER = "([x, y]) => !!document.elementFromPoint(x, y)?.closest('[data-sling]')"


def gestures(random, best):
    """Each is an angle, a length (a throw's in full pulls, others in pixels), and whether it should throw."""
    yield best, 1.0, True
    yield best + random.uniform(-10, 10), random.uniform(0.7, 1), True
    yield random.uniform(0, 360), random.randint(12, 24), False  # a nudge
    yield random.uniform(120, 300), random.randint(40, 60), False  # toward Jack, or upward


def toward(start, angle, length):
    return start[0] - math.cos(math.radians(angle)) * length, start[1] + math.sin(
        math.radians(angle)
    ) * length


@pytest.mark.parametrize("how", ["finger", "mouse"])
@pytest.mark.parametrize(("boulder", "best"), [(False, 17), (True, 50)], ids=["card", "boulder"])
def test_a_deliberate_pull_throws_and_nothing_else_does(start_match, boulder, best, how):
    match, random = start_match(boulder=boulder), Random(best)
    match.step_on("C")
    page = match.open(match.crypt, PHONE if how == "finger" else {})
    button(page, "Menu").click()
    page.get_by_label("Confirm each move").check()
    page.keyboard.press("Escape")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            "(width) => document.querySelector('[data-range]').clientWidth === width", arg=width
        )
        full = min(max(width * 0.18, 64), 150)
        for angle, length, throws in gestures(random, best):
            grip = middle(page.locator("[data-grip]"))
            end = toward(grip, angle, length * full + 1 if throws else length)
            case = (width, height, angle, length)
            assert grip[0] > EDGE + 22 and page.evaluate(UNDER, grip), case
            assert not throws or (end[0] > 0 and end[1] < height), case
            before = page.get_by_role("slider", name="Angle").input_value()
            page.keyboard.press("Shift")  # so that no two gestures make a double press
            drag(page, grip, end, how)
            if throws:
                expect(
                    page.get_by_text(re.compile(rf"Throw at {round(angle)}°, with \d+% power")), str(case)
                ).to_be_visible()
                page.keyboard.press("Escape")
            else:
                expect(page.get_by_role("slider", name="Angle"), str(case)).to_have_value(before)


def test_a_pull_that_is_given_up_leaves_the_aim_as_it_was(start_match):
    match = start_match()
    match.step_on("C")
    page = match.open(match.crypt)
    power, (x, y) = page.get_by_role("slider", name="Power"), middle(page.locator("[data-grip]"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 75, y, steps=3)
    expect(power).to_have_value("0.5")
    page.mouse.move(x - 5, y, steps=8)
    page.mouse.up()
    expect(power).to_have_value("0.88")
