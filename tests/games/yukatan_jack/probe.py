"""What the contract suite needs to know about Yukatan Jack."""

from dataclasses import replace
from itertools import combinations

from facedown.games.yukatan_jack import cards as piles


def reshuffle(state, viewer, random):
    """Lays the face-down cards anew. The Crypt knows them all, and the deck has no order to know."""
    if viewer == state.crypt:
        return state
    if "?" in state.path:
        return replace(state, path=state.path[:-1] + random.choice(piles.CRYPT_SUITS))
    hidden = [suit for space, suit in enumerate(state.path, 1) if space not in state.up]
    random.shuffle(hidden)
    path = (suit if space in state.up else hidden.pop() for space, suit in enumerate(state.path, 1))
    return replace(state, path="".join(path))


def cards(state):
    laid = state.path.replace("?", "")
    crypt = laid if len(laid) == 12 else laid + piles.to_arrange(laid)
    played = [end - start for start, end in zip((0, *state.landed), state.landed, strict=False)]
    deck = [card for card in piles.DECK if card not in state.drawn]
    return [*crypt, *map(str, (*state.moves, *played)), *deck, *state.drawn]


def listed(prompt, random):
    if prompt["kind"] == "arrange":
        orders = [random.sample(prompt["suits"], 11) for _ in range(10)]
        return [_arrange(suits) for suits in (*orders, prompt["previous"] or prompt["suits"])]
    if prompt["kind"] == "reveal":
        return [_reveal(*pair) for pair in combinations(prompt["spaces"], prompt["count"])]
    if prompt["kind"] == "move":
        return [_move(steps) for steps in prompt["steps"]]
    corners = [_throw(angle, power) for angle in prompt["angle"] for power in prompt["power"]]
    return [*corners, {"kind": "throw", "aim": None}]


def unlisted(prompt, random):
    actions = [
        _arrange(random.sample(piles.CRYPT_SUITS, 11)),
        _reveal(*random.sample(piles.SPACES, 2)),
        _move(random.choice(piles.MOVES)),
        {"kind": "throw", "aim": None},
    ]
    if prompt is None:
        return actions
    return [action for action in actions if action["kind"] != prompt["kind"]] + _near_misses(prompt)


def _near_misses(prompt):
    if prompt["kind"] == "arrange":
        first, *rest = prompt["suits"]
        swapped = [[suit, *rest] for suit in "SCDH" if suit != first]
        return [_arrange(suits) for suits in ([], rest, [first, *rest, prompt["last"]], *swapped)]
    if prompt["kind"] == "reveal":
        one, two, three, *_ = prompt["spaces"]
        others = [_reveal(one, space) for space in range(-1, 14) if space not in prompt["spaces"]]
        return [*others, _reveal(), _reveal(one), _reveal(one, one), _reveal(one, two, three)]
    if prompt["kind"] == "move":
        return [_move(steps) for steps in range(-1, 14) if steps not in prompt["steps"]]
    (low, high), (weak, strong) = prompt["angle"], prompt["power"]
    aims = [(low - 0.01, weak), (high + 0.01, weak), (low, weak - 0.01), (low, strong + 0.01)]
    return [_throw(*aim) for aim in aims]


def _arrange(suits):
    return {"kind": "arrange", "suits": suits}


def _reveal(*spaces):
    return {"kind": "reveal", "spaces": list(spaces)}


def _move(steps):
    return {"kind": "move", "steps": steps}


def _throw(angle, power):
    return {"kind": "throw", "aim": {"angle": angle, "power": power}}
