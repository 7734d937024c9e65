"""No test may find what an earlier one left in a browser."""

import pytest

from tests.e2e.support.steps import sent_by
from tests.support.browser import DESKTOP, button, reach


def test_a_browser_that_is_used_again_has_forgotten_its_player(browsers, server, seated):
    page = browsers.open(guest=seated.ada)
    sent = sent_by(page)
    page.goto(seated.url)
    reach(page, 0)
    page.evaluate("localStorage.left = 'behind'")
    page.add_init_script("window.planted = true")
    page.set_viewport_size({"width": 400, "height": 400})
    browsers.close(page)
    sent.clear()

    assert browsers.open(seated.url) is page
    button(page, "Watch").click()
    reach(page, 0)
    found = page.evaluate("[localStorage.left, window.planted, history.length, innerWidth]")
    assert (found, sent) == ([None, None, 2, DESKTOP["viewport"]["width"]], [])


@pytest.mark.parametrize(
    "alter",
    [
        lambda page: page.context.set_offline(True),
        lambda page: page.clock.install(),
        lambda page: page.route("**/*.css", lambda route: route.abort()),
    ],
    ids=["offline", "clock", "route"],
)
def test_a_browser_that_a_test_has_altered_for_good_is_closed(browsers, alter):
    page = browsers.open()
    alter(page)
    browsers.close(page)
    assert page.is_closed()
