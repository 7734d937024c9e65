import asyncio
import socket as sockets
from contextlib import suppress

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.exceptions import ConnectionClosed

from facedown.settings import Settings
from facedown.web.rate_limits import address_of
from tests.support.seats import Duel, Guest, Socket, watch
from tests.support.server import eventually


def new_player(server, address=None):
    headers = {"X-Forwarded-For": address} if address else {}
    return server.http.post("/api/players", json={"name": "Guest"}, headers=headers)


def test_by_default_a_burst_of_chat_or_players_is_cut_short(start_server):
    server = start_server(rate_limits="on")
    duel = Duel(server, "strategery")
    for _ in range(100):
        duel.seats[0].send("chat", text="Hello")
    said = duel.seats[0].drain()
    assert 30 <= sum(message["type"] == "chat" for message in said) < 100
    assert {message["code"] for message in said if message["type"] == "error"} == {"rate_limited"}
    assert duel.step()[1]["version"] == 1

    refused = next(answer for _ in range(497) if (answer := new_player(server)).is_error)
    assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")


def test_health_checks_have_a_limit_of_their_own(start_server):
    server = start_server(rate_limits="on", requests_per_minute=2)
    assert [server.http.get("/api/games").status_code for _ in range(3)] == [200, 200, 429]
    answered = next(count for count in range(2000) if server.http.get("/healthz").status_code == 429)
    assert answered >= 299  # the fixture asked once


def test_each_limit_is_a_setting(start_server):
    limits = {"rooms_per_hour": 1, "watchers_per_room": 1, "sockets_per_seat": 2, "sockets_per_address": 5}
    server = start_server(
        rate_limits="on", max_name_length=5, max_chat_length=3, reviews_per_hour=1, **limits
    )
    duel = Duel(server, "strategery")
    assert duel.guests[0].request("POST", "/api/rooms", {"game": "strategery"}).status_code == 429
    assert server.http.post("/api/players", json={"name": "Sixsix"}).status_code == 422
    assert duel.seats[0].refused("chat", text="Four") == "invalid"

    sockets = [watch(server, duel.code)]
    extra = Socket(server, duel.code)
    assert (extra.refused("hello"), extra.closed()) == ("rate_limited", 1013)
    sockets += [duel.guests[0].sit(duel.code), duel.guests[0].sit(duel.code)]
    assert duel.seats[0].closed() == 4409
    sockets.append(duel.guests[1].sit(duel.code))
    assert "sockets" in Socket(server, duel.code).expect("error")["message"]


def test_reviews_and_replays_are_limited(start_server):
    server = start_server(rate_limits="on", reviews_per_hour=1, replays_per_minute=1, practice_per_minute=1)
    duels = [Duel(server, "strategery") for _ in range(2)]
    for duel in duels:
        duel.resign()
    for part in ("review", "replay"):
        answers = [server.http.get(f"/api/matches/{duel.state['match']}/{part}") for duel in duels]
        assert [answer.status_code for answer in answers] == [200, 429]
    assert [server.http.post("/api/games/yukatan-jack/practice", json={}).status_code for _ in "ab"] == [
        200,
        429,
    ]


def test_a_flood_of_messages_is_refused_and_others_play_on(start_server):
    server = start_server(rate_limits="on", messages_per_second=1)
    duel = Duel(server, "strategery")
    flooder = watch(server, duel.code)
    with suppress(ConnectionClosed):
        for _ in range(20):
            flooder.send("ping")
        assert flooder.expect("error")["code"] == "rate_limited"
        for _ in range(50_000):
            flooder.send("ping")
    assert duel.step()[0]["version"] == 1
    assert flooder.closed() in (1013, None)  # with its messages unread, the close may come as a reset


def test_a_forwarded_address_is_believed_only_from_a_named_proxy(start_server):
    for proxies, second in (("", 429), ("192.0.2.1", 429), ("127.0.0.0/8", 201)):
        server = start_server(rate_limits="on", players_per_hour=1, trusted_proxies=proxies)
        assert new_player(server, "198.51.100.1").status_code == 201
        assert new_player(server, "198.51.100.2").status_code == second
        assert new_player(server, "198.51.100.3, 198.51.100.1").status_code == 429


def test_an_ipv6_network_counts_as_one_address():
    def of(host):
        return address_of({"client": (host, 1)})

    assert of("2001:db8::1") == of("2001:db8::ffff:2") != of("2001:db8:0:1::1")
    assert of("::ffff:192.0.2.1") == of("192.0.2.1")


def test_a_socket_that_says_nothing_or_too_much_is_closed(server):
    code = Guest(server).create("strategery")
    silent = Socket(server, code)
    server.advance(10)
    assert ("hello" in silent.expect("error")["message"], silent.closed()) == (True, 1008)

    talker = watch(server, code)
    talker.connection.send('{"type":"ping"}'.ljust(65536))
    talker.expect("pong")
    talker.connection.send('{"type":"ping"}'.ljust(65537))
    assert talker.closed() == 1009


def test_a_body_that_never_finishes_and_a_head_that_is_too_long_are_refused(server):
    for start, status in (
        (b"POST /api/players HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{", b"422"),
        (b"GET / HTTP/1.1\r\nHost: x\r\nCookie: ".ljust(65537, b"x"), b"400"),
    ):
        with sockets.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            connection.sendall(start)
            server.http.get("/healthz")  # by its answer, the server has read the start
            server.advance(10)
            assert connection.recv(4096).split()[1] == status


def test_a_history_larger_than_the_slow_readers_limit_gets_in(start_server):
    server = start_server(max_unread_bytes=10_000, max_chat_length=60_000)
    duel = Duel(server, "strategery")
    for _ in range(30):
        duel.seats[0].send("chat", text="x" * 60_000)
        for seat in duel.seats:
            seat.expect("chat")
    late = Socket(server, duel.code, max_size=None).hello(history=True)
    assert len(late.texts[1]) > 2**20
    duel.step()
    assert late.reach(1)["version"] == 1


def test_a_slow_reader_is_dropped_and_holds_nobody_up(start_server):
    # A process, because the buffers under test are uvloop's.
    server = start_server(process=True, max_unread_bytes=10_000, max_chat_length=60_000)
    duel = Duel(server, "strategery")
    small = sockets.socket()
    small.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
    small.connect(("127.0.0.1", server.port))
    slow = Socket(server, duel.code, sock=small, max_queue=1).hello()
    duel.seats[0].until(lambda me: me.room["watchers"] == 1)

    def dropped():
        for _ in range(10):
            duel.seats[0].send("chat", text="x" * 60_000)
            duel.seats[0].expect("chat")
        return duel.seats[0].room["watchers"] == 0

    eventually(dropped)
    assert duel.step()[1]["version"] == 1
    slow.connection.socket.close()


def test_rematches_are_limited_and_a_class_of_sixty_can_try_the_throw(start_server):
    server = start_server(rate_limits="on", rematches_per_hour=1)
    duel = Duel(server, "strategery")
    duel.resign()
    for seat in duel.seats:
        seat.send("rematch", id="again")
        seat.expect("ack")
    duel.seats[0].send("resign")
    assert duel.seats[0].refused("rematch") == "rate_limited"
    throws = [server.http.post("/api/games/yukatan-jack/practice", json={}) for _ in range(240)]
    assert {answer.status_code for answer in throws} == {200}


def test_an_ipv4_proxy_is_believed_by_a_listener_on_ipv6():
    async def app(scope, receive, send):
        seen.append(scope["client"][0])

    seen, forwarded = [], [(b"x-forwarded-for", b"198.51.100.1")]
    believing = ProxyHeadersMiddleware(app, Settings(trusted_proxies="127.0.0.1, 10.0.0.0/8").proxies)
    for peer in ("::ffff:127.0.0.1", "::ffff:10.1.2.3", "::ffff:127.0.0.2"):
        asyncio.run(believing({"type": "http", "client": (peer, 1), "headers": forwarded}, None, None))
    assert seen == ["198.51.100.1", "198.51.100.1", "::ffff:127.0.0.2"]
