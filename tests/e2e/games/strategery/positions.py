"""Brings matches to the position that a test needs, over sockets, whatever the deal."""

import random

from tests.support.seats import Duel

GAME = "strategery"


def attacks(prompt):
    return [move for move in prompt.get("moves", []) if move["outcome"]]


def threes(prompt):
    return [card for card in prompt.get("places", []) if card.startswith("3")]


def plain_cards(prompt):
    return [card for card in prompt.get("places", []) if not card.startswith("3")]


def hasty_action(seat):
    """Attacks if it can, and never places."""
    if seat.prompt["kind"] == "place":
        return {"kind": "pass"}
    for move in attacks(seat.prompt):
        return {"kind": "move", "from": move["from"], "to": move["to"]}
    return seat.random_action()


def play_hastily(duel, seat):
    version = duel.state["version"]
    seat.act(hasty_action(seat))
    duel.settle(version + 1)


def play_quietly(duel):
    """A move that is no attack. While both rows are full, it ends the turn."""
    move = random.choice([move for move in duel.mover.prompt["moves"] if not move["outcome"]])
    duel.mover.act({"kind": "move", "from": move["from"], "to": move["to"]})
    next_events(duel)


def find(server, wanted, clock=None, **options):
    """A match whose mover has a prompt that is `wanted`. It deals again until there is one."""
    while True:
        duel = Duel(server, GAME, names=("Ada", "Ben"), clock=clock, options=options)
        while not duel.state["result"]:
            if wanted(duel.mover.prompt):
                return duel
            play_hastily(duel, duel.mover)
        duel.close()


def sit_as_mover(browsers, duel, *device, **options):
    return browsers.sit(duel.guests[duel.seats.index(duel.mover)], duel.code, *device, **options)


def next_events(duel):
    """Waits for the step that a page has just sent."""
    return duel.settle(duel.state["version"] + 1)[0]["events"]
