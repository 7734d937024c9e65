"""One peer can't spoil play for others, with default settings and few files."""

import json
import socket
import sys
import time
from contextlib import ExitStack, closing

import httpx
import psutil
import pytest

from bench.flood.kinds import KINDS, Kind, connect, flooding, get
from facedown.web import gate
from tests.support.seats import Duel, Guest, Socket
from tests.support.server import FACEDOWN, PATIENCE, ServerProcess, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit, and all of 127.0.0.0/8")

MEGABYTE = 2**20


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    command = ["prlimit", "--nofile=256", f"--data={400 * MEGABYTE}", *FACEDOWN]
    with ServerProcess(tmp_path_factory.mktemp("floods"), command=command, rate_limits="on") as server:
        yield server


def is_cut(peer, patience=PATIENCE):
    """Reads on until the server has closed it."""
    peer.settimeout(patience)
    try:
        while peer.recv(MEGABYTE):
            pass
    except (TimeoutError, BlockingIOError):
        return False
    except OSError:
        pass
    return True


FLOODS = [(name, f"127.0.1.{number}") for number, name in enumerate(KINDS, 1)]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "source"), [*FLOODS, ("empty frames", "127.0.0.1")])
def test_a_table_plays_and_a_newcomer_joins_during_a_flood(capped, name, source):
    table, watched = Duel(capped, "strategery"), Guest(capped).create("strategery")
    process = psutil.Process(capped.process.pid)
    memory, log = process.memory_info().rss, len(capped.log)
    with flooding(KINDS[name], capped.port, watched, source):
        time.sleep(1)
        table.play(6)
        with httpx.Client(base_url=capped.url, timeout=PATIENCE, trust_env=False) as http:
            assert http.post("/api/players", json={"name": "New"}).status_code == 201
        with closing(Duel(capped, "strategery")) as newcomers:
            newcomers.step()
        assert process.num_fds() < 256 - 40
        assert process.memory_info().rss - memory < 50 * MEGABYTE
    table.close()
    assert (capped.errors(), len(capped.log) - log < 2000) == ([], True)


@pytest.mark.parametrize("name", ["empty frames", "unread pongs"])
def test_bytes_that_make_no_message_cut_a_socket(capped, name):
    kind, room = KINDS[name], Guest(capped).create("strategery")
    with connect(kind, capped.port, room, "127.0.2.1") as peer, pytest.raises(ConnectionError):
        for _ in range(20 * MEGABYTE // len(kind.repeated)):
            peer.sendall(kind.repeated)


def test_the_largest_messages_get_through_one_after_another(capped):
    with closing(Duel(capped, "strategery")) as duel:
        for _ in range(3):
            duel.seats[0].connection.send(json.dumps({"type": "ping"}).ljust(65536))
        assert [duel.seats[0].expect("pong")["type"] for _ in range(3)] == ["pong"] * 3


def test_a_head_has_ten_seconds_but_a_kept_connection_may_idle(start_server):
    server = start_server(rate_limits="on")
    sent = {"nothing": b"", "part": b"GET / HT", "kept": get(b"/healthz"), "second": get(b"/healthz")}
    with ExitStack() as stack:
        peers = {
            name: stack.enter_context(connect(Kind(1, first), server.port, "", "127.0.0.1"))
            for name, first in sent.items()
        }
        for name in ("kept", "second"):
            while b'"ok"' not in peers[name].recv(4096):
                pass
        peers["second"].sendall(b"G")
        server.http.get("/healthz")
        server.advance(11)
        assert [is_cut(peers[name]) for name in ("nothing", "part", "second")] == [True] * 3
        peers["kept"].sendall(get(b"/healthz"))
        assert peers["kept"].recv(12) == b"HTTP/1.1 200"


def test_a_peer_that_reads_no_answers_is_cut_within_a_minute(start_server):
    server = start_server()
    with connect(Kind(1, get(b"/preview.png") * 200), server.port, "", "127.0.0.1") as peer:

        def is_held():
            theirs = psutil.Process().net_connections()
            return any(each.raddr and each.raddr.port == peer.getsockname()[1] for each in theirs)

        peer.recv(1, socket.MSG_PEEK)
        assert is_held()
        eventually(lambda: server.advance(31) or not is_held(), seconds=20)  # sooner than the system would


def test_on_windows_idle_connections_make_way_and_extra_ones_are_refused(start_server, monkeypatch):
    monkeypatch.setattr(gate, "connections_possible", lambda: 24)
    server = start_server(rate_limits="on")
    room = Guest(server).create("strategery")
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(Kind(1), server.port, "", "127.0.0.1")) for _ in range(24)]
        school = [stack.enter_context(closing(Socket(server, room).hello())) for _ in range(24)]
        assert all(map(is_cut, idle))
        assert is_cut(stack.enter_context(connect(Kind(1), server.port, "", "127.0.0.1")))

        with connect(Kind(1, get(b"/healthz")), server.port, "", "127.0.0.2") as another_address:
            assert another_address.recv(12) == b"HTTP/1.1 200"
        assert school[-1].closed() is None
        for watcher in school[:-1]:
            watcher.drain()


def test_an_address_has_a_limit_but_a_trusted_proxys_visitors_count_apart(start_server, monkeypatch):
    monkeypatch.setattr(gate, "_SPARE_CONNECTIONS", 3)
    server = start_server(rate_limits="on", sockets_per_address=2, trusted_proxies="127.0.0.1")
    room = Guest(server).create("strategery")
    with ExitStack() as stack:
        held = [stack.enter_context(connect(Kind(1), server.port, "", "127.0.0.2")) for _ in range(6)]
        assert (is_cut(held[0]), is_cut(held[1], 0)) == (True, False)
        visitors = [
            stack.enter_context(closing(Socket(server, room, additional_headers=forwarded).hello()))
            for forwarded in ({"X-Forwarded-For": f"198.51.100.{number}"} for number in range(12))
        ]
        assert visitors[0].until(lambda me: me.room["watchers"] == 12)
