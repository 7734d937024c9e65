from facedown.engine.habits import Played
from facedown.games.strategery.habits import read
from facedown.games.strategery.state import new_piece

ROWS = [["4S", "5S", "QS", "6S", "7S"], ["KH", "5H", "8H", "KD", "9H"]]
REVEALED = {"kind": "revealed", "rows": ROWS, "first": 0}


def places(seat, count):
    habits = read([Played(seat, [REVEALED])] * count)
    return {place["card"]: place["files"] for place in habits["places"]}


def test_a_card_that_keeps_its_file_is_claimed_only_after_enough_rows():
    assert [rate["lean"] for rate in places(0, 4)["Q"]] == [None] * 5
    assert [rate["lean"] for rate in places(0, 5)["Q"]] == [None, None, "more", None, None]
    assert places(0, 5)["J"][0]["of"] == 0
    assert [(rate["times"], rate["chance"]) for rate in places(1, 1)["highest"][:2]] == [(1, 0.4), (0, 0.4)]


def test_a_row_that_stayed_face_down_is_not_counted():
    assert read([Played(0, [{"kind": "laid", "seat": 0}])])["rows"] == 0


def trades(*events):
    found = read([Played(0, [REVEALED, *events])])["trades"]
    return found["times"], found["of"]


def moved(origin, target):
    return {"kind": "moved", "seat": 0, "from": origin, "to": target, "piece": new_piece(0, "4S")}


def test_a_trade_is_counted_when_made_and_once_when_turned_down():
    """The queen can take the 8, which a king guards."""
    attack = {"kind": "attacked", "seat": 0, "from": "c1", "to": "c4", "outcome": "wins"}
    assert trades(attack) == (1, 1)
    assert trades(moved("a1", "a2"), moved("a2", "a1")) == (0, 1)
