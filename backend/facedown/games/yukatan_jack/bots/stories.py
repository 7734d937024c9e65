"""The stories that `easy` and `medium` tell. A bot stores nothing, so a layout implies its story."""

from typing import NamedTuple, get_args

from facedown.games.yukatan_jack.cards import MOVES
from facedown.games.yukatan_jack.path import HEART
from facedown.games.yukatan_jack.tricks import beyond, story_of
from facedown.games.yukatan_jack.wire import Story

STORIES: tuple[Story, ...] = get_args(Story)
FIRST_SPACES = sorted(set(MOVES))


class Telling(NamedTuple):
    story: Story
    space: int  # the card to show first, which Jack can reach at once


def telling(layout: str) -> Telling:
    """Bait if the layout has any, or else a scare, or else the truth. Of two alike, the farther."""
    found = [
        Telling(story_of(layout, space, sorted(beyond(space)))[0], space)
        for space in FIRST_SPACES
        if layout[space - 1] != HEART
    ]
    return min(found, key=lambda each: (STORIES.index(each.story), -each.space))
