import pytest

from tests.support.seats import Duel, Guest, watch


def history(guest, code):
    [message] = [each for each in guest.sit(code, history=True).messages if each["type"] == "history"]
    return [(line["name"], line["text"]) for line in message["chat"]]


def test_chat_reaches_every_socket_is_no_step_and_survives_a_refresh(server):
    duel = Duel(server, "strategery", names=("Ada", "Bo"))
    watcher = watch(server, duel.code)
    text = "<b>'); DROP TABLE chat; -- %s {0} 你好 👩‍👩‍👧"
    [(revision,)] = server.query("SELECT revision FROM rooms WHERE code = :code", code=duel.code)
    line = {"type": "chat", "seat": 1, "name": "Bo", "text": text, "number": revision + 1}
    duel.seats[1].send("chat", text=f"  {text} ")
    for socket in (*duel.seats, watcher):
        assert socket.expect("chat") == line
        assert socket.state["version"] == 0
    assert history(duel.guests[0], duel.code) == [("Bo", text)]


@pytest.mark.parametrize(
    "text", ["", "   ", "x" * 501, "a\x00b", "a\nb", "\x1b[2J", "a\x85", "\ud800", 7, None]
)
def test_a_bad_chat_line_is_invalid(server, text):
    assert Duel(server, "strategery").seats[0].refused("chat", text=text) == "invalid"


@pytest.mark.parametrize(
    "name", ["Zoë", "e\u0301", "李小龍", "مريم", "👩‍👩‍👧", "🂡" * 32, "<i>&amp;\"'", "می\u200cخواهم"]
)
def test_a_name_in_any_script_comes_back_as_typed(server, name):
    host = Guest(server, f" {name} ")
    assert host.sit(host.create("strategery")).room["seats"][0]["name"] == name


def test_a_new_name_shows_at_once(server):
    duel = Duel(server, "strategery")
    assert duel.guests[0].request("PATCH", "/api/me", {"name": "Ada"}).json()["name"] == "Ada"
    duel.seats[1].until(lambda me: me.room["seats"][0]["name"] == "Ada")


def test_a_player_erases_their_name_and_chat_and_nothing_else(server):
    duel = Duel(server, "strategery", names=("Ada", "Bo"))
    for seat, text in zip(duel.seats, ("mine", "yours"), strict=True):
        seat.send("chat", text=text)
        seat.drain()
    duel.guests[0].post("/api/me/erase")
    duel.seats[1].until(lambda me: me.room["seats"][0]["name"] == "Anonymous")
    assert history(duel.guests[1], duel.code) == [("Bo", "yours")]
    assert server.http.get(f"/api/matches/{duel.state['match']}").json()["names"] == ["Anonymous", "Bo"]
    assert duel.step()[0]["version"] == 1
