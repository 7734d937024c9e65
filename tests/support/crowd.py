"""Many matches played flat out at once, to be interrupted."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import cycle, islice

from websockets.exceptions import ConnectionClosed

from facedown.games import GAMES
from tests.support.seats import Duel
from tests.support.server import eventually


def duels(server, count, **terms):
    return [Duel(server, game, **terms) for game in islice(cycle(GAMES), count)]


@contextmanager
def busy(duels, steps=3):
    """Enters once each match is some steps further on. They stop on leaving, or when their sockets close."""
    leaving = threading.Event()
    goals = [duel.state["version"] + steps for duel in duels]

    def play(duel):
        with suppress(ConnectionClosed):
            while not (leaving.is_set() or duel.state["result"]):
                duel.step()

    def under_way():
        pairs = zip(duels, goals, strict=True)
        return all(duel.state["version"] >= goal or duel.state["result"] for duel, goal in pairs)

    with ThreadPoolExecutor(len(duels)) as pool:
        playing = [pool.submit(play, duel) for duel in duels]
        try:
            eventually(under_way)
            yield
        finally:
            leaving.set()
        for future in playing:
            future.result()


def assert_nothing_seen_is_lost(duel):
    """Reads the closed sockets to their ends, reconnects, and compares."""
    for seat in duel.seats:
        seat.closed()
    seen = [seat.states for seat in duel.seats]
    duel.reconnect(history=True)
    for states, seat in zip(seen, duel.seats, strict=True):
        [kept] = [message["events"] for message in seat.messages if message["type"] == "history"]
        assert seat.state["version"] >= states[-1]["version"]
        for state in states[1:]:
            assert kept[state["version"]] == state["events"]
        if seat.state["version"] == states[-1]["version"]:
            assert (seat.state["view"], seat.prompt) == (states[-1]["view"], states[-1]["prompt"])
