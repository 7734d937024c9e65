"""What the Crypt's reveals told in a finished run, and whether Jack was fooled. It is all public by then."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from facedown.games.yukatan_jack.cards import LAST, MOVES
from facedown.games.yukatan_jack.path import DIAMOND, TRAP, Hand, Route, hand_after, moves, routes
from facedown.games.yukatan_jack.wire import Story, Trick, TrickOutcome


class Shown(NamedTuple):
    """A card that the Crypt chose to turn up."""

    moves_made: int
    space: int


@cache
def neighbours(hand: Hand, space: int) -> frozenset[int]:
    """Where Jack could land just before or just after `space`. Every route ends on the last space."""
    hops = [hop for route in routes(hand) for hop in pairwise(route) if space in hop]
    return frozenset(each for hop in hops for each in hop) - {space, LAST}


@cache
def beyond(space: int) -> frozenset[int]:
    """Where Jack's second move could land, if his first lands on `space`."""
    return frozenset(route[1] for route in routes() if route[0] == space)


def story_of(layout: str, space: int, near: Sequence[int]) -> tuple[Story, list[int]]:
    """What showing `space` tells, given the face-down spaces `near` it, and which of those it hides."""
    traps, diamonds = ([each for each in near if layout[each - 1] == kind] for kind in (TRAP, DIAMOND))
    if layout[space - 1] == DIAMOND and 3 * len(traps) > 2 * len(near):
        return "bait", traps
    if layout[space - 1] == TRAP and diamonds and 2 * len(diamonds) >= len(near):
        return "scare", diamonds
    return "truth", []


def trick_of(layout: str, shown: Sequence[Shown], landed: Route) -> Trick | None:
    """An opening bluff, or else a bluff that worked, any bluff, or the first truth."""

    def rank(found: tuple[bool, Trick]) -> tuple[bool, bool, bool, bool]:
        opens, trick = found
        bluffs = trick["story"] != "truth"
        return bluffs and opens, trick["outcome"] == "fooled", bluffs, opens

    return max(_tricks(layout, shown, landed), key=rank, default=(False, None))[1]


def _tricks(layout: str, shown: Sequence[Shown], landed: Route) -> Iterator[tuple[bool, Trick]]:
    """One for each diamond or trap that Jack was shown and could choose, with whether it opened the run."""
    for made, space in shown:
        hand = hand_after(landed[:made])
        can_choose = len(moves(hand)) > 1 and 0 < sum(space in route for route in routes(hand)) < len(
            routes(hand)
        )
        if not can_choose or layout[space - 1] not in (TRAP, DIAMOND):
            continue
        opens = made == 0 and space in MOVES
        up = {each.space for each in shown if each.moves_made <= made}
        near = beyond(space) if opens else neighbours(hand, space)
        if layout[space - 1] == TRAP:  # it guards only what lies past it
            near = frozenset(each for each in near if each > space)
        story, hid = story_of(layout, space, sorted(near - up))
        outcome = _outcome(story, space, hid, landed)
        if _came_to(space, landed) or (story, outcome) == ("bait", "fooled"):
            yield opens, {"story": story, "space": space, "hid": hid, "outcome": outcome}


def _came_to(space: int, landed: Route) -> bool:
    """Whether Jack lived to come within a move of the space."""
    return space <= max(landed[-1], (0, *landed)[-2] + max(hand_after(landed[:-1])))


def _outcome(story: Story, space: int, hid: list[int], landed: Route) -> TrickOutcome:
    went, met = space in landed, not set(hid).isdisjoint(landed)
    died_on_the_way = landed[-1] in hid and landed[-1] < space
    if story == "bait" and ((went and met) or died_on_the_way):
        return "fooled"
    if story == "scare":
        return "went" if went or met else "fooled"
    return "went" if went else "kept_away"
