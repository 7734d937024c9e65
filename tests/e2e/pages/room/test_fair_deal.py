import hashlib

from playwright.sync_api import expect

from tests.e2e.support.steps import dialog, ending, replay_link, resign
from tests.support.browser import PLAIN_HOST, button, reach

CHECKED = "Checked: the seed is the one fixed at the start."
WARNING = "seed does not fit its commitment"


def test_the_page_checks_the_seed_on_plain_http(browsers, seated):
    page = browsers.open(seated.url.replace("127.0.0.1", PLAIN_HOST))
    button(page, "Watch").click()
    reach(page, 0)
    assert not page.evaluate("isSecureContext")
    seated.ben_acts()
    seated.ada.sit(seated.code).close()
    seated.socket.send("resign")

    button(ending(page), "Fair deal").click()
    expect(dialog(page)).to_contain_text(CHECKED)
    page.keyboard.press("Escape")
    replay_link(page).click()
    expect(page.get_by_text(CHECKED)).to_be_visible()


def test_a_browser_that_came_late_says_so(browsers, seated):
    seated.ben_acts()
    page = browsers.sit(seated.ada, seated.code)
    resign(page)
    button(ending(page), "Fair deal").click()
    expect(dialog(page)).to_contain_text("unchanged since step 1, when this browser came")


def test_another_seed_with_a_commitment_of_its_own_is_caught(browsers, seated):
    seed = bytes(32)
    planted = {"seed": seed.hex(), "commitment": hashlib.sha256(seed).hexdigest()}

    def plant(call):
        answer = {**call.fetch().json(), **planted}
        call.fulfill(json={**answer, "record": {**answer.get("record", {}), **planted}})

    page = browsers.sit(seated.ada, seated.code)
    for path in ("", "/replay"):
        page.route(f"**/api/matches/{seated.socket.state['match']}{path}", plant)
    resign(page)

    expect(ending(page).get_by_role("alert")).to_contain_text(WARNING)
    replay_link(page).click()
    expect(page.get_by_role("region", name="Summary").get_by_role("alert")).to_contain_text(WARNING)
