"""A page's socket is sent only what the page shows, and then only the rows that change."""

import json

from tests.support.clubs import Club
from tests.support.seats import Socket


class Page:
    def __init__(self, club, guest, **show):
        self.socket, self.rows = Socket(club.server, path=f"clubs/{club.code}"), {}
        self.socket.send("hello", token=guest.token, show=show)
        self.until(lambda rows: "club" in rows)

    def until(self, condition):
        while not condition(self.rows):
            message = self.socket.expect("club_rows")
            for name, changed in message["changed"].items():
                self.rows.setdefault(name, {}).update(changed)
            for name, keys in message["removed"].items():
                self.rows[name] = {key: row for key, row in self.rows[name].items() if key not in keys}
        return self.rows


def test_a_page_has_the_first_rows_and_its_own_and_follows_by_differences(server):
    club = Club(server, [f"P{number}" for number in range(12)])
    route = club.tournament(rounds=3, pace="slow")
    pairings = club.organiser.post(f"{route}/rounds")["rounds"][0]
    last = pairings[-1]
    page = Page(club, club.guest(last["players"][1]), rows=2)
    rows = page.until(
        lambda rows: rows["mine"]["pairing"] and rows["pairings"] and rows["club"]["online_count"]
    )
    assert [len(rows[name]) for name in ("members", "standings", "pairings")] == [2, 2, 2]
    assert (rows["mine"]["pairing"], rows["club"]["has_more"], rows["club"]["member_count"]) == (
        last,
        True,
        12,
    )

    page.socket.drain()
    start = len(page.socket.messages)
    club.sit(last).resign(0)
    page.until(lambda rows: rows["results"] and rows["mine"]["standing"]["points"])
    assert not any("pairings" in each["changed"] for each in page.socket.messages[start:])
    fresh = Page(club, club.guest(last["players"][1]), rows=2)
    assert fresh.rows == page.rows
    assert club.code not in json.dumps(page.socket.messages)


def test_a_page_follows_an_earlier_tournament_and_finds_a_member(server):
    club = Club(server)
    earlier = club.tournament(entrants=2, pace="slow")
    club.sit(club.organiser.post(f"{earlier}/rounds")["rounds"][0][0]).resign(0)
    club.tournament()
    page = Page(club, club.organiser, rows=5, tournament=earlier.rpartition("/")[2], find="cY")
    assert list(page.rows["members"]) == club.ids[2:]
    club.organiser.request("POST", f"{earlier}/rounds/1/boards/1", {"kind": "correct", "winner": None})
    page.until(lambda rows: rows["pairings"]["1"]["points"] == [0.5, 0.5])
    page.until(lambda rows: len(rows["tournaments"][page.rows["club"]["tournament"]["id"]]["champions"]) == 2)

    wrong = Socket(server, path=f"clubs/{club.code}")
    assert wrong.refused("hello", show={"rows": 0}) == "invalid"
