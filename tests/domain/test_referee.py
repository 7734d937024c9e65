import pytest

from facedown.domain.errors import Refusal
from facedown.domain.events import OfferClosed, OfferMade, TurnBegan
from facedown.domain.models import Occupant
from facedown.domain.referee import BOT_OVERDUE
from facedown.games import GAMES
from tests.support.referee import ADA, BEN, OfflineRoom, kinds


def refusal(room, *command):
    before = room.room
    with pytest.raises(Refusal) as caught:
        room.do(*command)
    assert room.room == before
    return caught.value.code


def test_joining_starts_the_match_once():
    room = OfflineRoom(guest=None, there=())
    assert room.do("join", ADA) is None
    assert [refusal(room, command, 0) for command in ("resign", "draw", "rematch")] == ["illegal"] * 3
    assert kinds(room.do("join", BEN)) == ["SeatTaken", "MatchStarted", "StepPlayed", *["TurnBegan"] * 2]
    assert room.do("join", BEN) is None
    assert refusal(room, "join", Occupant("cy", "Cy")) == "full"


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_begins_exactly_when_a_seat_gains_a_prompt_and_the_match_ends_once(game):
    room, handed_over = OfflineRoom(game), 0
    while not room.match.result:
        before, change = room.room, room.act()
        began = [event.seat for event in change.events if isinstance(event, TurnBegan)]
        assert began == [seat for seat in (0, 1) if room.match.waiting[seat] > before.match.waiting[seat]]
        assert ("MatchEnded" in kinds(change)) == bool(room.match.result)
        assert (room.room.revision, room.match.version) == (before.revision + 1, before.match.version + 1)
        handed_over += len(began)
    assert handed_over > 5
    winner = room.match.result["winner"]
    assert room.room.tally == ((winner == 0, winner == 1), winner is None)


def test_a_prompt_outlasts_the_others_step_and_is_answered_once():
    room = OfflineRoom()
    mine, theirs = room.match.prompt_id(0), room.match.prompt_id(1)
    room.act(1)
    assert room.match.prompt_id(0) == mine
    assert refusal(room, "act", 1, theirs, {"kind": "pass"}) == "stale"
    assert refusal(room, "act", 0, mine, {"kind": "pass"}) == "illegal"
    assert refusal(room, "act", 0, mine, {"kind": "fly"}) == "invalid"


def test_a_draw_offer_outlasts_my_action_and_lapses_with_yours():
    room = OfflineRoom()
    assert room.do("draw", 0).events == [OfferMade("draw", 0)]
    assert room.do("draw", 0) is None
    room.act(0)
    assert room.room.draw_offer == 0
    assert OfferClosed("draw") in room.act(1).events
    assert room.room.draw_offer is None


def test_a_draw_is_declined_or_accepted():
    room = OfflineRoom()
    assert room.do("decline", "draw") is None
    room.do("draw", 0)
    assert room.do("decline", "draw").events == [OfferClosed("draw")]
    room.do("draw", 1)
    room.do("draw", 0)
    assert (room.match.result, room.room.draw_offer) == ({"winner": None, "reason": "agreed"}, None)


def test_a_rematch_needs_both_and_reuses_no_prompt_or_seed():
    room = OfflineRoom()
    first = room.match
    assert refusal(room, "rematch", 0) == "illegal"
    room.do("resign", 1)
    assert room.do("rematch", 1).events == [OfferMade("rematch", 1)]
    assert room.do("rematch", 1) is None
    assert "MatchStarted" in kinds(room.do("rematch", 0))
    assert (room.match.number, room.room.tally, room.room.rematch_offer) == (2, ((1, 0), 0), None)
    assert room.match.prompt_id(0) != first.prompt_id(0)
    assert room.match.seed != first.seed


def test_a_claim_needs_a_live_match_and_a_countdown_that_has_run_out():
    slow, room = OfflineRoom(pace="slow"), OfflineRoom()
    assert refusal(room, "claim", 0) == "illegal"
    for each in (slow, room):
        each.leave("ben")
        each.now = 59.9
    assert refusal(room, "claim", 0) == "illegal"
    slow.now = 60
    assert refusal(slow, "claim", 0) == "illegal"
    room.do("claim", 0, at=60)
    assert room.match.result == {"winner": 0, "reason": "abandoned"}


def test_a_bots_turn_makes_the_room_due():
    room = OfflineRoom(guest=Occupant.of(None, None, "easy")._replace(player_id="bot"))
    assert room.do("chat", 0, "Your move", at=10).due_at == 10 + BOT_OVERDUE
    assert room.act(1).due_at is None
