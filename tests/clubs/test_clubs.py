"""Members, challenges and ratings."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.clubs import Club, follow, status
from tests.support.seats import Duel, Guest
from tests.support.server import eventually


def until(socket, condition):
    """Follows a club's socket until the club is so."""
    while not (hasattr(socket, "club") and condition(socket.club)):
        socket.club = getattr(socket, "club", {}) | socket.expect("club")["changed"]
    return socket.club


def my_club(socket, condition):
    while not any(map(condition, clubs := socket.expect("clubs")["clubs"])):
        pass
    return clubs[0]


def ratings(club):
    return [member["ratings"].get("strategery") for member in club.info["members"]]


def test_a_challenge_is_rated_once_across_servers_and_a_crash(start_server, database):
    near, far = start_server(process=True, database=database), start_server(database=database)
    club = Club(near)
    ada, ben, cy = club.guests[0], club.guests[1].on(far), club.guests[2]
    page, inbox = follow(ada, f"clubs/{club.code}"), follow(ben, "me/clubs")
    until(page, lambda info: [member["online"] for member in info["members"]] == [True, True, False])

    route = club.challenge(0, clock={"seconds": 600})
    assert club.challenge(0, clock={"seconds": 600}) == route
    assert my_club(inbox, lambda mine: mine["challenges"])["names"] == {club.ids[0]: "Ada"}
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda guest: guest.request("POST", f"{route}/accept"), (ben, cy)))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    winner = [answer.is_success for answer in answers].index(True)
    assert "accepted already" in answers[1 - winner].json()["message"]
    accepter, code = (ben, cy)[winner], answers[winner].json()["code"]
    assert accepter.post(f"{route}/accept")["code"] == code
    assert [room["room"] for room in until(page, lambda info: info["playing"])["playing"]] == [code]

    duel = Duel.resumed([ada, accepter.on(far)], code)
    assert club.code not in "".join(duel.seats[0].texts)
    for socket in (ada.on(far).sit(code), duel.seats[0]):
        socket.send("resign", id="once")
    duel.settle(1)
    assert until(page, lambda info: info["results"])["results"][0]["winner"] == 1
    near.restart()
    loser, gained = ratings(club)[0], ratings(club)[1 + winner]
    assert (loser["matches"], gained["matches"], gained["provisional"]) == (1, 1, True)
    assert loser["rating"] < 1500 < gained["rating"]
    record = ada.get(f"{club.route}/members/{club.ids[0]}")
    assert [point["rating"] for point in record["history"]["strategery"]] == [loser["rating"]]
    assert [(each["opponent"], each["wins"], each["losses"]) for each in record["head_to_head"]] == [
        (club.ids[1 + winner], 0, 1)
    ]
    assert near.errors() + far.errors() == []


def test_a_challenge_is_declined_withdrawn_or_expires_and_is_for_its_member_alone(server):
    club = Club(server)
    ada, ben, cy = club.guests
    declined = club.challenge(0, 1, pace="slow")
    assert [status(who, "POST", f"{declined}/accept") for who in (ada, cy, Guest(server))] == [403] * 3
    assert [status(who, "DELETE", declined) for who in (cy, ben, ben)] == [403, 204, 204]
    withdrawn = club.challenge(0, pace="slow")
    assert status(ada, "DELETE", withdrawn) == 204
    assert [each["status"] for each in ada.get("/api/me/clubs")[0]["challenges"]] == ["declined", "withdrawn"]
    expired = club.challenge(0, 1)
    server.advance(31)
    eventually(lambda: club.info["challenges"] == [])
    for route, cause in ((declined, "declined"), (withdrawn, "withdrawn"), (expired, "expired")):
        assert cause in ben.request("POST", f"{route}/accept").json()["message"]
    for opponent, refusal in ((club.ids[0], 422), ("nobody\0", 404)):
        assert (
            status(ada, "POST", f"{club.route}/challenges", {"game": "strategery", "opponent": opponent})
            == refusal
        )
    for minutes in range(1, 11):
        club.challenge(1, pace="slow", clock={"seconds": 60 * minutes})
    assert (
        "10 open" in ben.request("POST", f"{club.route}/challenges", {"game": "strategery"}).json()["message"]
    )


def test_aborted_and_practice_matches_are_not_rated_and_a_rematch_is(server):
    club = Club(server)
    code = club.guests[1].post(f"{club.challenge(0, pace='slow')}/accept")["code"]
    alone = club.guests[1].sit(code)
    alone.send("resign")
    assert alone.reach(1)["result"]["reason"] == "aborted"
    source = {"match": alone.state["match"], "version": 0, "seat": 0}
    practice = club.organiser.sit(club.organiser.post("/api/rooms", {"bot": "easy", "from": source})["code"])
    practice.send("resign")
    practice.until(lambda me: me.state["result"])
    assert ratings(club) == [None] * 3

    duel = Duel.resumed(club.guests[:2], code)
    for seat in duel.seats:
        seat.send("rematch")
    for seat in duel.seats:
        seat.until(lambda me: not me.state["result"]).send("draw")
    duel.settle(1)
    assert ratings(club)[:2] == [{"rating": 1500, "matches": 1, "provisional": True}] * 2


def test_an_organiser_shares_the_role_removes_a_member_and_replaces_the_link(server):
    club = Club(server)
    (ada, ben, cy), member = club.guests, [f"{club.route}/members/{id}" for id in club.ids]
    staying, removed, inbox = (
        follow(*each) for each in ((ben, f"clubs/{club.code}"), (cy, f"clubs/{club.code}"), (ben, "me/clubs"))
    )
    for page in (staying, removed):
        until(page, bool)
    inbox.expect("clubs")
    tries = [("DELETE", member[2]), ("POST", f"{club.route}/link"), ("PATCH", member[1], {"organiser": True})]
    assert [status(ben, *each) for each in tries] == [403] * 3
    assert [status(ada, "DELETE", member[0]), status(ada, "PATCH", member[0], {"organiser": False})] == [
        409,
        409,
    ]
    assert [status(ada, *tries[2]), status(ada, "DELETE", member[0]), status(ben, *tries[0])] == [204] * 3
    assert [status(guest, "POST", f"{club.route}/join") for guest in (ada, cy)] == [200, 403]

    old, club.code = club.route, ben.post(f"{club.route}/link")["code"]
    assert (status(ben, "GET", old), removed.closed()) == (404, 4404)
    my_club(inbox, lambda mine: mine["code"] == club.code)
    cy.post("/api/me/erase")
    info = until(staying, lambda info: info["former"] == {club.ids[2]: "Anonymous"})
    assert [(each["name"], each["organiser"]) for each in info["members"]] == [("Ada", False), ("Ben", True)]
    assert club.code not in "".join(removed.texts + staying.texts)
    assert cy.get("/api/me/clubs") == []


def test_a_clubs_link_admits_anyone_to_a_private_server_and_its_matches_are_never_cleaned_up(start_server):
    server = start_server(keep_matches_days=1, upkeep_every=0.2)
    club, other = Club(server), Duel(server, "strategery")
    kept = Duel.resumed(club.guests[:2], club.guests[1].post(f"{club.challenge(0)}/accept")["code"])
    for duel in (kept, other):
        duel.resign()
    server.query("UPDATE rooms SET updated_at = 0")
    eventually(lambda: server.query("SELECT code FROM rooms") == [(kept.code,)])

    server.settings["passphrase"] = "secret"
    server.restart()
    for _ in range(2):
        token = server.http.post("/api/players", json={"name": "New", "invitation": club.code}).json()[
            "token"
        ]
        assert status(Guest(server, token=token), "POST", f"{club.route}/join") == 200
    assert status(Guest(server, token=token), "POST", "/api/clubs", {"name": "Mine"}) == 403
    club.organiser.post(f"{club.route}/link")
    assert server.http.post("/api/players", json={"name": "New", "invitation": club.code}).status_code == 403
