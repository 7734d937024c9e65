"""An evening over the protocol: breaks, sitting out, rulings that are taken back, and the host's ban."""

import csv
import io
from random import Random

import pytest

from tests.support.clubs import Club, status
from tests.support.seats import Duel
from tests.support.server import eventually, facedown


def reason(guest, path, body=None):
    return guest.request("POST", path, body).json()["reason"]


def latest_round(club, route):
    return club.organiser.get(route)["rounds"][-1]


def play_round(club, route, pairings=None):
    for pairing in pairings or club.organiser.post(f"{route}/rounds")["rounds"][-1]:
        if pairing["room"]:
            club.sit(pairing).resign(1)


def mine(guest):
    return guest.get("/api/me/clubs")[0]


def test_rounds_start_after_a_break_and_a_no_show_sits_out_until_they_are_back(server):
    club = Club(server, "ABCDE")
    route = club.tournament(entrants=4, rounds=3, break_seconds=20)
    played, unplayed = club.organiser.post(f"{route}/rounds")["rounds"][0]
    play_round(club, route, [played])
    came, absent = unplayed["players"]
    club.guest(came).sit(unplayed["room"])
    server.advance(31)
    wanted = eventually(lambda: mine(club.guest(came))["wanted"])
    assert (wanted["kind"], wanted["round"], wanted["until"]) == (
        "break",
        2,
        club.organiser.get(route)["next_round_at"],
    )
    away = mine(club.guest(absent))
    assert (away["wanted"]["kind"], away["entering"]) == ("sitting_out", route.rpartition("/")[2])
    club.guests[4].post(f"{route}/join")
    server.suspend(1000)
    assert club.organiser.get(route)["rounds_begun"] == 1
    server.advance(21)
    eventually(lambda: club.organiser.get(route)["rounds_begun"] == 2)
    assert {id for each in latest_round(club, route) for id in each["players"]} == set(club.ids) - {absent}

    club.guest(absent).post(f"{route}/join")
    assert status(club.guests[4], "POST", f"{route}/sit-out") == 204
    play_round(club, route, latest_round(club, route))
    server.advance(22)
    eventually(lambda: club.organiser.get(route)["rounds_begun"] == 3)
    assert {id for each in latest_round(club, route) for id in each["players"]} == set(club.ids[:4])


def test_a_ruling_on_a_pairing_that_has_changed_is_refused_and_a_correction_is_followed_and_undone(server):
    club = Club(server, "OAB")
    route, ada = club.tournament(pace="slow"), club.organiser
    pairing, _ = ada.post(f"{route}/rounds")["rounds"][0]
    play_round(club, route, [pairing])
    board = f"{route}/rounds/1/boards/1"
    assert reason(ada, board, {"kind": "forfeit", "winner": None, "expected": None}) == "ruling_outdated"
    played = latest_round(club, route)[0]
    assert status(ada, "POST", board, {"kind": "correct", "winner": 1, "expected": played["result"]}) == 204
    assert [(each["winner"], each["ruled"]) for each in club.info["results"]] == [(1, "corrected")]
    assert status(club.guests[1], "POST", f"{route}/rulings/0/undo") == 403
    assert (
        status(ada, "POST", f"{route}/rulings/0/undo")
        == status(ada, "POST", f"{route}/rulings/0/undo")
        == 204
    )
    assert (latest_round(club, route)[0], club.info["results"][0]["winner"]) == (played, 0)
    assert [(each["undone_by"], each["can_undo"]) for each in ada.get(route)["rulings"]] == [
        (club.ids[0], False)
    ]

    ada.post(f"{route}/rounds")
    assert reason(ada, board, {"kind": "replay"}) == "player_busy"
    assert status(ada, "POST", f"{route}/stop") == 204
    assert reason(ada, board, {"kind": "replay"}) == "tournament_over"
    assert status(ada, "POST", f"{route}/rulings/1/undo") == 204
    assert (ada.get(route)["finished"], latest_round(club, route)[0]["result"]) == (False, None)


def test_withdrawing_one_of_three_is_taken_back_and_a_leaver_is_not_paired_again(server):
    club = Club(server, "ABCD")
    route, ada = club.tournament(entrants=3, pace="slow"), club.organiser
    ada.post(f"{route}/rounds")
    pairing, bye = latest_round(club, route)
    play_round(club, route, [pairing])
    assert status(ada, "PATCH", f"{club.route}/members/{club.ids[3]}", {"organiser": True}) == 204
    assert status(club.guests[3], "DELETE", f"{route}/players/{bye['players'][0]}") == 204
    assert ada.get(route)["finished"]
    assert status(ada, "POST", f"{route}/rulings/0/undo") == 204
    for _ in range(2):
        play_round(club, route)
    assert eventually(lambda: club.info["tournaments"][0]["champions"])

    assert status(club.guests[1], "DELETE", f"{club.route}/members/{club.ids[1]}") == 204
    assert status(ada, "POST", f"{route}/players", {"player": club.ids[3]}) == 204
    paired = {id for each in ada.post(f"{route}/rounds")["rounds"][-1] for id in each["players"]}
    assert paired == set(club.ids) - {club.ids[1]}


def test_nobody_enters_in_the_last_round_or_is_given_a_second_live_table(server):
    club = Club(server)
    first, second = club.tournament(entrants=2, rounds=1), club.tournament()
    challenge = club.challenge(0, 2)
    club.organiser.post(f"{first}/rounds")
    assert reason(club.guests[2], f"{first}/join") == "last_round"
    assert (
        reason(club.organiser, f"{second}/rounds")
        == reason(club.guests[2], f"{challenge}/accept")
        == "player_busy"
    )


def test_accepting_a_challenge_closes_the_one_that_crossed_it(server):
    club = Club(server)
    one, _ = club.challenge(0, 1), club.challenge(1, 0)
    code = club.guests[1].post(f"{one}/accept")["code"]
    assert club.info["challenges"] == []
    Duel.resumed(club.guests[:2], code).resign(0)
    table = club.organiser.get(f"/api/rooms/{code}/club")
    assert (table["code"], table["ratings_before"], table["ratings"][0] < 1500) == (
        club.code,
        [1500] * 2,
        True,
    )
    assert server.http.get(f"/api/rooms/{code}/club").json() == {**table, "code": None}


def test_the_club_goes_on_when_the_host_bans_its_only_organiser(server):
    club = Club(server)
    route, heir = club.tournament(pace="slow"), club.guests[1]
    club.challenge(2, 0, pace="slow")
    facedown("admin", "ban", club.ids[0], "--database", server.database).check_returncode()
    info = heir.get(club.route)
    assert [(each["name"], each["organiser"]) for each in info["members"]] == [("Ben", True), ("Cy", False)]
    assert info["challenges"] == []
    assert [sorted(each["players"]) for each in heir.post(f"{route}/rounds")["rounds"][0]] == [
        sorted(club.ids[1:])
    ]
    facedown("admin", "unban", club.ids[0], "--database", server.database).check_returncode()
    assert len(club.info["members"]) == 3


def test_namesakes_keep_their_numbers_in_the_download_which_says_who_withdrew(server):
    club = Club(server, ["Ada", "Sam", "Sam"])
    route = club.tournament(pace="slow")
    club.organiser.post(f"{route}/rounds")
    assert status(club.guests[1], "DELETE", f"{club.route}/members/{club.ids[1]}") == 204
    rows = csv.DictReader(io.StringIO(server.http.get(f"{route}/standings.csv").content.decode("utf-8-sig")))
    assert {row["Name"]: row["Status"] for row in rows} == {"Ada": "", "Sam (1)": "withdrawn", "Sam (2)": ""}
    club.guests[1].post(f"{club.route}/join")
    assert club.info["namesakes"] == {club.ids[1]: 1, club.ids[2]: 2}


def test_the_noticeboard_is_the_organisers_and_its_text_stays_text_in_the_calendar_file(server):
    club = Club(server)
    assert server.http.get(f"{club.route}/meeting.ics").status_code == 404
    board = {
        "notice": " Bring tea;\r\nEND:VEVENT ",
        "meeting": {"at": 1_800_000_000, "place": "Café, upstairs"},
    }
    assert [status(guest, "PATCH", club.route, board) for guest in club.guests[1::-1]] == [403, 204]
    assert status(club.organiser, "PATCH", club.route, {"notice": "a\0"}) == 422
    assert (club.info["notice"], club.info["meeting"]) == ("Bring tea;\nEND:VEVENT", board["meeting"])
    lines = server.http.get(f"{club.route}/meeting.ics").text.split("\r\n")
    wanted = [
        "DTSTART:20270115T080000Z",
        "LOCATION:Café\\, upstairs",
        "DESCRIPTION:Bring tea\\;\\nEND:VEVENT",
    ]
    assert (set(wanted) <= set(lines), lines.count("END:VEVENT")) == (True, 1)
    assert status(club.organiser, "PATCH", club.route, {"meeting": None}) == 204
    assert (bool(club.info["notice"]), club.info["meeting"]) == (True, None)


def test_a_large_round_is_seated_in_pieces_and_a_crash_between_them_is_mended(start_server):
    server = start_server()
    club = Club(server, [f"P{number}" for number in range(44)])
    route = club.tournament(rounds=2)
    assert all(each["room"] for each in club.organiser.post(f"{route}/rounds")["rounds"][0])
    server.stop()
    server.query("DELETE FROM rooms WHERE code IN (SELECT room_code FROM pairings WHERE board > 20)")
    server.query("UPDATE pairings SET room_code = NULL WHERE board > 20")
    server.start().advance(2)
    eventually(lambda: all(each["room"] and each["deadline"] for each in latest_round(club, route)))


@pytest.mark.parametrize("seed", range(2))
def test_no_order_of_requests_is_an_error_of_the_servers(server, seed):
    club, random = Club(server, "ABCDE"), Random(seed)
    route = club.tournament(entrants=4, rounds=[None, 3][seed], pace="slow")
    for _ in range(150):
        member = random.randrange(1, 5)
        player, by = club.ids[member], random.choice([club.organiser] * 3 + [club.guests[member]])
        ruling = {
            "kind": random.choice(["forfeit", "correct", "replay"]),
            "winner": random.choice([0, 1, None]),
        }
        requests = [
            *[("POST", f"{route}/rounds/{random.randint(1, 3)}/boards/{random.randint(1, 2)}", ruling)] * 6,
            *[("POST", f"{route}/rounds"), ("POST", f"{route}/rulings/{random.randrange(12)}/undo")] * 2,
            *[("POST", f"{route}/players", {"player": player}), ("POST", f"{club.route}/join")] * 2,
            ("POST", f"{route}/sit-out"),
            ("DELETE", f"{route}/players/{player}"),
            ("DELETE", f"{club.route}/members/{player}"),
        ]
        assert status(by, *random.choice(requests)) in (200, 201, 204, 403, 404, 409)
        info = club.info
        in_play = [player for each in info["playing"] for player in each["players"]]
        assert len(in_play) == len(set(in_play))


def test_whoever_is_in_a_live_challenge_sits_the_round_out_and_is_given_no_replay(server):
    def friendly(one, another):
        room = club.guests[another].post(f"{club.challenge(one, another)}/accept")["code"]
        return Duel.resumed([club.guests[one], club.guests[another]], room)

    club = Club(server, "ABCD")
    route, ada, first = club.tournament(), club.organiser, friendly(2, 3)
    second = friendly(0, 1)
    assert status(ada, "POST", f"{route}/rounds") == 409  # nobody would be left
    second.resign()
    [pairing] = ada.post(f"{route}/rounds")["rounds"][0]
    assert set(pairing["players"]) == set(club.ids[:2])
    assert mine(club.guests[2])["wanted"]["kind"] == "sitting_out"

    first.resign()
    play_round(club, route, [pairing])
    third = friendly(0, 1)
    assert status(ada, "POST", f"{route}/rounds/1/boards/1", {"kind": "replay"}) == 409
    third.close()
    server.suspend(301)
    assert status(ada, "POST", f"{route}/rounds/1/boards/1", {"kind": "replay"}) == 204


def test_namesakes_at_one_table_have_their_numbers_in_the_club(server):
    club = Club(server, ["Sam", "Sam (2)", "Sam", "Olga"])
    rooms = [club.guests[by].post(f"{club.challenge(0, by)}/accept")["code"] for by in (2, 3)]
    assert [club.organiser.get(f"/api/rooms/{room}/club")["numbers"] for room in rooms] == [[1, 3], None]
