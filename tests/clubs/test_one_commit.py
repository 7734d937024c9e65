"""What one request does to a tournament, its rooms and the ratings is stored whole or not at all."""

import signal
from contextlib import suppress
from itertools import product

import httpx
import pytest

from tests.support import doomed
from tests.support.clubs import Club, status
from tests.support.seats import Guest
from tests.support.server import connect


class Evening:
    """A first round with three matches in play and one finished. The organiser does not play."""

    def __init__(self, server):
        self.club = club = Club(server, "OABCDEFGH")
        self.route = club.tournament(entrants=0, rounds=3, clock={"seconds": 6000})
        for guest in club.guests[1:]:
            guest.post(f"{self.route}/join")
        self.pairings = club.organiser.post(f"{self.route}/rounds")["rounds"][0]
        self.duels = [club.sit(pairing) for pairing in self.pairings]
        for duel in self.duels:
            duel.step()
        self.duels[-1].resign()

    def ask(self, method, path, body=None):
        path = path.format(club=self.club.route, tournament=self.route, player=self.pairings[0]["players"][0])
        return status(self.club.organiser, method, path, body)

    def picture(self, server):
        """All that a request might change. Players are named by board and seat, so two evenings compare."""
        organiser = self.club.organiser.on(server)
        tournament, club = organiser.get(self.route), organiser.get(self.club.route)
        players = [player for pairing in self.pairings for player in pairing["players"]]
        standings = {row["player"]: (row["points"], row["withdrawn"]) for row in tournament["standings"]}
        ratings = {member["id"]: member["ratings"] for member in club["members"]}
        return {
            "finished": tournament["finished"],
            "rulings": [ruling["kind"] for ruling in tournament["rulings"]],
            "pairings": [pairing["result"] for pairing in tournament["rounds"][0]],
            "standings": [standings.get(player) for player in players],
            "ratings": [ratings.get(player, "no member") for player in players],
            "rated": len(club["results"]),
            "playing": len(club["playing"]),
            "matches": [
                organiser.get(f"/api/matches/{duel.state['match']}")["result"] for duel in self.duels
            ],
            "rooms": [len(self.club.guest(player).on(server).get("/api/me/rooms")) for player in players],
        }

    def told_of_an_end(self):
        """Whether a player was told so before the server died."""
        seats = [seat for duel in self.duels[:-1] for seat in duel.seats]
        for seat in seats:
            seat.closed()
        return any(seat.state["result"] for seat in seats)


BOARD = "{tournament}/rounds/1/boards/1"
# Each request, and how many of the three matches it ends.
REQUESTS = {
    "stop": (("POST", "{tournament}/stop"), 3),
    "withdrawal": (("DELETE", "{tournament}/players/{player}"), 1),
    "removal": (("DELETE", "{club}/members/{player}"), 1),
    "forfeit": (("POST", BOARD, {"kind": "forfeit", "winner": 1}), 1),
    "replay": (("POST", BOARD, {"kind": "replay"}), 1),
}


@pytest.mark.parametrize(
    ("new_database", "name"),
    [
        *(
            pytest.param("sqlite", name, marks=() if name == "stop" else pytest.mark.slow)
            for name in REQUESTS
        ),
        ("postgresql", "stop"),
    ],
    indirect=["new_database"],
)
def test_a_server_that_is_killed_at_any_commit_has_done_all_or_nothing(start_server, database, name):
    request, ended = REQUESTS[name]
    server = start_server(command=doomed.COMMAND, database=database)
    evening = Evening(server)
    doomed.arm(server)
    assert evening.ask(*request) == 204
    whole, commits = evening.picture(server), doomed.disarm(server)
    assert [bool(result) for result in whole["matches"][:3]] == [board < ended for board in range(3)]
    assert commits > 0

    for number, moment in product(range(1, commits + 1), ("before", "after")):
        evening = Evening(server if server.running else server.start())
        untouched = evening.picture(server)
        doomed.arm(server, moment, number)
        with suppress(httpx.TransportError):
            evening.ask(*request)
        assert server.process.wait(60) == -signal.SIGKILL
        doomed.disarm(server)

        restarted = start_server(database=database)
        if (moment, number) == ("before", 1):
            assert evening.picture(restarted) == untouched != whole
            assert not evening.told_of_an_end()
        else:
            assert evening.picture(restarted) == whole, f"killed {moment} commit {number} of {commits}"
        restarted.stop()
        assert restarted.errors() == []


def test_a_refused_entry_needs_no_write_transaction(start_server):
    server = start_server()
    club, stranger = Club(server), Guest(server)
    stopped, route = club.tournament(entrants=2), club.tournament(entrants=2)
    assert status(club.organiser, "POST", f"{stopped}/stop") == 204
    refused = [
        (stranger, "POST", f"{route}/join"),
        (club.guests[1], "POST", f"{route}/players", {"player": club.ids[2]}),
        (club.guests[2], "POST", f"{stopped}/join"),
        (club.guests[2], "POST", "/api/tournaments/nothing/join"),
    ]
    with connect(server.database) as rival:
        rival.exec_driver_sql("BEGIN IMMEDIATE")  # whatever begins to write now gets a 503
        assert [status(*request) for request in refused] == [403, 403, 409, 404]
        assert status(club.guests[2], "POST", f"{route}/join") == 503
