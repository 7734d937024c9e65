import json
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.games.strategery import driver
from tests.e2e.games.strategery.positions import play_hastily
from tests.e2e.support.steps import GAME, dialog, ending, sent_by, wait_for_empty_outbox
from tests.support.browser import PHONE, assert_accessible, board, button, reach, version
from tests.support.seats import Duel, Guest
from tests.support.server import eventually, review_of

# For each kind of prompt: what the hint says, and the button that sends what it has prepared.
HINTS = {
    "strategery": {
        "setup": ("This is a good row.", "Ready"),
        "move": ("A good move: your", None),
        "place": ("A good choice:", "Pass"),
    },
    "yukatan-jack": {
        "arrange": ("This is a good path.", "Seal the path"),
        "reveal": ("A good choice: turn up", "Turn them up"),
        "move": ("A good move: your", None),
        "throw": (re.compile("Press Throw to use it|press Throw for me"), "Throw"),
    },
}


def hints_to(page):
    """A list that fills with the actions of the hints that the page is sent."""
    actions = []

    def note(text):
        if (message := json.loads(text))["type"] == "hint":
            actions.append(message["action"])

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return actions


def follow(page, action, send):
    """Plays what the board shows."""
    if "steps" in action:
        expect(page.get_by_role("button", name="A good place to land")).to_have_count(1)
        page.locator("[data-steps].suggested").tap()
    elif "to" in action or "square" in action:
        expect(page.locator("[data-arrow=better]")).to_be_visible()
        page.locator(f"[data-id={action['from']}]" if "to" in action else "[data-card].suggested").tap()
        driver.square(page, action.get("to") or action["square"]).tap()
    else:
        button(page, "Throw for me" if action == {"kind": "throw", "aim": None} else send).tap()


def lose_with_a_mistake(server, browsers):
    """Ada plays on a socket, and resigns with her page open. Returns the page, and her worst step."""
    while True:
        duel = Duel(server, GAME, names=("Ada", "Ben"), options={"hand_size": 7})
        while duel.state["version"] < 16 and not duel.state["result"]:
            play_hastily(duel, duel.mover)
        if not duel.state["result"]:
            page = browsers.sit(duel.guests[0], duel.code, PHONE)
            duel.resign(0)
            if worst := review_of(server, duel.state["match"])["seats"][0]["worst"]:
                return page, worst[0]


def test_a_loser_opens_the_worst_decision_and_plays_on_from_it_with_a_hint(server, browsers):
    page, step = lose_with_a_mistake(server, browsers)
    hints = hints_to(page)
    worst = ending(page).get_by_role("link", name="See your costliest decision")
    expect(worst).to_be_visible()
    expect(ending(page).get_by_role("table")).to_have_count(0)
    expect(button(page, "Rematch")).to_be_in_viewport(ratio=1)
    assert_accessible(page)

    address = worst.evaluate("link => link.href")
    worst.tap()
    expect(page.get_by_text(f"Before step {step}")).to_be_visible()
    page.goto(address)
    reach(page, step - 1)
    expect(page.get_by_text("Better was")).to_be_in_viewport(ratio=1)
    button(page, "Play from here").tap()
    button(dialog(page), "Play Ada’s side").tap()

    expect(page.get_by_text("Practice: it counts for nothing.")).to_be_visible()
    reach(page, step - 1)
    button(page, "Hint").tap()
    expect(board(page)).to_contain_text(re.compile("A good (move|choice)"))
    assert_accessible(page)
    follow(page, hints[0], "Pass")
    eventually(lambda: version(page) >= step)
    expect(page.locator("[data-arrow=better]")).to_have_count(0)

    page.get_by_role("link", name="Back to the review").tap()
    expect(page.get_by_text(f"Before step {step}")).to_be_visible()
    button(page, "Learn from my mistakes").tap()
    expect(page.get_by_text("Find a better one.")).to_be_visible()
    page.get_by_role("link", name="home").tap()
    expect(page.get_by_text("Practice: it counts for nothing")).to_be_visible()


@pytest.mark.parametrize("game", HINTS)
def test_a_hint_shows_an_answer_to_every_prompt_without_playing_it(server, browsers, game):
    found = {}
    while not found.keys() >= HINTS[game].keys():
        duel = Duel(server, game)
        if not duel.play(40):
            duel.resign()
        duel.close()
        match = duel.state["match"]
        for at, step in enumerate(server.http.get(f"/api/matches/{match}/replay").json()["steps"][1:]):
            # In the second seat, so that the computer is in the first.
            if step["seat"] == 1:
                found[step["action"]["kind"]] = {"match": match, "version": at, "seat": 1}

    ada = Guest(server, "Ada")
    page = browsers.open(device=PHONE, guest=ada)
    hints, sent = hints_to(page), sent_by(page)
    for kind, (sentence, send) in HINTS[game].items():
        sent.clear()
        page.goto(f"{server.url}/r/{ada.create(game, bot='easy', **{'from': found[kind]})}")
        expect(board(page)).to_have_attribute("data-prompt", kind)
        button(page, "Hint").tap()
        expect(board(page)).to_contain_text(sentence)
        assert "act" not in [message["type"] for message in sent]

        follow(page, hints[-1], send)
        played = eventually(lambda: version(page) and [each for each in sent if each["type"] == "act"])
        assert played[0]["action"] == hints[-1]
        wait_for_empty_outbox(page)


def test_there_is_no_hint_against_a_person(browsers, seated):
    page = browsers.sit(seated.ada, seated.code)
    expect(button(page, "Menu")).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)


def test_a_refused_hint_says_why(browsers, start_server):
    ada = Guest(start_server(rate_limits="on", hints_per_minute=1), "Ada")
    code = ada.create(GAME, bot="easy")
    socket = ada.sit(code)
    socket.send("hint")
    socket.expect("hint")
    page = browsers.sit(ada, code)
    reach(page, 1)
    button(page, "Hint").click()
    expect(page.get_by_text("That was too much at once")).to_be_visible()
    expect(button(page, "Hint")).to_have_attribute("aria-busy", "false")
