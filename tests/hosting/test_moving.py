"""At a new address: who asks to be let back in, and what the host does."""

import json

from tests.support.clubs import Club, status
from tests.support.seats import Duel, Guest
from tests.support.server import facedown

FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0"


def admin(server, *words):
    run = facedown("admin", *words, "--database", server.database)
    return run.stdout if run.returncode == 0 else run


def ask(server, **claim):
    return server.http.post("/api/recovery-requests", json=claim, headers={"user-agent": FIREFOX})


def redeem(server, request):
    return server.http.post("/api/transfers/redeem", json={"secret": request["secret"]})


def test_a_request_works_once_after_the_host_has_approved_its_code(start_server, database):
    server = start_server(database=database, rate_limits="on", players_per_hour=7, log_level="debug")
    duel = Duel(server, "strategery", names=("Ada", "Bo"))
    server.settings["passphrase"] = "private"
    server.restart()
    bos, impostors = (ask(server, room=duel.code.lower(), seat=1).json() for _ in range(2))
    waiting = [redeem(server, bos) for _ in range(10)]
    assert {(each.status_code, each.json()["reason"]) for each in waiting} == {(404, "not_approved")}
    bo = duel.guests[1].get("/api/me")
    listed = {"player": bo["id"], "name": "Bo", "device": "Firefox Mobile, Android"}
    assert json.loads(admin(server, "requests", "--json")) == [
        {"code": each["code"], **listed} for each in (bos, impostors)
    ]
    assert "told you directly" in admin(server, "requests")

    said = admin(server, "approve", bos["code"][:3].lower(), bos["code"][3:])
    assert "becomes Bo" in said and "told you directly" in said
    assert redeem(server, impostors).json()["reason"] == "not_approved"
    assert redeem(server, {"secret": bos["code"]}).json()["reason"] == "link_expired"
    assert Guest(server, token=redeem(server, bos).json()["token"]).sit(duel.code).room["you"] == 1
    assert redeem(server, bos).json()["reason"] == "link_expired"
    assert [ask(server, room=duel.code, seat=0).status_code for _ in range(3)] == [201, 201, 429]

    admin(server, "approve", impostors["code"])
    server.suspend(3601)
    assert redeem(server, impostors).json()["reason"] == "link_expired"
    assert not [word for word in ("Bo", bos["code"], bos["secret"], duel.code) if f'"{word}' in server.log]


def test_a_page_whose_answer_was_lost_has_a_minute_to_ask_again(start_server):
    def sign_in():
        answer = server.http.post("/api/session", json={"secret": request["secret"]})
        server.http.cookies.clear()
        return answer.status_code

    server = start_server()
    request = ask(server, room=Duel(server, "strategery").code, seat=0).json()
    admin(server, "approve", request["code"])
    assert (sign_in(), server.suspend(40), sign_in(), server.suspend(40), sign_in()) == (
        200,
        None,
        200,
        None,
        404,
    )


def test_only_a_person_behind_that_link_can_be_asked_for(start_server):
    server = start_server()
    club, outsider = Club(server), Guest(server)
    practice, empty = outsider.create("strategery", bot="easy"), outsider.create("strategery")
    duel = Duel.resumed(club.guests[:2], club.guests[1].post(f"{club.challenge(0)}/accept")["code"])
    admin(server, "ban", club.ids[1])
    claims = {
        201: [{"club": club.code, "player": club.ids[2]}, {"room": practice, "seat": 0}],
        403: [{"room": duel.code, "seat": duel.seats[1].room["you"]}],
        404: [
            {"room": "0" * 12, "seat": 0},
            {"club": "0" * 12, "player": club.ids[0]},
            {"club": club.code, "player": club.ids[1]},
            {"club": club.code, "player": outsider.get("/api/me")["id"]},
        ],
        422: [{}, {"room": practice, "seat": 1}, {"room": empty, "seat": 1}, {"room": empty, "player": "x"}],
    }
    for expected, some in claims.items():
        assert [ask(server, **claim).status_code for claim in some] == [expected] * len(some), some
    assert "No request has that code" in admin(server, "approve", "000000").stderr


def test_the_host_makes_a_member_an_organiser(start_server, database):
    server = start_server(database=database)
    club, outsider = Club(server), Guest(server).get("/api/me")["id"]
    assert "not a member" in admin(server, "organiser", club.code, outsider).stderr
    said = admin(server, "organiser", f"{server.url}/c/{club.code}", club.ids[1])
    assert said == "Ben is now an organiser of Thursdays.\n"
    assert status(club.guests[1], "POST", f"{club.route}/link") == 201


def test_a_new_address_is_told_with_the_command_that_lists_the_links(start_server):
    server = start_server(process=True, public_url="http://first.test/")
    assert f"Matches are kept in {server.database}\nThat database is new." in server.log

    def told_at(address):
        before, server.settings["public_url"] = len(server.log), address
        server.restart()
        return server.log[before:]

    assert "admin links" not in told_at("http://second.test/")  # nobody has anything to lose
    club, duel = Club(server), Duel(server, "strategery", names=("Di", "Eve"))
    club.guests[1].post(f"{club.challenge(0)}/accept")
    Duel(server, "strategery").resign()
    assert "admin links" not in told_at("http://second.test/")
    told = told_at("http://third.test/")
    assert "facedown admin links" in told and "is new" not in told
    assert not [word for word in ("Ada", "Thursdays", club.code, duel.code) if word in server.log]
    assert json.loads(admin(server, "links", "--json")) == [
        {"link": f"http://third.test/c/{club.code}", "title": "Thursdays", "players": ["Ada", "Ben", "Cy"]},
        {"link": f"http://third.test/r/{duel.code}", "title": "Strategery", "players": ["Di", "Eve"]},
    ]


def test_a_device_that_is_signed_out_loses_its_link_but_another_keeps_its_own(start_server):
    server = start_server()

    def link_from(guest):
        return guest.post("/api/me/transfers")

    def sign_out(guest):
        [device] = (each for each in guest.get("/api/me/devices") if each["current"])
        assert status(laptop, "DELETE", f"/api/me/devices/{device['id']}") == 204

    laptop = Guest(server)
    stolen, old = (Guest(server, token=redeem(server, link_from(laptop)).json()["token"]) for _ in range(2))
    link = link_from(stolen)
    sign_out(stolen)
    assert redeem(server, link).status_code == 404
    link = link_from(laptop)
    sign_out(old)
    assert redeem(server, link).status_code == 200
