import re

import pytest
from playwright.sync_api import expect

from tests.e2e.languages.screens import SRC, said
from tests.e2e.support.steps import GAME
from tests.support.browser import PHONE, board, button
from tests.support.seats import Guest

LANGUAGES = {"es-MX": "es", "pt-BR": "pt-BR", "fr-CA": "fr", "de-CH": "de", "ja-JP": "ja", "zh-CN": "zh-Hans"}

HIDDEN = "That can’t hold hidden characters, such as a line break."


def named(page, english, language):
    return page.get_by_role("button", name=said(english, language))


def test_every_language_is_tried_here():
    assert {file.stem for file in (SRC / "messages").iterdir()} == {"en", *LANGUAGES.values()}


@pytest.mark.parametrize(("locale", "language"), LANGUAGES.items())
def test_a_friend_plays_in_their_browsers_language_and_fetches_no_other(browsers, server, locale, language):
    host, fetched = Guest(server, "Ada"), []
    page = browsers.open(device=PHONE, locale=locale)
    page.on("request", lambda request: fetched.extend(re.findall(r"/assets/([\w-]+)/", request.url)))
    page.goto(f"{server.url}/r/{host.create(GAME)}")
    named(page, "Play", language).click()
    expect(named(board(page), "Ready", language)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert set(fetched) == {language}


def test_the_switch_changes_one_players_language_for_good(browsers, server):
    ada, ben = browsers.duel(server, GAME)
    button(ada, "Menu").click()
    ada.get_by_label("Language").select_option(label="Deutsch")
    expect(named(board(ada), "Ready", "de")).to_be_visible()
    ada.goto(server.url)
    expect(named(ada, "Invite a friend", "de").first).to_be_visible()
    ben.reload()
    expect(button(ben, "Ready")).to_be_visible()


def test_a_refusal_is_said_in_the_players_language(browsers, server):
    page = browsers.open(f"{server.url}/r/{Guest(server).create(GAME)}", locale="de")
    page.get_by_role("textbox").fill("Ada\u202e")
    with page.expect_response(lambda response: response.status == 422) as answer:
        named(page, "Play", "de").click()
    expect(page.get_by_role("alert")).to_have_text(said(HIDDEN, "de"))
    assert answer.value.json()["message"] not in page.get_by_role("alert").inner_text()
