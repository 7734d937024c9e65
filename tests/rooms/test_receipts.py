from concurrent.futures import ThreadPoolExecutor

from tests.support.seats import Duel, Guest, watch


def answer(socket, kind, id, **fields):
    """The `ack` or `error` that a message gets, as "ack" or the error's code."""
    socket.send(kind, id=id, **fields)
    while (message := socket.receive())["type"] not in ("ack", "error"):
        pass
    assert message["id"] == id
    return message.get("code", "ack")


def lines(server, duel):
    return server.query("SELECT seat, text FROM chat WHERE room_code = :c ORDER BY revision", c=duel.code)


def test_a_repeat_is_acknowledged_and_has_no_second_effect_across_restarts_and_servers(
    start_server, database
):
    server = start_server(process=True, database=database)
    duel = Duel(server, "strategery")
    me = duel.seats[0]
    move = {"prompt": me.prompt["id"], "action": me.random_action()}
    sent = [("act", "1", move), ("chat", "2\0é", {"text": "Hi"}), ("draw", "3", {}), ("resign", "4", {})]
    assert [answer(me, kind, id, **fields) for kind, id, fields in sent] == ["ack"] * 4
    assert (me.state["version"], me.state["result"]["reason"]) == (2, "resigned")
    assert [answer(seat, "rematch", "5") for seat in duel.seats] == ["ack"] * 2

    server.kill()
    me = duel.guests[0].on(start_server(database=database)).sit(duel.code)
    assert [answer(me, kind, id, **fields) for kind, id, fields in sent] == ["ack"] * 4
    assert answer(me, "act", "1", prompt=me.prompt["id"], action=me.random_action()) == "ack"
    assert (me.state["version"], me.state["result"], me.room["offers"]["draw"]) == (0, None, None)
    assert lines(server, duel) == [(0, "Hi")]


def test_copies_that_arrive_together_take_effect_once_and_each_player_has_their_own_ids(server):
    duel = Duel(server, "strategery")
    tabs = [duel.seats[0], *(duel.guests[0].sit(duel.code) for _ in range(3))]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda tab: answer(tab, "chat", "a", text="Hi"), tabs)) == ["ack"] * 4
    assert answer(duel.seats[1], "chat", "a", text="Hi") == "ack"
    assert lines(server, duel) == [(0, "Hi"), (1, "Hi")]


def test_a_message_that_changed_nothing_changes_nothing_when_it_is_repeated(server):
    me, other = Duel(server, "strategery").seats
    assert answer(me, "decline", "no", offer="draw") == "ack"
    assert answer(other, "draw", "offer") == "ack"
    assert answer(me, "decline", "no", offer="draw") == "ack"
    assert me.room["offers"]["draw"] == 1


def test_an_error_carries_the_id_of_its_message_and_leaves_no_receipt(server):
    duel = Duel(server, "strategery")
    me = duel.seats[0]
    assert answer(me, "chat", "a", text=" ") == "invalid"
    assert answer(me, "chat", "a", text=5) == "invalid"
    assert answer(me, "rematch", "a") == "illegal"
    assert answer(watch(server, duel.code), "resign", "a") == "forbidden"
    assert answer(me, "chat", "a", text="Hi") == "ack"
    assert lines(server, duel) == [(0, "Hi")]
    assert [me.refused("resign", id=id) for id in ("x" * 65, 7)] == ["invalid"] * 2
    assert "id" not in me.messages[-1]


def test_what_was_meant_for_another_match_position_or_offer_is_stale(server):
    duel = Duel(server, "strategery")
    me, match = duel.seats[0], duel.state["match"]
    duel.step()
    assert answer(me, "resign", "a", match=match, version=0) == "stale"
    assert answer(me, "draw", "b", accept=True) == "stale"
    assert answer(me, "resign", "c", match=match, version=1) == "ack"
    assert answer(me, "rematch", "d", accept=True) == "stale"
    assert answer(duel.seats[1], "rematch", "e", match=match) == "ack"
    assert answer(me, "rematch", "f", match=match, accept=True) == "ack"
    assert answer(me, "resign", "g", match=match) == "stale"
    assert me.state["result"] is None


def test_a_repeated_request_for_a_room_gives_the_same_room(server):
    def create(guest, key):
        headers = {**guest.headers, "Idempotency-Key": key}
        return server.http.post("/api/rooms", json={"game": "strategery"}, headers=headers).json()["code"]

    ada, ben = Guest(server), Guest(server)
    with ThreadPoolExecutor(4) as pool:
        [code] = set(pool.map(create, [ada] * 4, ["one"] * 4))
    assert len({code, create(ada, "one"), create(ada, "two"), create(ben, "one")}) == 3
    assert len(ada.get("/api/me/rooms")) == 2
