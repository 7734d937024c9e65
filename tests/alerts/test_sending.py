import socket

import pytest

from facedown.alerts import queue
from facedown.alerts.deciding import Alert
from facedown.alerts.subscriptions import MOST_PER_PLAYER
from facedown.store.startup import open_database
from facedown.store.transaction import Transaction
from tests.support.push import PushService
from tests.support.seats import Duel, Guest
from tests.support.server import eventually

GAME = "strategery"


def invite(server, service):
    """Ada's inbox, Ada and the code of a room that she is not looking at. `join` then alerts her."""
    ada = Guest(server, "Ada")
    return service.subscribe(ada), ada, ada.create(GAME)


def join(server, code):
    Guest(server, "Ben").join(code)
    send_now(server)


def send_now(server):
    """Saves waiting for the sender, which looks for alerts once a second."""
    server.advance(1)


def outbox(server, code):
    return server.query("SELECT kind FROM alerts WHERE room_code = :code AND send_at IS NOT NULL", code=code)


def settled(server, code):
    eventually(lambda: not outbox(server, code))


def subscriptions(server, guest):
    sql = "SELECT endpoint FROM push_subscriptions WHERE player_id = :id"
    return [endpoint for (endpoint,) in server.query(sql, id=guest.get("/api/me")["id"])]


def look(seat, value, **more):
    seat.send("looking", value=value, **more)
    seat.drain()


def hand_over(duel):
    """Plays until the turn passes to a seat that had none."""
    while all(seat.prompt for seat in duel.seats):
        duel.step()
    waiter = duel.waiter
    while not waiter.prompt:
        duel.step()


def at_turn(server, service, **terms):
    """A duel, the seat that waits for its turn, and that player's inbox."""
    duel = Duel(server, GAME, **terms)
    while all(seat.prompt for seat in duel.seats):
        duel.step()
    return duel, duel.waiter, service.subscribe(duel.guests[duel.seats.index(duel.waiter)])


def test_every_device_of_an_inviter_is_told_who_joined_and_where(server, service):
    phone, ada, code = invite(server, service)
    desktop = service.subscribe(ada)
    join(server, code)
    where = {"url": f"{server.url}/r/{code}", "path": f"r/{code}"}
    expected = [{"kind": "joined", **where, "game": "Strategery", "opponent": "Ben"}]
    assert phone.wait() == desktop.wait() == expected
    [request] = phone.requests
    assert phone.signer(request)[0] == server.http.get("/api/push").json()["key"]
    assert code not in str(request.headers)


def test_nothing_is_stored_while_both_look_and_then_one_alert_for_each_occasion(server, service):
    duel, seat, inbox = at_turn(server, service, clock={"seconds": 6000})
    hand_over(duel)
    hand_over(duel)
    assert server.query("SELECT * FROM alerts WHERE room_code = :code", code=duel.code) == []
    look(seat, False)
    hand_over(duel)
    send_now(server)
    assert inbox.kinds(1) == ["turn"]
    for kind in ("draw", "decline", "draw"):
        duel.waiter.send(kind, **({"offer": "draw"} if kind == "decline" else {}))
        duel.waiter.drain()
        send_now(server)
        assert inbox.kinds(2) == ["turn", "draw"]
    duel.resign(duel.seats.index(duel.waiter))
    send_now(server)
    assert inbox.kinds(3) == ["turn", "draw", "ended"]
    assert inbox.payloads[2]["outcome"] == "won"
    assert len({request.headers["Topic"] for request in inbox.requests}) == 1


def test_a_turn_is_told_late_to_a_dead_socket_and_an_idle_tab_but_not_to_one_who_saw_it(server, service):
    tables = [at_turn(server, service) for _ in range(4)]
    for duel, _, _ in tables:
        hand_over(duel)
    closed, hidden, dead, idle = (seat for _, seat, _ in tables)
    closed.close()
    look(hidden, False)
    dead.connection.socket.shutdown(socket.SHUT_RDWR)
    look(idle, False, idle=600)
    server.advance(5)
    assert tables[2][2].kinds(1) == tables[3][2].kinds(1) == ["turn"]
    for (duel, _, inbox), waiting in zip(tables, ([("away",)], []), strict=False):
        assert (outbox(server, duel.code), inbox.requests) == (waiting, [])


def test_a_clock_alert_waits_for_its_time_and_is_dropped_once_the_turn_has_passed(server, service):
    tables = [at_turn(server, service, clock={"seconds": 600}) for _ in range(2)]
    for duel, seat, inbox in tables:
        look(seat, False)
        hand_over(duel)
        send_now(server)
        eventually(lambda: outbox(server, duel.code) == [("clock",)])  # noqa: B023
        assert inbox.kinds() == ["turn"]
    hand_over(tables[0][0])
    codes = {"first": tables[0][0].code, "second": tables[1][0].code}
    theirs = "WHERE kind = 'clock' AND room_code IN (:first, :second)"
    # As after downtime: the hour has come, but play time has not.
    server.query(f"UPDATE alerts SET send_at = 0 {theirs}", **codes)
    marker, _, code = invite(server, service)
    join(server, code)
    marker.wait()
    assert outbox(server, codes["second"]) == [("clock",)]
    server.query(f"UPDATE alerts SET due_at = 0 {theirs}", **codes)
    send_now(server)
    assert tables[1][2].kinds(2) == ["turn", "clock"]
    settled(server, codes["first"])
    assert tables[0][2].kinds() == ["turn"]


def test_alerts_can_be_turned_off_for_a_room_and_for_a_device(server, service):
    inbox, ada, code = invite(server, service)
    path = f"/api/rooms/{code}/alerts"
    assert ada.get(path) == {"on": True}
    assert ada.request("PUT", path, {"on": False}).json() == ada.get(path) == {"on": False}
    assert Guest(server).request("PUT", path, {"on": True}).status_code == 403
    join(server, code)
    settled(server, code)
    assert inbox.requests == []
    assert ada.request("DELETE", "/api/me/push").status_code == 204
    assert subscriptions(server, ada) == []


def test_a_subscription_moves_to_its_last_poster_and_goes_with_their_device(server, service):
    inbox, ada, _ = invite(server, service)
    ben = Guest(server)
    for _ in range(2):
        ben.post("/api/me/push", inbox.subscription)
    assert (subscriptions(server, ada), len(subscriptions(server, ben))) == ([], 1)
    [device] = ben.get("/api/me/devices")
    ben.request("DELETE", f"/api/me/devices/{device['id']}").raise_for_status()
    endpoint = inbox.subscription["endpoint"]
    assert server.query("SELECT * FROM push_subscriptions WHERE endpoint = :it", it=endpoint) == []


def test_a_player_keeps_only_their_newest_subscriptions(server, service):
    ada = Guest(server)
    endpoints = [service.subscribe(ada).subscription["endpoint"] for _ in range(MOST_PER_PLAYER + 1)]
    assert set(subscriptions(server, ada)) == set(endpoints[1:])


def test_an_unlisted_service_and_bad_keys_are_refused(server, service):
    ada, good = Guest(server), service.inbox().subscription
    with PushService() as unlisted:
        refused = unlisted.inbox()
        for cause, body in [
            ("endpoint", refused.subscription),
            ("p256dh", {**good, "keys": {**good["keys"], "p256dh": "A" * 87}}),
            ("auth", {**good, "keys": {**good["keys"], "auth": "é"}}),
        ]:
            answer = ada.request("POST", "/api/me/push", body)
            assert answer.status_code == 422
            assert cause in answer.json()["message"]
    assert (subscriptions(server, ada), refused.requests) == ([], [])


def test_what_each_answer_of_a_service_leads_to(server, service):
    elsewhere = service.inbox()
    answers = {404: {}, 410: {}, 400: {}, 503: {}, 429: {"Retry-After": "60"}}
    answers[307] = {"Location": elsewhere.subscription["endpoint"]}
    ada = Guest(server)
    inboxes = {status: service.subscribe(ada) for status in answers}
    for status, inbox in inboxes.items():
        inbox.answers.append((status, answers[status]))
    code = ada.create(GAME)
    join(server, code)
    eventually(lambda: len(outbox(server, code)) <= 2)
    server.advance(10)
    eventually(lambda: len(outbox(server, code)) <= 1)
    server.advance(50)
    settled(server, code)
    counts = {status: len(inbox.requests) for status, inbox in inboxes.items()}
    assert counts == {404: 1, 410: 1, 400: 1, 503: 2, 429: 2, 307: 1}
    assert elsewhere.requests == []
    first, second = inboxes[429].requests
    assert second.at - first.at >= 60
    assert len(subscriptions(server, ada)) == 4


def test_a_service_that_does_not_answer_holds_up_neither_moves_nor_other_alerts(server, service):
    duel, seat, stuck = at_turn(server, service)
    stuck.answering.clear()
    look(seat, False)
    hand_over(duel)
    send_now(server)
    stuck.wait()
    hand_over(duel)
    inbox, _, code = invite(server, service)
    join(server, code)
    inbox.wait()
    assert outbox(server, duel.code) == [("turn",)]
    stuck.answering.set()


def test_an_alert_may_belong_to_no_room(server, service):
    inbox, ada, _ = invite(server, service)
    with open_database(server.database).begin() as connection:
        queue.add(
            Transaction(connection, []),
            [Alert(ada.get("/api/me")["id"], "c/x", "round", "1", details={"round": 1})],
        )
    send_now(server)
    assert inbox.wait() == [{"kind": "round", "url": f"{server.url}/c/x", "path": "c/x", "round": 1}]


@pytest.fixture
def pair(start_server, database, service):
    return [
        start_server(process=each, database=database, push_origins=service.origin) for each in (True, False)
    ]


def test_two_servers_share_a_key_double_no_alert_and_take_over_from_a_dead_one(pair, service):
    first, second = pair
    assert first.http.get("/api/push").json() == second.http.get("/api/push").json()
    invited = [invite(pair[number % 2], service) for number in range(8)]
    for number, (_, _, code) in enumerate(invited):
        Guest(pair[number // 4]).join(code)
    for inbox, _, code in invited:
        settled(first, code)
        assert inbox.kinds() == ["joined"]

    second.stop()
    inbox, _, code = invite(first, service)
    inbox.answering.clear()
    Guest(first).join(code)
    inbox.wait()
    first.kill()
    inbox.answering.set()
    [(claimed_until,)] = first.query("SELECT send_at FROM alerts WHERE room_code = :code", code=code)
    assert claimed_until < second.clock.time() + 45
    second.advance(45)
    send_now(second.start())
    assert inbox.kinds(2) == ["joined", "joined"]
    assert first.errors() == second.errors() == []
