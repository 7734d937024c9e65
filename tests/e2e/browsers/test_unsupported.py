"""A browser that can't run the page gets a sentence. Chromium stands in for an old one, by garbled CSS."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, button

NOTE_IF_SEEN = """(function look() {
    window.seen ||= !!document.querySelector("#old-browser")?.checkVisibility();
    requestAnimationFrame(look);
})()"""


def garble(page, files, feature):
    def serve(route):
        route.fulfill(response=(file := route.fetch()), body=re.sub(feature, "unknown(", file.text()))

    page.route(files, serve)


@pytest.mark.parametrize(
    "feature", [r"color-mix\(", r"has\(", r"\((?=width>=)"], ids=["Chrome", "Firefox", "Safari"]
)
def test_a_browser_that_lacks_a_feature_is_told_so_and_nothing_else(browsers, server, feature):
    page = browsers.open(device=PHONE)
    garble(page, "**/*.css", feature)
    page.goto(server.url)
    expect(page.locator("#old-browser")).to_be_in_viewport()
    assert re.fullmatch(r"This browser is too old[^\n]*", page.locator("body").inner_text())


def test_a_browser_too_old_to_run_any_of_the_script_is_told_too(browsers, server):
    page = browsers.open()
    garble(page, "**/*.css", r"@supports ?\(")
    page.route("**/*.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_text("This browser is too old")).to_be_visible()


def test_a_browser_with_javascript_off_is_told_to_turn_it_on(browsers, server):
    page = browsers.open(server.url, java_script_enabled=False)
    assert re.fullmatch(r"[^\n]*JavaScript[^\n]*", page.locator("body").inner_text())


@pytest.mark.parametrize("lost", ["**/*.js", "**/*.css", "nothing"])
def test_a_good_browser_is_never_called_old_not_even_while_it_loads(browsers, server, lost):
    page = browsers.open()
    page.add_init_script(NOTE_IF_SEEN)
    page.route(lost, lambda route: route.abort())
    page.goto(server.url)
    if lost == "nothing":
        expect(button(page, "Play computer").first).to_be_visible()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("seen") is False
