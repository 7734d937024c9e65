"""The last runs. They are read from the events each time, so a bot stores nothing."""

from itertools import chain
from typing import NamedTuple

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.path import ALL_DOWN, Route, kinds
from facedown.games.yukatan_jack.wire import Event, Options, View

_RUNS = 6  # in each role


class Laid(NamedTuple):
    layout: str
    opening: tuple[int, ...]  # the two spaces that were shown first


class Memory(NamedTuple):
    """Oldest first. A run that was cut short is left out, since its path was never shown."""

    paths: list[Laid]  # the opponent's
    routes: list[Route]  # the opponent's
    opening: tuple[int, ...] = ()  # of the run in progress
    own_paths: tuple[Laid, ...] = ()  # those that `routes` crossed
    sights: tuple[str, ...] = ()  # what was up at each move of the run in progress


def recall(seen: Seen[Options, View, Event]) -> Memory:
    paths, routes, own_paths = [], [], []
    opening: tuple[int, ...] = ()
    shown, sights = list(ALL_DOWN), list[str]()
    for event in chain(*seen.earlier, seen.events):
        if event["kind"] == "dealt":
            opening, shown, sights = (), list(ALL_DOWN), []
        elif event["kind"] == "revealed":
            opening = opening or tuple(card["space"] for card in event["cards"])
            for card in event["cards"]:
                shown[card["space"] - 1] = kinds(card["suit"])
        elif event["kind"] == "moved":
            sights.append("".join(shown))
            shown[event["space"] - 1] = kinds(event["suit"])
        elif event["kind"] == "finished" and event["jack"] == seen.seat:
            paths.append(Laid(kinds(event["path"]), opening))
        elif event["kind"] == "finished":
            routes.append(tuple(event["landed"]))
            own_paths.append(Laid(kinds(event["path"]), opening))
    return Memory(paths[-_RUNS:], routes[-_RUNS:], opening, tuple(own_paths[-_RUNS:]), tuple(sights))
