"""What a person does on the pages around a board. Where the game doesn't matter, it is Strategery."""

import json

from playwright.sync_api import expect

from tests.e2e.games.strategery import driver
from tests.support.browser import board, button, reach
from tests.support.seats import Guest

GAME = "strategery"


def card(page, game=GAME):
    return page.locator(f'[data-game="{game}"]')


def dialog(page):
    return page.locator("dialog[open]")


def drawer(page):
    return page.locator("aside[aria-label]")


def ending(page):
    return page.get_by_role("region", name="Result", exact=True)


def my_tables(page):
    return page.get_by_role("region", name="Your tables").get_by_role("link")


def badge(page, seat):
    return board(page).locator(f'[data-presence][data-seat="{seat}"]')


def choose(page, item):
    """Chooses from the room's menu."""
    button(page, "Menu").click()
    button(dialog(page), item).click()


def confirm_each_move(page):
    button(page, "Menu").click()
    dialog(page).get_by_label("Confirm each move").check()
    button(dialog(page), "Close").click()


def resign(page):
    choose(page, "Resign")
    button(page.get_by_role("dialog", name="Resign this match?"), "Resign").click()


def invite(page, game=GAME):
    """From the home page, opens a table and returns its link."""
    button(card(page, game), "Invite a friend").click()
    button(page, "Get the link").click()
    return page.get_by_label("This table’s link").input_value()


def play_turn(page):
    expect(board(page)).not_to_have_attribute("data-prompt", "")
    assert driver.take_turn(page, "click")


def pick_row(page):
    """Lays out a set-up row, and returns the button that sends it."""
    expect(board(page)).to_have_attribute("data-prompt", "setup")
    for index in range(5):
        page.locator(driver.CARDS).nth(index).click()
    return button(page, "Ready")


def sent_by(page):
    """A list that fills with the messages that the page sends from now on, on any new socket."""
    messages = []
    page.on(
        "websocket", lambda socket: socket.on("framesent", lambda text: messages.append(json.loads(text)))
    )
    return messages


def wait_for_empty_outbox(page):
    """Until then, the browser's next page would send the unacknowledged messages again."""
    # A bare expression would be evaluated again at each poll, which the page's security policy forbids.
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes(':outbox:'))")


def replay_link(page):
    """For two people, the result opens the review at the table, and the menu links to the replay."""
    button(page, "Menu").click()
    return dialog(page).get_by_role("link", name="Replay")


class SeatedMatch:
    """Ada, who will be in a browser, at a new match with Ben, who is on a bare socket."""

    def __init__(self, server, game=GAME, names=("Ada", "Ben"), **terms):
        self.ada, self.ben = Guest(server, names[0]), Guest(server, names[1])
        self.code = self.ada.create(game, **terms)
        self.ben.join(self.code)
        self.url = f"{server.url}/r/{self.code}"
        self.socket = self.ben.sit(self.code)

    def ben_acts(self):
        version = self.socket.state["version"]
        self.socket.act()
        self.socket.reach(version + 1)

    def set_up(self, page):
        self.ben_acts()
        reach(page, 1)
        play_turn(page)
        self.socket.reach(2)
        reach(page, 2)
