"""A pairing has one deal and one deadline, and ends in a way that every page agrees on."""

import pytest

from facedown.engine.record import read_record, verify
from facedown.games import GAMES
from tests.support.clubs import Club, status
from tests.support.seats import Duel
from tests.support.server import eventually, facedown


class Paired:
    """The first board of a tournament of two rounds. `players` are in seat order."""

    def __init__(self, server, organiser_plays=False, **terms):
        self.club = club = Club(server, "OABC" if organiser_plays else "OABCD")
        self.route = club.tournament(entrants=int(organiser_plays), rounds=2, **terms)
        for guest in club.guests[1:]:
            guest.post(f"{self.route}/join")
        pairings = club.organiser.post(f"{self.route}/rounds")["rounds"][0]
        first = next(each for each in pairings if club.ids[0] in each["players"] or not organiser_plays)
        self.ids, self.code, self.board = first["players"], first["room"], first["board"]
        self.players = [club.guest(id) for id in self.ids]

    @property
    def pairing(self):
        return self.club.organiser.get(self.route)["rounds"][0][self.board - 1]

    @property
    def room(self):
        return self.club.organiser.get(f"/api/rooms/{self.code}")

    def visit(self, seat):
        self.players[seat].sit(self.code).close()
        eventually(lambda: not self.room["seats"][seat]["online"])

    def assert_ended(self, winner, reason):
        """At the table, in the standings, on the home page, and in the series and ratings."""
        result, counts = {"winner": winner, "reason": reason}, reason != "forfeit"
        assert eventually(lambda: self.pairing["result"]) == result
        table = self.club.organiser.get(f"/api/matches/{self.room['match']}")
        assert table["result"] == self.players[1 - (winner or 0)].get("/api/me/rooms")[0]["result"] == result
        assert (sum(self.room["series"]["wins"]), self.room["series"]["draws"]) == (counts, 0)
        assert (
            len(self.club.info["results"]) == len(self.players[winner or 0].get("/api/me/results")) == counts
        )
        return table


def test_the_one_who_came_gets_the_point_though_they_left_and_the_other_has_a_background_tab(server):
    paired = Paired(server)
    pocket = paired.players[0].sit(paired.code, looking=False)
    paired.visit(1)
    assert 0 < paired.room["deadline_in"] <= 30
    server.advance(31)
    table = paired.assert_ended(1, "forfeit")
    assert pocket.reach(1)["events"] == [{"kind": "ended", "winner": 1, "reason": "forfeit"}]
    record = read_record(server.http.get(f"/api/matches/{table['id']}").content)
    assert [step["action"] for step in record["steps"]] == [{"kind": "forfeit"}]
    assert verify(GAMES["strategery"], record) == []


def test_if_nobody_comes_nobody_wins_and_it_is_no_draw(server):
    paired = Paired(server)
    server.advance(31)
    table = paired.assert_ended(None, "forfeit")
    assert verify(GAMES["strategery"], table["record"]) == []
    assert paired.pairing["points"] == [0, 0]


def test_the_later_player_calls_the_earlier_and_moves_the_deadline_once(server, service):
    paired = Paired(server)
    paired.visit(0)
    inbox, first = service.subscribe(paired.players[0]), paired.pairing["deadline"]
    server.advance(22)
    paired.visit(1)
    moved = paired.pairing["deadline"]
    assert 12 <= moved - first < 20
    server.advance(10)
    late = paired.players[1].sit(paired.code)
    assert (late.refused("claim"), paired.pairing["deadline"], late.state["result"]) == (
        "illegal",
        moved,
        None,
    )
    [call] = inbox.wait()
    assert (call["kind"], 15 <= call["seconds"] <= 20) == ("waiting", True)
    assert int(inbox.requests[0].headers["TTL"]) <= 20
    server.advance(11)
    paired.assert_ended(1, "forfeit")


def test_to_read_the_hand_and_resign_forfeits_and_brings_no_new_deal(server):
    paired = Paired(server, pace="slow")
    peeker = paired.players[0].sit(paired.code, looking=False)
    assert peeker.refused("claim") == "illegal"
    peeker.send("resign")
    peeker.reach(1)
    paired.assert_ended(1, "forfeit")
    assert peeker.refused("rematch") == "illegal"
    assert paired.players[0].get("/api/me/clubs")[0]["tournament_rooms"] == [paired.code]
    paired.club.organiser.request("POST", f"{paired.route}/stop").raise_for_status()
    peeker.send("rematch")
    peeker.until(lambda me: me.room["offers"]["rematch"] == 0)


@pytest.mark.parametrize("begun", [True, False])
@pytest.mark.parametrize("path", ["{tournament}/players/{me}", "{club}/members/{me}"])
def test_to_withdraw_or_leave_resigns_a_match_that_has_begun_and_forfeits_any_other(server, path, begun):
    paired = Paired(server, pace="slow")
    for seat in range(1 + begun):
        paired.visit(seat)
    path = path.format(tournament=paired.route, club=paired.club.route, me=paired.ids[0])
    assert status(paired.players[0], "DELETE", path) == 204
    paired.assert_ended(1, "resigned" if begun else "forfeit")


@pytest.mark.parametrize("act", ["stop", "forfeit", "correct", "remove"])
def test_an_organiser_whose_ruling_ends_their_own_match_resigns_it(server, act):
    paired = Paired(server, organiser_plays=True, pace="slow")
    mine = paired.ids.index(paired.club.ids[0])
    for seat in (0, 1):
        paired.visit(seat)
    request = {
        "stop": ("POST", f"{paired.route}/stop"),
        "remove": ("DELETE", f"{paired.route}/players/{paired.ids[1 - mine]}"),
    }.get(act, ("POST", f"{paired.route}/rounds/1/boards/{paired.board}", {"kind": act, "winner": mine}))
    assert status(paired.club.organiser, *request) == 204
    paired.assert_ended(1 - mine, "resigned")


def test_a_banned_player_forfeits(server):
    paired = Paired(server, pace="slow")
    duel = Duel.resumed(paired.players, paired.code)
    facedown("admin", "ban", paired.ids[0], "--database", server.database).check_returncode()
    assert duel.seats[1].reach(1)["result"] == paired.pairing["result"] == {"winner": 1, "reason": "forfeit"}


@pytest.mark.parametrize("pace", ["live", "slow"])
def test_sleep_and_a_stop_are_charged_to_no_pairing_or_challenge(start_server, pace):
    server = start_server(no_show_seconds=40, slow_wait_seconds=40, challenge_seconds=40)
    paired = Paired(server, pace=pace)
    paired.club.challenge(1, 2, pace=pace)
    server.advance(10)
    server.suspend(1000)
    server.stop()
    server.advance(1000)
    server.start().advance(15)
    [challenge] = paired.club.info["challenges"]
    for deadline in (paired.pairing["deadline"], challenge["expires_at"]):
        assert 5 < deadline - server.clock.time() <= 15
    server.advance(16)
    paired.assert_ended(None, "forfeit")
    assert paired.club.info["challenges"] == []


def test_a_match_is_rated_only_if_both_were_members_at_its_deal(server):
    club = Club(server)
    duel = Duel.resumed(club.guests[:2], club.guests[1].post(f"{club.challenge(0)}/accept")["code"])
    assert status(club.organiser, "DELETE", f"{club.route}/members/{club.ids[1]}") == 204
    duel.resign(1)
    rated = club.info["members"][0]["ratings"]
    for seat in duel.seats:
        seat.send("rematch")
    for seat in duel.seats:
        seat.until(lambda me: not me.state["result"] and me.room["begun"])
    duel.resign(1)
    assert (rated["strategery"]["matches"], club.info["members"][0]["ratings"]) == (1, rated)


def test_a_live_challenges_alert_is_urgent_and_lives_as_long_as_the_challenge(start_server, service):
    server = start_server(push_origins=service.origin, challenge_seconds=30)
    club = Club(server)
    inbox = service.subscribe(club.guests[1])
    inbox.answers = [(429, {"Retry-After": "40"})]
    club.challenge(0, 1)
    inbox.wait()
    assert (20 < int(inbox.requests[0].headers["TTL"]) <= 30, inbox.requests[0].headers["Urgency"]) == (
        True,
        "high",
    )
    eventually(lambda: server.query("SELECT 1 FROM push_subscriptions WHERE paused_until > 0"))
    server.advance(45)
    eventually(lambda: not server.query("SELECT 1 FROM alerts"))
    assert len(inbox.requests) == 1


def test_an_earlier_releases_open_pairings_get_a_deadline_and_an_aborted_one_is_dealt_once_more(start_server):
    server = start_server(no_show_seconds=30)
    paired = Paired(server)
    server.stop()
    server.query("UPDATE rooms SET deadline = NULL")
    server.query("UPDATE matches SET reason = 'aborted' WHERE room_code = :code", code=paired.code)
    for _ in range(2):
        server.restart()
        assert server.query("SELECT count(*) FROM matches") == [(3,)]
    paired.visit(1)
    server.advance(31)
    paired.assert_ended(1, "forfeit")
    assert all(each["result"] for each in paired.club.organiser.get(paired.route)["rounds"][0])
