"""The addresses that a server gives out. No test opens a real tunnel."""

import json
import signal
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import psutil
import pytest
from ifaddr import IP, Adapter

from facedown.hosting.listening import network_host
from facedown.web.addresses import Addresses
from tests.support.seats import Guest
from tests.support.server import eventually


def link(server):
    return Guest(server).post("/api/rooms", {"game": "strategery"})["url"].partition("/r/")[0]


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_share_makes_links_with_the_tunnel_counts_visitors_apart_and_ends_with_the_server(
    start_server, cloudflared, how
):
    server = start_server(process=True, share="on", rate_limits="on", players_per_hour=2)
    eventually(lambda: "https://four-odd-words-2.trycloudflare.com/\n" in server.log)
    assert "no such host" in server.errors()[0]["cause"]
    assert all(words in server.log for words in ("█", "changes at each start", "Cloudflare can read"))
    assert cloudflared()[1]["arguments"][-2:] == ["--url", server.url]
    assert link(server) == "https://four-odd-words-2.trycloudflare.com"
    assert server.http.get("/api/session").json()["reach"] == "tunnel"

    def visit(forwarded):
        return server.http.post("/api/players", json={"name": "A"}, headers={"X-Forwarded-For": forwarded})

    visitors = ["198.51.100.1", "198.51.100.1", "203.0.113.9, 198.51.100.1", "198.51.100.2"]
    assert [visit(each).status_code for each in visitors] == [201, 201, 429, 201]

    psutil.Process(cloudflared()[1]["pid"]).kill()
    eventually(lambda: "four-odd-words-3" in server.log)
    assert link(server) == "https://four-odd-words-3.trycloudflare.com"
    server.stop(how)
    eventually(lambda: is_gone(cloudflared()[2]["pid"]))


def test_an_address_is_given_out_only_while_it_works_and_a_dead_one_is_replaced(
    start_server, cloudflared, tmp_path
):
    def later(condition):
        eventually(lambda: server.advance(1) or condition())

    (cut_off := tmp_path / "cut-off").touch()
    server = start_server(share="on")
    later((tmp_path / "asked-2").exists)
    assert (link(server), "Friends anywhere" in server.log) == (server.url, False)
    cut_off.unlink()
    later(lambda: link(server) == "https://four-odd-words-2.trycloudflare.com")

    cut_off.touch()
    later(lambda: "has stopped working" in server.log)
    assert (link(server), len(cloudflared())) == (server.url, 2)
    later((tmp_path / "asked-3").exists)
    assert (is_gone(cloudflared()[1]["pid"]), server.errors()[-1]["cause"]) == (
        True,
        "it can't reach Cloudflare",
    )
    cut_off.unlink()
    later(lambda: link(server) == "https://four-odd-words-3.trycloudflare.com")


def test_a_tunnel_in_another_container_is_asked_for_its_address(start_server, tmp_path):
    (tmp_path / "quicktunnel").write_text(json.dumps({"hostname": "far-away.trycloudflare.com"}))
    (tmp_path / "ready").write_text(json.dumps({"readyConnections": 1}))
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as metrics:
        threading.Thread(target=metrics.serve_forever, daemon=True).start()
        server = start_server(tunnel_metrics=f"http://127.0.0.1:{metrics.server_port}")
        eventually(lambda: "https://far-away.trycloudflare.com/" in server.log)
        assert link(server) == "https://far-away.trycloudflare.com"
        (tmp_path / "ready").unlink()
        server.suspend(60)
        eventually(lambda: link(server) == server.url)
        metrics.shutdown()
    assert server.http.get("/api/session").json()["reach"] == "machine"


def test_a_link_made_at_localhost_carries_the_network_address():
    def adapters(**addresses):
        return [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]

    unreachable = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "virbr0": "192.168.122.1",
        "en5": "169.254.1.1",
    }
    assert network_host(adapters(**unreachable)) is None
    assert network_host(adapters(**unreachable, eth0="172.20.0.5", wlan0="192.168.1.20")) == "192.168.1.20"

    addresses = Addresses("", "/games")
    addresses.network = "http://192.168.1.20:8000"
    for origin in (
        "http://localhost:8000",
        "http://127.0.0.1:8000",
        "http://[::1]:8000",
        "http://0.0.0.0:8000",
    ):
        assert addresses.home_url(origin) == "http://192.168.1.20:8000/games/"
    assert addresses.home_url("https://example.org") == "https://example.org/games/"
