"""What a player is told on coming back, and the list of their rooms."""

from tests.support.seats import Duel, Guest, Socket, watch


def history(socket):
    return next(message for message in socket.messages if message["type"] == "history")


def read(socket, **marks):
    socket.send("read", id="read", **marks)
    socket.expect("ack")


def test_a_player_gets_their_own_views_of_the_steps_that_they_have_not_followed(server):
    duel = Duel(server, "yukatan-jack")
    crypt, jack = duel.mover, duel.waiter
    duel.play(2)  # the Crypt lays the path, and turns up two cards

    def missed(socket):
        return history(duel.guests[duel.seats.index(socket)].sit(duel.code, history=True))["missed"]

    assert missed(jack) == [{"version": each["version"], "view": each["view"]} for each in jack.states[:2]]
    assert jack.states[1]["view"] != crypt.states[1]["view"]
    assert missed(crypt) == history(watch(server, duel.code, history=True))["missed"] == []
    read(jack, match="another", version=2)
    for version in (1, 0):
        read(jack, match=duel.state["match"], version=version)
    assert [each["version"] for each in missed(jack)] == [1]
    read(jack, match=duel.state["match"], version=10**30)
    assert missed(jack) == []


def test_chat_is_unread_until_any_device_has_read_it(server):
    duel = Duel(server, "strategery")
    numbers = []
    for seat in (1, 0, 1):
        duel.seats[seat].send("chat", text="Hi")
        numbers.append(min(each.expect("chat")["number"] for each in duel.seats))
    assert [guest.get("/api/me/rooms")[0]["unread"] for guest in duel.guests] == [2, 1]
    read(duel.seats[0], chat=numbers[0])
    assert duel.guests[0].get("/api/me/rooms")[0]["unread"] == 1
    assert history(duel.guests[0].sit(duel.code, history=True))["read_chat"] == numbers[0]


def test_my_list_of_rooms_follows_what_happens_on_any_server(start_server, database):
    near, far = start_server(database=database), start_server(database=database)
    ada, ben = Guest(near, "Ada"), Guest(far, "Ben")
    assert Socket(near, path="me").refused("hello", token=None) == "unauthorized"
    home = Socket(near, path="me")
    home.send("hello", token=ada.token)
    assert home.expect("rooms")["rooms"] == []

    def until(**fields):
        while not any(fields.items() <= room.items() for room in home.expect("rooms")["rooms"]):
            pass

    code = ada.create("strategery", clock={"seconds": 100}, pace="slow")
    until(code=code, opponent=None, pace="slow")
    ben.join(code)
    seat = ben.sit(code)
    until(your_turn=True, clocks=[100, 100], seen=[False, True])
    seat.send("chat", text="Hi")
    seat.send("draw")
    until(unread=1, offer="draw")
    me = ben.request("PATCH", "/api/me", {"name": "Bo"}).json()
    until(opponent={**me, "bot": None})


def test_every_match_against_one_opponent_can_be_reached(server):
    duel, played = Duel(server, "strategery"), []
    for _ in range(22):
        played.insert(0, duel.state["match"])
        duel.resign()
        for seat in duel.seats:
            seat.send("rematch")
        for seat in duel.seats:
            seat.until(lambda me: me.state["match"] not in played)
    [rivalry] = duel.guests[0].get("/api/me/results")
    route = f"/api/me/results/{rivalry['opponent']['id']}"
    assert duel.guests[0].get(route) == rivalry["matches"]
    rest = duel.guests[0].get(f"{route}?before={rivalry['matches'][-1]['id']}")
    assert [match["id"] for match in rivalry["matches"] + rest] == played
    assert Guest(server).get(route) == []
