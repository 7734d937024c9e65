"""The browser's own translator, for someone whose language the page lacks."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from facedown.games import GAMES
from tests.e2e.support.steps import SeatedMatch, badge, card, dialog, ending
from tests.support.browser import board, button, reach

TRANSLATOR = Path(__file__).parents[1] / "support/translator.js"


def translated(browsers, url, **options):
    page = browsers.open(**options)
    page.add_init_script(path=TRANSLATOR)
    page.goto(url)
    return page


def test_the_table_stays_true(browsers, server):
    seated = SeatedMatch(server, clock={"seconds": 600, "increment": 0})
    page = translated(browsers, seated.url, guest=seated.ada)
    clock = badge(page, 0).get_by_role("timer")
    expect(clock).to_contain_text("9:")
    expect(clock).not_to_have_text(clock.text_content())

    # Ada moves on another device, so that the turn goes to and fro.
    ada = seated.ada.sit(seated.code)
    status = board(page).get_by_role("status").first
    while ada.state["version"] < 6:
        mover = ada if ada.prompt else seated.socket
        version = ada.state["version"] + 1
        mover.act()
        seated.socket.reach(version)
        mine = ada.reach(version)["prompt"] is not None
        reach(page, version)
        assert ("Waiting for Ben" in status.inner_text()) is not mine
    ada.close()

    seated.socket.send("draw")
    expect(page.get_by_text("Ben offers a draw.", exact=True)).to_be_visible()
    button(page, "«Accept»").click()
    expect(ending(page).get_by_role("heading")).to_have_text("A draw")
    assert "Ben" not in " ".join(page.locator("font").all_text_contents())

    page.get_by_role("button", name=re.compile("^«?Review")).click()
    reach(page, 0)
    page.keyboard.press("End")
    expect(page.locator("[data-moment] h2")).to_have_text("Step 7 of 7")


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_and_the_lesson_are_translated(browsers, server, game):
    page = translated(browsers, server.url)
    button(card(page, game), "«How to play»").click()
    expect(dialog(page).get_by_role("heading", level=3).first).to_contain_text("«")
    assert [text for text in dialog(page).locator("h3, p, li").all_text_contents() if "«" not in text] == []

    page.goto(f"{server.url}/learn/{game}")
    task = page.locator("[data-stage] p")
    expect(task).to_contain_text("«")
    first = task.text_content()
    button(page, "«Skip»").click()
    expect(task).not_to_have_text(first)
    expect(task).to_contain_text("«")
