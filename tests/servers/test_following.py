"""Whatever shows a thing follows it, whether this server, another or `facedown admin` made the change."""

import pytest

from tests.support.clubs import Club, follow, status
from tests.support.seats import Duel
from tests.support.server import facedown


class Pages:
    """One member's sockets: the home page's, the one for their clubs, and the club's page."""

    def __init__(self, guest, club):
        self.sockets = [follow(guest, path) for path in ("me", "me/clubs", f"clubs/{club.code}")]
        self._shown = {"rooms": None, "clubs": None, "club": {}}
        for socket, kind in zip(self.sockets, self._shown, strict=True):
            self._read(socket, kind)

    def _read(self, socket, kind):
        message = socket.expect(kind)
        self._shown[kind] = self._shown[kind] | message["changed"] if kind == "club" else message[kind]

    def until(self, **conditions):
        """Each condition is for `rooms`, `clubs` or `club`."""
        for socket, kind in zip(self.sockets, self._shown, strict=True):
            while kind in conditions and not conditions[kind](self._shown[kind]):
                self._read(socket, kind)


def in_play(rooms):
    return [room["code"] for room in rooms if not room["result"]]


def paired(clubs):
    return [pairing["room"] for pairing in clubs[0]["pairings"]]


def until_playing(pages, *codes):
    for each in pages:
        each.until(
            rooms=lambda rooms: in_play(rooms) == list(codes),
            clubs=lambda clubs: paired(clubs) == list(codes),
            club=lambda club: [room["room"] for room in club["playing"]] == list(codes),
        )


@pytest.mark.parametrize("elsewhere", [False, True], ids=["one server", "two servers"])
def test_pages_and_tables_follow_a_round_a_replay_and_a_stop(start_server, database, elsewhere):
    server = start_server(database=database)
    club = Club(server, "AB")
    organiser = club.organiser.on(start_server(database=database) if elsewhere else server)
    route, pages = club.tournament(pace="slow"), [Pages(guest, club) for guest in club.guests]

    [first] = organiser.post(f"{route}/rounds")["rounds"][0]
    until_playing(pages, first["room"])
    club.sit(first).resign()
    until_playing(pages)

    for _ in ("once it is over", "while it is open"):
        assert status(organiser, "POST", f"{route}/rounds/1/boards/1", {"kind": "replay"}) == 204
        [replayed] = organiser.get(route)["rounds"][0]
        until_playing(pages, replayed["room"])

    duel = club.sit(replayed)
    assert status(organiser, "POST", f"{route}/stop") == 204
    resigned = {"winner": 1 - replayed["players"].index(club.ids[0]), "reason": "resigned"}
    assert [state["result"] for state in duel.settle(1)] == [resigned] * 2  # the match is the organiser's own
    until_playing(pages)
    assert server.errors() + organiser.server.errors() == []


def test_pages_and_tables_follow_a_new_name_an_erasure_and_a_removal_on_another_server(
    start_server, database
):
    near, far = start_server(database=database), start_server(database=database)
    club = Club(near, ["Ada", "Ben"])
    ada, ben = (guest.on(far) for guest in club.guests)
    duel = Duel.resumed(club.guests, club.guests[1].post(f"{club.challenge(0)}/accept")["code"])
    adas, bens = (Pages(guest, club) for guest in club.guests)

    def until_ben_is(name):
        duel.seats[0].until(lambda me: me.room["seats"][1]["name"] == name)
        adas.until(
            rooms=lambda rooms: rooms[0]["opponent"]["name"] == name,
            club=lambda club: club["members"][1]["name"] == name,
        )

    ben.request("PATCH", "/api/me", {"name": "Bo"}).raise_for_status()
    until_ben_is("Bo")
    duel.seats[1].send("chat", text="Forget this")
    duel.seats[1].expect("chat")
    ben.post("/api/me/erase")
    assert duel.seats[1].expect("erased")["seat"] == 1
    until_ben_is("Anonymous")
    assert status(ada, "DELETE", f"{club.route}/members/{club.ids[1]}") == 204
    bens.until(clubs=lambda clubs: clubs == [])
    adas.until(club=lambda club: len(club["members"]) == 1)
    assert near.errors() + far.errors() == []


def test_pages_follow_the_admin_command(start_server, database):
    def admin(*words):
        run = facedown("admin", *words, "--database", database)
        assert run.returncode == 0, run.stderr

    server = start_server(database=database)
    club = Club(server, ["Ada", "Rude"])
    code = club.guests[1].post(f"{club.challenge(0)}/accept")["code"]
    adas, rudes = (Pages(guest, club) for guest in club.guests)
    adas.until(rooms=lambda rooms: in_play(rooms) == [code], club=lambda club: club["playing"])

    admin("rename", club.ids[1], "Ben")
    adas.until(
        rooms=lambda rooms: rooms[0]["opponent"]["name"] == "Ben",
        club=lambda club: club["members"][1]["name"] == "Ben",
    )
    admin("remove", code)
    for pages in (adas, rudes):
        pages.until(rooms=lambda rooms: rooms == [], club=lambda club: club["playing"] == [])
    adas.until(club=lambda club: club["members"][1]["online"])
    admin("ban", club.ids[1])
    assert [socket.closed() for socket in rudes.sockets] == [4401] * 3
    adas.until(club=lambda club: [each["name"] for each in club["members"]] == ["Ada"])
    assert server.errors() == []
