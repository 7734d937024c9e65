import pytest

from facedown.domain import clocks
from tests.support.referee import OfflineRoom


def test_only_a_player_with_a_prompt_spends_time_and_an_action_adds_the_increment():
    room = OfflineRoom("yukatan-jack", clock=(100, 5))
    crypt = room.mover
    room.act(at=30)
    assert (room.match.clocks[crypt], room.match.clocks[1 - crypt]) == (75, 100)
    assert clocks.left(room.match, 40)[crypt] == 65
    assert clocks.deadline(room.match) == 105


def test_both_clocks_run_while_both_have_a_prompt():
    room = OfflineRoom(clock=(100, 0))
    room.act(1, at=30)
    assert clocks.left(room.match, 50) == (50, 70)


def test_without_a_clock_nothing_is_ever_due():
    room = OfflineRoom()
    assert room.act(at=1e9).due_at is None
    assert (room.match.clocks, room.do("time_out")) == (None, None)


@pytest.mark.parametrize("at", [100, 5000])
def test_a_time_out_happens_at_the_deadline_however_late_it_is_noticed(at):
    room = OfflineRoom(clock=(100, 5))
    assert room.act(0, at=30).due_at == 100
    assert room.do("time_out", at=99.999) is None
    assert room.do("time_out", at=at).due_at is None
    assert (room.match.result, room.match.clocks) == ({"winner": 0, "reason": "time"}, (75, 0))
    assert room.do("time_out", at=1e9) is None


def test_two_clocks_that_run_out_together_draw():
    room = OfflineRoom(clock=(100, 0))
    room.do("time_out", at=100)
    assert room.match.result == {"winner": None, "reason": "time"}


def test_a_rematch_begins_with_full_clocks():
    room = OfflineRoom(clock=(100, 5))
    room.do("resign", 0, at=60)
    assert room.match.clocks == (40, 40)
    room.do("rematch", 0, at=500)
    room.do("rematch", 1, at=600)
    assert clocks.left(room.match, 600) == (100, 100)


def test_clocks_start_full_when_the_match_begins():
    room = OfflineRoom(clock=(100, 0), there=["ben"])
    assert room.do("overdue", at=4000) is None
    assert room.act(0, at=4500).due_at is None
    assert room.arrive("ada", at=5000).due_at == 5100
    assert clocks.left(room.match, 5010) == (100, 90)
