from concurrent.futures import ThreadPoolExecutor

from tests.support.seats import Duel, Guest, Socket, watch


def test_the_host_sits_first_and_the_match_starts_when_a_guest_joins(server, game):
    host, guest = Guest(server, "Ada"), Guest(server, "Bo")
    code = host.create(game)
    seat = host.sit(code)
    assert seat.room["you"] == 0
    assert seat.room["seats"] == [{"name": "Ada", "online": True, "bot": None}, None]
    assert seat.room["match"] is None

    assert guest.join(code) == 1
    assert seat.receive()["seats"][1] == {"name": "Bo", "online": False, "bot": None}
    assert seat.receive()["version"] == 0
    assert seat.state["match"] == seat.room["match"]


def test_joining_can_bring_what_a_hello_would(server, game):
    code, guest = Guest(server).create(game), Guest(server)
    room, history, state = guest.post(f"/api/rooms/{code}/join?greeting=true")["greeting"]
    socket = guest.sit(code, history=True)
    assert [history, state] == socket.messages[1:]
    assert (room.keys(), room["you"], room["match"]) == (socket.room.keys(), 1, state["match"])
    assert guest.post(f"/api/rooms/{code}/join") == {"seat": 1}


def test_opening_a_link_or_watching_takes_no_seat(server):
    code = Guest(server).create("strategery")
    visitor = Guest(server)
    assert server.http.get(f"/r/{code}", headers=visitor.headers).status_code == 200
    assert visitor.sit(code).room["you"] is None
    assert visitor.get(f"/api/rooms/{code}")["seats"][1] is None


def test_a_watching_socket_takes_its_seat_when_its_player_joins(server):
    code, guest = Guest(server).create("strategery"), Guest(server)
    socket = guest.sit(code)
    guest.join(code)
    assert socket.reach(0)["prompt"]["kind"] == "setup"
    assert (socket.room["you"], socket.room["watchers"]) == (1, 0)


def test_joining_again_gives_the_same_seat(server):
    duel = Duel(server, "strategery")
    assert [guest.join(duel.code) for guest in duel.guests] == [0, 1]
    assert duel.guests[0].get(f"/api/rooms/{duel.code}")["match"] == duel.state["match"]


def test_of_many_who_join_at_once_one_is_seated_and_the_rest_may_watch(server):
    code = Guest(server).create("strategery")
    guests = [Guest(server) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda guest: guest.request("POST", f"/api/rooms/{code}/join"), guests))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    for guest, answer in zip(guests, answers, strict=True):
        assert answer.json().get("code") == (None if answer.is_success else "full")
        assert guest.sit(code).room["you"] == (1 if answer.is_success else None)


def test_a_code_is_read_in_any_case_with_spaces_dashes_and_lookalikes(server):
    code = Guest(server).create("strategery")
    typed = f" {code[:4]}-{code[4:8]} {code[8:]}".lower().replace("0", "o").replace("1", "l")
    assert server.http.get(f"/api/rooms/{typed}").json()["code"] == code
    assert watch(server, code.lower()).room["code"] == code


def test_several_tabs_of_one_player_all_work_and_a_dead_one_keeps_nobody_out(server):
    duel = Duel(server, "strategery")
    silent, tab = duel.seats[0], duel.guests[0].sit(duel.code)
    assert tab.prompt == silent.prompt
    tab.act()
    assert tab.reach(1) == silent.reach(1)
    tab.close()
    duel.seats[1].drain()
    assert duel.seats[1].room["seats"][0]["online"]


def test_everyone_is_told_who_is_here_and_how_many_watch(server):
    duel = Duel(server, "strategery")
    watcher = watch(server, duel.code)
    duel.seats[0].until(lambda me: me.room["watchers"] == 1)
    duel.seats[1].close()
    watcher.until(lambda me: not me.room["seats"][1]["online"])
    watcher.close()
    duel.seats[0].until(lambda me: me.room["watchers"] == 0)
    assert [seat["online"] for seat in duel.seats[0].room["seats"]] == [True, False]


def test_a_watcher_can_only_watch(server):
    duel = Duel(server, "strategery")
    watcher, mover = watch(server, duel.code), duel.mover
    assert watcher.prompt is None
    assert watcher.refused("act", prompt=mover.prompt["id"], action=mover.random_action()) == "forbidden"
    assert watcher.refused("chat", text="He has the ace") == "forbidden"
    for kind in ("resign", "draw", "rematch", "claim"):
        assert watcher.refused(kind) == "forbidden"


def test_a_link_carries_my_seats_to_another_device_once(server):
    duel = Duel(server, "strategery")
    link = duel.guests[1].post("/api/me/transfers")
    assert link["url"] == f"{server.url}/#transfer={link['secret']}"

    def redeem(_):
        return server.http.post("/api/transfers/redeem", json={"secret": link["secret"]})

    with ThreadPoolExecutor(3) as pool:
        first, *others = sorted(pool.map(redeem, range(3)), key=lambda answer: answer.status_code)
    assert [answer.status_code for answer in others] == [404, 404]
    phone = Guest(server, token=first.json()["token"])
    assert phone.token != duel.guests[1].token
    assert phone.sit(duel.code).state["view"] == duel.guests[1].sit(duel.code).state["view"]
    assert phone.sit(duel.code).room["you"] == 1


def test_a_link_to_another_device_expires(start_server, database):
    server = start_server(database=database)
    guest = Guest(server)
    secret = guest.post("/api/me/transfers")["secret"]
    server.suspend(601)
    assert server.http.post("/api/transfers/redeem", json={"secret": secret}).status_code == 404


def test_a_bad_opening_gets_its_error_and_the_socket_closes(server):
    code = Guest(server).create("strategery")
    for room, kind, fields, expected in [
        (code, "hello", {"token": "unknown"}, "unauthorized"),
        ("0" * 12, "hello", {"token": None}, "not_found"),
        ("%00", "hello", {"token": None}, "not_found"),
        (code, "ping", {}, "invalid"),
    ]:
        socket = Socket(server, room)
        assert socket.refused(kind, **fields) == expected
        assert socket.closed() == 1008


def test_a_crowd_of_watchers_is_counted_without_a_message_for_each(server):
    duel = Duel(server, "strategery")
    crowd = [Socket(server, duel.code) for _ in range(60)]
    before = len(duel.seats[0].messages)
    for watcher in crowd:
        watcher.send("hello")
    duel.seats[0].until(lambda me: me.room["watchers"] == 60)
    assert len(duel.seats[0].messages) - before < 30
