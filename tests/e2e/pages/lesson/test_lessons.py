from contextlib import closing

import pytest
from playwright.sync_api import expect

from facedown.games import GAMES
from tests.support.browser import PHONE, assert_accessible, board, button
from tests.support.seats import Guest
from tests.support.server import eventually


def coach(page, stage, exercise=None):
    return page.locator(f"[data-stage={stage}]" + (f"[data-exercise={exercise}]" if exercise else ""))


def asked(page, exercise):
    expect(coach(page, "task", exercise)).to_be_visible()
    expect(page.locator("[data-prompt]")).not_to_have_attribute("data-prompt", "")


def tap(page, *targets):
    for target in targets:
        (page.locator(target).first if target.startswith("[") else button(page, target)).tap()


def from_home(browsers, server, game):
    page = browsers.open(server.url, PHONE)
    page.locator(f"[data-game={game}]").get_by_role("link", name="Learn in three minutes").tap()
    return page


def card(steps):
    return f"[data-steps='{steps}'][aria-disabled=false]"


def spaces(*numbers):
    return [f"[data-space='{number}']" for number in numbers]


def ids(*names):
    return [f"[data-id='{name}']" for name in names]


def finish(page):
    tap(page, "Next")
    expect(coach(page, "finished")).to_contain_text("You are ready to play")
    tap(page, "Start a match")
    expect(board(page)).to_have_attribute("data-over", "false")


def test_a_newcomer_finishes_yukatan_jacks_lesson_on_a_phone(browsers, server):
    page = from_home(browsers, server, "yukatan-jack")
    asked(page, "diamond")
    assert_accessible(page)
    expect(page.get_by_text("Run 6")).to_have_count(0)
    tap(page, card(2))
    expect(coach(page, "wrong")).to_contain_text("Those are spikes")
    tap(page, "Try again")
    for exercise, steps in {"diamond": 3, "traps": 2, "route": 2, "collect": 4, "exit": 1}.items():
        asked(page, exercise)
        tap(page, card(steps))
    tap(page, "Next")

    asked(page, "lay")
    tap(page, "Seal the path")
    expect(coach(page, "wrong")).to_be_visible()
    tap(page, "Try again")
    asked(page, "lay")
    tap(page, *spaces(1, 9))
    tap(page, "Seal the path")
    tap(page, "Next")
    asked(page, "bluff")
    tap(page, *spaces(9, 11), "Turn them up")

    while True:
        asked(page, "throw")
        tap(page, "Throw")
        expect(coach(page, "task")).to_have_count(0)
        if coach(page, "right").count():
            break
        expect(coach(page, "wrong")).to_contain_text("A fair aim")
        tap(page, "Try again")
    finish(page)


def test_show_me_topples_jack_and_leaves_the_learner_its_aim(browsers, server):
    page = browsers.open(
        f"{server.url}/learn/yukatan-jack", {**PHONE, "viewport": {"width": 640, "height": 360}}
    )
    for exercise in GAMES["yukatan-jack"].lesson.exercises[:-1]:
        asked(page, exercise.key)
        tap(page, "Skip")
    asked(page, "throw")
    assert page.locator("[data-range]").bounding_box()["height"] > 130
    page.get_by_role("slider", name="Angle").fill("55")
    tap(page, "Show me")
    expect(coach(page, "right")).to_be_visible()
    page.reload()
    expect(page.get_by_role("slider", name="Angle")).to_have_value("17")


def test_a_newcomer_finishes_strategerys_lesson_on_a_phone(browsers, server):
    page = from_home(browsers, server, "strategery")
    asked(page, "values")
    tap(page, *ids("c2", "c3"))
    expect(coach(page, "wrong")).to_contain_text("With equal values, both fall.")
    tap(page, "Try again")
    for stretch in (
        {"values": ids("c2", "b3"), "place": ["[data-card=KH]", *ids("a1")]},
        {"ace": ids("b2", "c3")},
        {"jack": ids("b1", "c3")},
        {"two": ids("d2", "c3")},
        {"three": ["[data-card='3H']", *ids("c2")]},
        {"lift": ["[data-card='3H']", *ids("c4")], "slay": ids("b2", "c2")},
    ):
        for exercise, targets in stretch.items():
            asked(page, exercise)
            tap(page, *targets)
        expect(coach(page, "right")).to_be_visible()
        expect(page.get_by_text("Waiting for")).to_have_count(0)
        if exercise != "slay":
            tap(page, "Next")
    finish(page)


def test_a_learner_may_be_shown_skip_reload_and_lose_the_link(browsers, server):
    page = browsers.open(f"{server.url}/learn/strategery", PHONE)
    asked(page, "values")
    tap(page, "Show me")
    asked(page, "place")
    tap(page, "Skip")
    asked(page, "ace")
    page.reload()
    asked(page, "ace")
    page.context.set_offline(True)
    tap(page, *ids("b2", "c3"))
    expect(coach(page, "task").get_by_role("alert")).to_be_visible()
    page.context.set_offline(False)
    tap(page, *ids("b2", "c3"))
    expect(coach(page, "right")).to_be_visible()


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if game.lesson])
def test_the_invitation_offers_the_lesson_and_takes_no_seat_for_it(browsers, server, game):
    ada = Guest(server, "Ada")
    code = ada.create(game)
    page = browsers.open(f"{server.url}/r/{code}", PHONE)
    tap(page, "New to it? Learn in three minutes first")
    asked(page, GAMES[game].lesson.exercises[0].key)
    page.go_back()
    expect(button(page, "Play")).to_be_visible()
    assert ada.get(f"/api/rooms/{code}")["seats"][1] is None


def test_no_clock_starts_behind_a_lesson(browsers, server):
    ada, ben = Guest(server, "Ada"), Guest(server, "Ben")
    code = ada.create("strategery", clock={"seconds": 60})
    page = browsers.open(f"{server.url}/r/{code}", PHONE, ada)
    tap(page, "Learn the game while you wait")
    asked(page, "values")
    ben.join(code)
    with closing(ben.sit(code)):
        expect(page.locator(".news")).to_contain_text("has joined")
        page.reload()
        tap(page, *ids("c2", "b3"))
        asked(page, "place")
        assert ben.get(f"/api/rooms/{code}")["seen"] == [False, True]
        tap(page, "Go to the table")
        expect(board(page)).to_have_attribute("data-prompt", "setup")
        eventually(lambda: ben.get(f"/api/rooms/{code}")["seen"] == [True, True])
