"""The opponent's last runs. They are read from the events each time, so a bot stores nothing."""

from itertools import chain
from typing import NamedTuple

from facedown.engine.bots import Seen
from facedown.games.yukatan_jack.bots.path import Route, kinds
from facedown.games.yukatan_jack.wire import Event, Options, View

_RUNS = 6  # in each role


class Laid(NamedTuple):
    layout: str
    opening: tuple[int, ...]  # the two spaces that were shown first


class Memory(NamedTuple):
    """Oldest first. A run that was cut short is left out, since its path was never shown."""

    paths: list[Laid]
    routes: list[Route]
    opening: tuple[int, ...]  # of the run in progress


def recall(seen: Seen[Options, View, Event]) -> Memory:
    paths, routes = [], []
    opening: tuple[int, ...] = ()
    for event in chain(*seen.earlier, seen.events):
        if event["kind"] == "dealt":
            opening = ()
        elif event["kind"] == "revealed" and not opening:
            opening = tuple(card["space"] for card in event["cards"])
        elif event["kind"] == "finished" and event["jack"] == seen.seat:
            paths.append(Laid(kinds(event["path"]), opening))
        elif event["kind"] == "finished":
            routes.append(tuple(event["landed"]))
    return Memory(paths[-_RUNS:], routes[-_RUNS:], opening)
