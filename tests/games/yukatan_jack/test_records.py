import hashlib
import hmac
import json
from dataclasses import replace

import pytest

from facedown.engine.types import Mismatch
from facedown.games.yukatan_jack import throw
from tests.engine.records import check, record_of

KEY = "yukatan-jack"


def throws(record):
    """Each throw's event, by the number of its step."""
    firsts = {number: step["events"][0] for number, step in enumerate(record["steps"], 1)}
    return {number: event for number, event in firsts.items() if event["kind"] == "thrown"}


@pytest.fixture
def foreign(monkeypatch):
    """A record from a machine whose physics gives other flights."""
    with monkeypatch.context() as patch:
        patch.setattr(throw, "CARD", replace(throw.CARD, mass=0.4))
        patch.setattr(throw, "fingerprint", lambda: "pymunk 9.0.0 Darwin arm64 0123456789ab")
        return record_of(KEY)


def test_a_record_from_other_physics_verifies_and_says_which_throws_were_trusted(foreign):
    remarks = check(foreign)
    assert [remark.split(":")[0] for remark in remarks] == [f"Step {number}" for number in throws(foreign)]
    assert "not simulated again" in remarks[0]
    assert "arm64" in remarks[0]


@pytest.mark.parametrize(
    ("field", "change", "cause"),
    [
        ("tremor", lambda tremor: {**tremor, "angle": tremor["angle"] + 0.001}, "tremor.angle"),
        ("aim", lambda aim: {**aim, "power": 0.123}, "aim.power"),
        ("killed", lambda killed: not killed, "killed"),
        ("frames", lambda frames: frames[1:], "checksum"),
        ("frames", lambda frames: [], "no frames"),
        ("frames", lambda frames: [[1]], r"frames\[0\]"),
        ("physics", lambda physics: None, "physics"),
    ],
)
def test_a_throw_from_other_physics_is_still_checked(foreign, field, change, cause):
    number, thrown = min(throws(foreign).items())
    thrown[field] = change(thrown[field])
    with pytest.raises(Mismatch, match=f"Step {number}: .*{cause}"):
        check(foreign)


def test_a_forged_flight_fails_where_the_physics_is_the_same(monkeypatch):
    throw.fingerprint()
    with monkeypatch.context() as patch:
        patch.setattr(throw, "CARD", replace(throw.CARD, mass=0.4))
        forged = record_of(KEY)
    with pytest.raises(Mismatch, match=r"Step \d+: events\[0\].(killed|hit|frames)"):
        check(forged)


def test_the_fingerprint_notices_the_slightest_change_in_the_physics(monkeypatch):
    true = throw.fingerprint()
    assert throw.fingerprint.__wrapped__() == true
    monkeypatch.setattr(throw, "CARD", replace(throw.CARD, mass=throw.CARD.mass * (1 + 1e-12)))
    assert throw.fingerprint.__wrapped__() != true


def test_an_option_that_came_into_play_cannot_be_changed():
    record = record_of(KEY)
    for option in ({"boulder": True}, {"reveals": "once"}):
        with pytest.raises(Mismatch, match="Step"):
            check({**record, "options": option})


# A stranger's checker: what follows uses only the manual and the standard library.

DECK = (
    "2S 3S 5S 6S 7S JS QS KS AC 3C 4C 5C 6C 7C JC QC KC AD 2D 4D 5D 6D JD QD KD AH 3H 4H 5H 6H 7H 8H JH QH KH"
)
FOR_ME = {"card": [(18500, 4000), (910, 60)], "boulder": [(50000, 4000), (970, 30)]}
TREMOR = {"card": [(0, 10000), (0, 140)], "boulder": [(0, 10000), (0, 160)]}


def draws(seed, version):
    counter = iter(range(10**6))

    def below(limit):
        while True:
            digest = hmac.new(seed, f"{version}:{next(counter)}".encode(), hashlib.sha256).digest()
            if (number := int.from_bytes(digest[:8], "big")) < 2**64 - 2**64 % limit:
                return number % limit

    return below


def near(below, pairs):
    angle, power = ((middle + below(most + 1) - below(most + 1)) / 1000 for middle, most in pairs)
    return {"angle": angle, "power": power}


@pytest.mark.parametrize("boulder", [False, True])
@pytest.mark.parametrize("number", range(8))
def test_the_manual_is_enough_to_check_every_draw(number, boulder):
    record = record_of(KEY, number, boulder=boulder, tiebreak=True)
    seed = bytes.fromhex(record["seed"])
    assert hashlib.sha256(seed).hexdigest() == record["commitment"]
    below = draws(seed, 0)
    jack, last, deck = below(2), "SSSCCCDDDDHH"[below(12)], DECK.split()
    for version, step in enumerate(record["steps"], 1):
        below = draws(seed, version)
        for event in step["events"]:
            if event["kind"] == "drew":
                assert event["card"] == deck.pop(below(len(deck)))
            elif event["kind"] == "rolled":
                assert event["value"] == below(20) + 1
            elif event["kind"] == "thrown":
                assert event["aim"] == (step["action"]["aim"] or near(below, FOR_ME[event["missile"]]))
                assert event["tremor"] == near(below, TREMOR[event["missile"]])
                text = json.dumps([event["physics"], event["hit"], event["frames"]], separators=(",", ":"))
                assert event["checksum"] == hashlib.sha256(text.encode()).hexdigest()[:12]
            elif event["kind"] == "finished":
                assert (event["jack"], event["path"][-1]) == (jack, last)
            elif event["kind"] == "dealt":
                jack, last, deck = 1 - jack, "SSSCCCDDDDHH"[below(12)], DECK.split()
