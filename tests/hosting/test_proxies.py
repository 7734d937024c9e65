import re
from random import Random

import httpx
import pytest
from playwright.sync_api import sync_playwright
from websockets.exceptions import ConnectionClosed

from facedown.client import Player
from facedown.games import GAMES
from tests.e2e.games.strategery.driver import take_turn
from tests.hosting.pages import check_page
from tests.hosting.proxies import ROOT, Caddy, Nginx
from tests.support.browser import Browsers, button, launch
from tests.support.seats import Duel, Guest, Socket
from tests.support.server import PATIENCE

GUIDE = (ROOT / "docs/reference/proxies.md").read_text()

# The proxy, its file, the sub-path, and what the file calls the server.
SITES = {
    "nginx": (Nginx, "root.conf", "", "127.0.0.1:8000", {}),
    "nginx under a path": (Nginx, "games.conf", "/games", "127.0.0.1:8000", {}),
    "caddy": (Caddy, "root.Caddyfile", "", "127.0.0.1:8000", {}),
    "caddy under a path": (Caddy, "games.Caddyfile", "/games", "127.0.0.1:8000", {}),
    "caddy in compose": (Caddy, "compose.Caddyfile", "", "facedown:8000", {"domain": "{$DOMAIN}"}),
}


@pytest.fixture
def start_site(start_server, start_proxy):
    def start(site, trusted_proxies="127.0.0.1", proxy_options=None, **settings):
        kind, file, path, upstream, options = SITES[site]
        server = start_server(root_path=path, trusted_proxies=trusted_proxies, **settings)
        names = {upstream: f"127.0.0.1:{server.port}"}
        return server, start_proxy(kind, file, names, path, **options, **proxy_options or {})

    return start


def sign_ups(http, claimed_addresses):
    with http:
        return [
            http.post("/api/players", json={"name": "A"}, headers={"X-Forwarded-For": claimed}).status_code
            for claimed in claimed_addresses
        ]


@pytest.mark.parametrize("site", SITES)
def test_pages_links_and_play_work_through_the_proxy(start_site, site):
    server, proxy = start_site(site)
    home = f"{proxy.url}/"
    check_page(proxy.http, home, home)
    assert proxy.http.get(proxy.url, follow_redirects=True).raise_for_status().url.join(".") == home

    room = Guest(proxy).post("/api/rooms", {"game": "yukatan-jack"})
    assert room["url"] == f"{home}r/{room['code']}"
    check_page(proxy.http, room["url"], home)
    assert Player.sign_in(room["url"], "Friend").join(room["url"]).seat == 1

    duel = Duel(proxy, "strategery")
    assert [state["version"] for state in duel.step()] == [1, 1]
    duel.resign()
    check_page(proxy.http, f"{home}m/{duel.state['match']}", home)
    duel.close()
    assert not server.errors()


def test_a_bot_plays_a_whole_match_over_https(start_site):
    _, proxy = start_site("caddy")
    room = Player.sign_in(proxy.url, "Bot", patience=0).create_room("yukatan-jack", bot="easy")
    result = room.play(
        lambda state: GAMES[room.game].random_action(state["prompt"], Random(state["version"]))
    )
    assert result["reason"] not in ("aborted", "abandoned", "time")


@pytest.mark.parametrize("site", ["nginx under a path", "caddy under a path"])
def test_two_browsers_meet_by_a_link_and_play_through_the_proxy(start_site, site):
    _, proxy = start_site(site)
    with sync_playwright() as playwright:
        browsers = Browsers(launch(playwright))
        host = browsers.open(f"{proxy.url}/", ignore_https_errors=True)
        button(host.locator('[data-game="strategery"]'), "Invite a friend").click()
        button(host, "Get the link").click()
        link = host.get_by_label("This table’s link").input_value()
        assert link.startswith(f"{proxy.url}/r/")

        friend = browsers.open(link, ignore_https_errors=True)
        button(friend, "Play").click()
        for page in (host, friend):
            page.locator('[data-prompt="setup"]').wait_for()
            assert take_turn(page, "click")
        friend.reload()
        for page in (host, friend):
            page.locator('[data-version="2"]').wait_for()
        assert not browsers.faults


@pytest.mark.parametrize("site", [site for site in SITES if "compose" not in site])
def test_a_forwarded_address_is_believed_from_the_named_proxy_alone(start_site, site):
    server, proxy = start_site(site, rate_limits="on", players_per_hour=1)
    claims = ["192.0.2.1", "192.0.2.2"]
    # Each visitor has an allowance of their own, and gains none by naming another address.
    assert sign_ups(proxy.client("127.0.0.2"), claims) == [201, 429]
    assert sign_ups(proxy.client("127.0.0.3"), claims) == [201, 429]
    transport = httpx.HTTPTransport(local_address="127.0.0.4")
    assert sign_ups(httpx.Client(base_url=server.url, transport=transport), claims) == [201, 429]


def test_a_proxy_that_is_not_named_counts_as_one_visitor(start_site):
    _, proxy = start_site("nginx", trusted_proxies="", rate_limits="on", players_per_hour=1)
    assert sign_ups(proxy.client("127.0.0.2"), ["127.0.0.2"]) == [201]
    assert sign_ups(proxy.client("127.0.0.3"), ["127.0.0.3"]) == [429]


def test_pings_keep_an_idle_socket_open_past_the_read_time_out(start_site):
    """Only nginx has such a time-out. A later socket with no pings shows that it has passed."""
    _, pinged = start_site("nginx", ping_every=0.5, proxy_options={"read_timeout": 5})
    _, silent = start_site("nginx", ping_every=1000, proxy_options={"read_timeout": 6})
    code = Guest(pinged).create("strategery")
    kept = Socket(pinged, code, ping_interval=None).hello()
    cut = Socket(silent, Guest(silent).create("strategery"), ping_interval=None).hello()
    with pytest.raises(ConnectionClosed):
        while True:
            cut.connection.recv(PATIENCE)
    kept.send("ping")
    assert kept.expect("pong")
    kept.close()


def test_two_servers_behind_caddy_share_a_match_and_outlive_each_other(postgres, start_server, start_proxy):
    database = postgres.new_database()
    servers = [
        start_server(process=True, database=database, trusted_proxies="127.0.0.1", metrics="on")
        for _ in range(2)
    ]
    names = {f"facedown-{n}:8000": f"127.0.0.1:{server.port}" for n, server in enumerate(servers, 1)}
    proxy = start_proxy(Caddy, "cluster.Caddyfile", names, domain="{$DOMAIN}")

    duel = Duel(proxy, "strategery")
    duel.play(4)
    # Caddy takes turns, so the two players' sockets, opened one after the other, are on different servers.
    for server in servers:
        assert re.search(r"^facedown_sockets 1\b", server.http.get("/metrics").text, re.MULTILINE)

    servers[0].kill()
    duel.close()
    duel.reconnect()
    assert duel.state["version"] == 4
    assert [state["version"] for state in duel.step()] == [5, 5]
    duel.close()


@pytest.mark.parametrize("file", ["nginx/games.conf", "caddy/root.Caddyfile", "caddy/games.Caddyfile"])
def test_the_guide_gives_the_very_files_that_are_tested(file):
    assert f"\n{(ROOT / 'deploy' / file).read_text()}```" in GUIDE


def test_nginx_files_differ_only_in_their_location():
    root, games = ((ROOT / "deploy/nginx" / name).read_text() for name in ("root.conf", "games.conf"))
    assert games.replace("location /games/", "location /") == root
