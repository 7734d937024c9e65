import pytest

from facedown.alerts.deciding import alerts_for, message_for, on_leaving
from facedown.domain.attendance import Attendance
from facedown.domain.models import Occupant
from tests.support.referee import BEN, OfflineRoom

AWAY = (False, False)
COMPUTER = Occupant.of(None, None, "easy")


def told(change, looking=AWAY):
    return [(alert.player_id, alert.kind) for alert in alerts_for(change._replace(looking=looking))]


def after_setup(**terms):
    room = OfflineRoom(**terms)
    while all(room.match.waiting):
        room.act()
    return room


def end_turn(room):
    """The change that hands the turn over."""
    seat = room.mover
    while True:
        change = room.act(seat)
        if not room.match.waiting[seat]:
            return change


def test_the_inviter_hears_of_a_join_once_and_the_joiner_not_at_all():
    room = OfflineRoom(guest=None, there=(), clock=(600, 0))
    assert told(room.do("join", BEN)) == [("ada", "joined")]


def test_a_turn_alerts_only_a_player_who_is_not_looking():
    room = after_setup()
    change = end_turn(room)
    assert told(change) == [(("ada", "ben")[room.mover], "turn")]
    assert told(change, (room.mover == 0, room.mover == 1)) == []


def test_nothing_is_added_while_both_look():
    change = end_turn(after_setup(clock=(600, 0)))
    assert told(change, (True, True)) == []


def test_offers_and_endings_alert_the_other_player_and_chat_nobody():
    room = OfflineRoom()
    assert told(room.do("chat", 0, "Hello")) == []
    assert told(room.do("draw", 0)) == [("ben", "draw")]
    assert told(room.do("resign", 1)) == [("ada", "ended")]
    assert told(room.do("rematch", 1)) == [("ada", "rematch")]
    room.leave("ben")
    assert ("ben", "started") in told(room.do("rematch", 0))


def test_both_hear_of_a_loss_on_time():
    room = after_setup(clock=(60, 0))
    loser = room.mover
    alerts = alerts_for(room.do("time_out", at=100))
    outcomes = [
        message_for(alerts[seat], room.room, Attendance(room.room), seat, 100).details["outcome"]
        for seat in (0, 1)
    ]
    assert (outcomes[loser], outcomes[1 - loser]) == ("lost", "won")


@pytest.mark.parametrize(("guest", "level"), [(COMPUTER, "easy"), (BEN._replace(name=COMPUTER.name), None)])
def test_an_alert_has_a_level_only_if_the_opponent_is_the_computer(guest, level):
    room = OfflineRoom(guest=guest, clock=(600, 0))
    [alert] = on_leaving(room.room, room.attendance, 0, 0, missed_news=False)
    details = message_for(alert, room.room, Attendance(room.room), 0, alert.due_at).details
    assert (details["opponent"], details.get("bot")) == ("Computer (easy)", level)


def test_against_a_computer_only_the_clock_alerts():
    room = OfflineRoom(guest=COMPUTER, clock=(600, 0))
    heard = {each for _ in range(8) for each in told(room.act())}
    assert heard == {("ada", "clock")}
    while room.match.waiting[1]:
        room.act(1)
    assert told(room.do("time_out", at=1000)) == [("ada", "ended")]


@pytest.mark.parametrize(
    ("seconds", "now", "left"), [(600, 0, 120), (100, 0, 30), (600, 560, 20), (30 * 86400, 0, 12 * 3600)]
)
def test_when_a_clock_is_nearly_out(seconds, now, left):
    room = OfflineRoom(clock=(seconds, 0))
    [alert] = on_leaving(room.room, room.attendance, room.mover, now, missed_news=False)
    assert (alert.kind, alert.due_at, alert.delay) == ("clock", seconds - left, seconds - left - now)
    assert (
        message_for(alert, room.room, Attendance(room.room), room.mover, alert.due_at).details["seconds"]
        == left
    )


def test_a_clock_that_has_not_started_alerts_once_it_does():
    room = OfflineRoom(there=("ada",), clock=(600, 0))
    assert [each.kind for each in on_leaving(room.room, room.attendance, 1, 0, missed_news=False)] == [
        "waiting"
    ]
    assert told(room.arrive("ben"), (True, False)) == [("ben", "clock")]


def test_an_alert_is_outdated_once_the_player_has_moved():
    room = OfflineRoom(clock=(600, 0))
    seat = room.mover
    alerts = on_leaving(room.room, room.attendance, seat, 0, missed_news=True)
    assert [alert.kind for alert in alerts] == ["turn", "clock"]
    assert all(message_for(alert, room.room, Attendance(room.room), seat, 0) for alert in alerts)
    room.act(seat)
    assert not any(message_for(alert, room.room, Attendance(room.room), seat, 0) for alert in alerts)


def test_an_offer_that_was_taken_back_is_outdated():
    room = OfflineRoom()
    [alert] = alerts_for(room.do("draw", 0))
    room.do("decline", "draw")
    assert message_for(alert, room.room, Attendance(room.room), 1, 0) is None


def test_a_player_who_leaves_a_match_in_play_is_warned_of_the_claim_while_the_other_waits():
    room = OfflineRoom()
    room.leave("ben")
    [alert] = on_leaving(room.room, room.attendance, 1, 3, missed_news=False)
    assert (alert.kind, alert.due_at) == ("away", 15)
    message = message_for(alert, room.room, room.attendance, 1, 15)
    assert (message.details["seconds"], message.seconds, message.urgent) == (45, 45, True)
    room.arrive("ben", at=20)
    assert message_for(alert, room.room, room.attendance, 1, 20) is None


@pytest.mark.parametrize(("loser", "outcomes"), [(0, ["lost", "won"]), (None, ["aborted", "aborted"])])
def test_both_hear_of_a_forfeit_and_one_with_no_winner_is_no_draw(loser, outcomes):
    room = OfflineRoom(there=())
    alerts = alerts_for(room.do("forfeit", loser))
    told = [message_for(alerts[seat], room.room, room.attendance, seat, 0).details for seat in (0, 1)]
    assert [(each["outcome"], each["forfeit"]) for each in told] == [(each, True) for each in outcomes]


def test_a_turn_is_worth_delivering_for_as_long_as_its_clock_runs():
    room = after_setup(clock=(600, 0))
    turn, _ = alerts_for(end_turn(room))
    assert message_for(turn, room.room, Attendance(room.room), room.mover, 100).seconds == 500
