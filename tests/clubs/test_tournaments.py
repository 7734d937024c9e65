import csv
import io
from concurrent.futures import ThreadPoolExecutor
from random import Random

from facedown.client import Player
from facedown.games import GAMES
from tests.support.clubs import Club, status
from tests.support.seats import Guest
from tests.support.server import eventually, facedown


def start_round(club, route):
    return club.organiser.post(f"{route}/rounds")["rounds"][-1]


def points(club, route):
    found = {row["player"]: row["points"] for row in club.organiser.get(route)["standings"]}
    return [found.get(id) for id in club.ids]


def results(club, route):
    return [pairing["result"] for pairing in club.organiser.get(route)["rounds"][-1]]


def test_all_play_all_from_entry_to_the_download(server):
    club = Club(server, ['=1+1;@A1,"-2', "李, Zoë", "Cy"])
    route = club.tournament(pace="slow")
    assert (
        status(Guest(server), "POST", f"{route}/join")
        == status(club.guests[1], "POST", f"{route}/rounds")
        == 403
    )
    assert status(club.guests[1], "POST", f"{club.route}/tournaments", {"game": "strategery"}) == 403
    for _ in range(3):
        with ThreadPoolExecutor(2) as pool:
            presses = pool.map(lambda _: status(club.organiser, "POST", f"{route}/rounds"), "ab")
        assert sorted(presses) == [201, 409]
        pairing, bye = club.organiser.get(route)["rounds"][-1]
        assert (bye["room"], bye["points"]) == (None, [0])
        duel = club.sit(pairing)
        if club.ids[0] in pairing["players"]:
            duel.resign(1 - pairing["players"].index(club.ids[0]))
        else:
            for seat in duel.seats:
                seat.send("draw")
            duel.settle(1)
    assert (points(club, route), club.organiser.get(route)["finished"]) == ([2, 0.5, 0.5], True)
    assert status(club.organiser, "POST", f"{route}/rounds") == 409
    assert [member["ratings"]["strategery"]["matches"] for member in club.info["members"]] == [2, 2, 2]
    assert club.code not in server.http.get(route).text

    for decimal, delimiter, half in (("point", ",", "0.5"), ("comma", ";", "0,5")):
        data = server.http.get(f"{route}/standings.csv?decimal={decimal}").content
        assert data.startswith(b"\xef\xbb\xbf")
        rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))
        assert [row[:3] for row in rows] == [
            ["Rank", "Name", "Points"],
            ["1", "'=1+1;'@A1,'\"-2", "2"],
            ["2", "李, Zoë", half],
            ["2", "Cy", half],
        ]
    translated = server.http.get(f"{route}/standings.csv", params={"heading": ["順位", "=Name"]})
    assert translated.content.decode("utf-8-sig").startswith("順位,'=Name,Points,")
    assert server.http.get(f"{route}/standings.csv", params={"heading": "a\nb"}).status_code == 422


def test_one_who_never_comes_forfeits_unrated(server):
    club = Club(server, "ABCDE")
    route = club.tournament(rounds=2)
    one_came, nobody, bye = start_round(club, route)
    waiting = club.guest(one_came["players"][1]).sit(one_came["room"])
    server.advance(31)
    assert waiting.reach(1)["result"] == {"winner": 1, "reason": "forfeit"}
    assert eventually(lambda: all(found := results(club, route)) and found) == [
        {"winner": 1, "reason": "forfeit"},
        {"winner": None, "reason": "forfeit"},
        {"winner": 0, "reason": "bye"},
    ]
    assert sorted(points(club, route)) == [0, 0, 0, 1, 1]
    assert club.info["results"] == []
    assert start_round(club, route)[-1]["players"] != bye["players"]
    assert nobody["room"] not in [room["room"] for room in club.info["playing"]]


def test_a_pairing_whose_room_the_host_removes_scores_nothing_and_can_be_replayed(server):
    club = Club(server, "AB")
    route = club.tournament()
    [pairing] = start_round(club, route)
    facedown("admin", "remove", pairing["room"], "--database", server.database).check_returncode()
    assert results(club, route) == [{"winner": None, "reason": "forfeit"}]
    assert club.organiser.get("/api/me/clubs")[0]["pairings"] == []
    assert status(club.organiser, "POST", f"{route}/rounds/1/boards/1", {"kind": "replay"}) == 204
    assert results(club, route) == [None]


def test_an_organiser_puts_an_evening_right_and_everyone_sees_it(server):
    club = Club(server, "OABCDE")
    route, ada = club.tournament(entrants=0, pace="slow"), club.organiser
    for guest in club.guests[1:5]:
        guest.post(f"{route}/join")
    first, second = start_round(club, route)
    board = [f"{route}/rounds/1/boards/{number}" for number in (1, 2, 9)]
    assert status(club.guests[1], "POST", board[0], {"kind": "replay"}) == 403
    assert status(ada, "POST", board[2], {"kind": "replay"}) == 404

    stuck = club.sit(first)
    assert status(ada, "POST", board[0], {"kind": "forfeit", "winner": 1}) == 204
    assert stuck.settle(1)[0]["result"] == {"winner": 1, "reason": "forfeit"}
    club.sit(second).resign(0)
    assert status(ada, "POST", board[1], {"kind": "correct", "winner": None}) == 204
    assert results(club, route) == [
        {"winner": 1, "reason": "forfeit"},
        {"winner": None, "reason": "corrected"},
    ]
    assert status(ada, "POST", board[0], {"kind": "replay"}) == 204
    assert status(ada, "POST", f"{route}/rounds") == 409
    club.sit(ada.get(route)["rounds"][0][0]).resign(1)
    assert sorted(points(club, route)[1:5]) == [0, 0.5, 0.5, 1]

    assert status(ada, "POST", f"{route}/players", {"player": club.ids[5]}) == 204
    assert status(club.guests[1], "DELETE", f"{route}/players/{club.ids[2]}") == 403
    leaver, opponent = start_round(club, route)[0]["players"]
    before = points(club, route)[club.ids.index(opponent)]
    assert status(ada, "DELETE", f"{club.route}/members/{leaver}") == 204
    assert points(club, route)[club.ids.index(opponent)] == before + 1
    assert status(ada, "POST", f"{route}/stop") == 204
    shown = club.info["tournament"]
    assert [ruling["kind"] for ruling in shown["rulings"]] == [
        "forfeit",
        "correct",
        "replay",
        "add",
        "withdraw",
        "stop",
    ]
    assert (shown["finished"], club.info["playing"], len(club.info["results"])) == (True, [], 2)


def test_a_bot_accepts_a_challenge_and_enters_a_tournament(server):
    club = Club(server, ["Ada"])
    url = f"{server.url}/c/{club.code}"
    rooms = Player.sign_in(url, "Robo").join_club(url).rooms(games=["strategery"])
    club.ids.append(club.info["members"][1]["id"])

    def play_two():
        choose = lambda state: GAMES["strategery"].random_action(state["prompt"], Random(1))  # noqa: E731
        return [next(rooms).play(choose)["reason"] for _ in range(2)]

    def resign_once_it_has_moved():
        room = eventually(lambda: club.info["playing"])[0]["room"]
        seat = club.organiser.sit(room)
        seat.reach(1)
        seat.send("resign")
        seat.reach(2)

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play_two)
        club.challenge(0, 1, game="yukatan-jack", pace="slow")
        club.challenge(0, 1, pace="slow")
        resign_once_it_has_moved()
        route = club.tournament(pace="slow")
        eventually(lambda: len(club.organiser.get(route)["standings"]) == 2)
        start_round(club, route)
        resign_once_it_has_moved()
        assert playing.result(60) == ["resigned"] * 2
    assert [each["status"] for each in club.organiser.get("/api/me/clubs")[0]["challenges"]] == [
        "declined",
        "accepted",
    ]
